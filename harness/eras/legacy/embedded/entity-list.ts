/**
 * The order in which Spigot ticks one world's entities. A round begins where the last one ended, and has as many turns
 * as there are entities left. So the removal of one costs the last in the round its turn.
 */
export class EntityList<Entity> {
  private readonly entities: Entity[] = [];
  private next = 0;

  add(entity: Entity): void {
    this.entities.push(entity);
  }

  /** Stands for rounds in which nothing happened. One that began with the first entity ends after the last. */
  idle(): void {
    if (this.next === 0) this.next = this.entities.length;
  }

  /** The next round begins with these. */
  putFirst(isFirst: (entity: Entity) => boolean): void {
    this.entities.sort((a, b) => Number(isFirst(b)) - Number(isFirst(a)));
    this.next = 0;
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
