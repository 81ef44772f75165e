/**
 * The order in which Spigot ticks one world's entities. A round begins where the last one ended, and has as many turns
 * as there are entities left. So the removal of one costs the last in the round its turn.
 */
export class EntityList<Entity> {
  private readonly entities: Entity[] = [];
  private next = 0;

  /** A round that began with the first entity has ended after the last, where these now come. */
  add(...entities: Entity[]): void {
    if (this.next === 0) this.next = this.entities.length;
    this.entities.push(...entities);
  }

  remove(entity: Entity): void {
    const index = this.entities.indexOf(entity);
    if (index < 0) return;
    this.entities.splice(index, 1);
    if (index < this.next) this.next--;
  }

  /** `takeTurn` may remove the entity that it is given. */
  async round(takeTurn: (entity: Entity) => Promise<void> | void): Promise<void> {
    for (let turns = 0; turns < this.entities.length; turns++) {
      if (this.next >= this.entities.length) this.next = 0;
      await takeTurn(this.entities[this.next++] as Entity);
    }
  }
}
