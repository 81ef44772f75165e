import type { Point } from '../../../model/index.js';
import type { Solid } from '../../box.js';
import { type Crash, placeBoat, seatOf, tickBoat } from '../physics/boat.js';
import type { Audience, Level } from './audience.js';
import type { PinnedEntity } from './course-entity.js';
import { dismountPoint } from './dismount-point.js';
import { type Arrival, ServerBoat, ServerPlayer } from './entities.js';
import { EntityList } from './entity-list.js';
import type { Extension } from './extension.js';
import { NetworkThread } from './network-thread.js';
import { refuseUnmodelledBlocks } from './refusals.js';

type Entity = ServerBoat | ServerPlayer;

export interface GameObserver {
  log(line: string): void;
  crash(boat: ServerBoat, crash: Crash): void;
}

/** Spigot 1.8.8's boats and riders, with no clock and no socket, so traces can drive it too. */
export class Game {
  /** A dead one stays until the entity loop reaches it. */
  boats: ServerBoat[] = [];
  players: ServerPlayer[] = [];
  extension: Extension = {};
  tick = 0;
  /** The probe keeps these out of the entity loop. */
  readonly pinned: PinnedEntity[] = [];
  readonly network = new NetworkThread();
  private readonly lists = new Map<Level, EntityList<Entity>>();
  private lastId = 0;

  constructor(private readonly observer: GameObserver) {}

  nextId(): number {
    return ++this.lastId;
  }

  log(line: string): void {
    this.observer.log(line);
  }

  join(arrival: Arrival): ServerPlayer {
    const player = new ServerPlayer(arrival);
    this.players.push(player);
    // A real server ticks between two logins.
    this.listOf(player.level).idle();
    this.listOf(player.level).add(player);
    player.view.follow(player.position);
    player.view.flush(player.level.blocks, Number.POSITIVE_INFINITY);
    this.showSurroundings(player);
    return player;
  }

  /** A player takes the boat that they sit in along. */
  leave(player: ServerPlayer): void {
    const boat = player.vehicle;
    if (boat) Object.assign(boat, { dead: true, passenger: null });
    player.vehicle = null;
    this.players = this.players.filter((each) => each !== player);
    this.listOf(player.level).remove(player);
    player.audience.dismiss();
    for (const audience of this.audiences()) audience.viewers.delete(player);
  }

  /** The players in range are sent it at once. */
  spawnBoat(level: Level, at: Point, yaw: number, id = this.nextId()): ServerBoat {
    return this.addBoat(new ServerBoat(id, level, at, yaw));
  }

  /** The boat that a plugin knows by this handle, or the copy that took its place. */
  boatWith(handle: number): ServerBoat | undefined {
    return this.boats.findLast((boat) => boat.handle === handle);
  }

  /** Gives the boat that arrives, which in another world is a copy. Refused for a ridden boat, as on Spigot. */
  teleportBoat(boat: ServerBoat, to: Point, yaw = boat.body.yaw, level = boat.level): ServerBoat | null {
    if (boat.passenger || boat.dead) return null;
    placeBoat(boat.body, to);
    boat.body.yaw = yaw;
    if (level === boat.level) return boat;
    this.moveToLevel(boat, level);
    boat.dead = true;
    return this.addBoat(boat.copy(this.nextId()));
  }

  /** A seated player is put out first. */
  async teleportPlayer(player: ServerPlayer, to: Point, yaw = player.yaw, level = player.level): Promise<void> {
    await this.dismount(player);
    if (level !== player.level) this.changeLevel(player, level, to);
    player.place(to, yaw);
  }

  async mount(player: ServerPlayer, boat: ServerBoat): Promise<void> {
    if (player.vehicle === boat) return;
    if (player.vehicle) player.vehicle.passenger = null;
    player.vehicle = boat;
    boat.passenger = player;
    player.send('attach_entity', player.attachPacket());
    player.place(player.position);
  }

  async dismount(player: ServerPlayer): Promise<void> {
    const boat = player.vehicle;
    if (!boat) return;
    player.place(dismountPoint(player.level.blocks, player.position, boat.body));
    player.vehicle = null;
    boat.passenger = null;
    player.send('attach_entity', player.attachPacket());
    player.place(player.position);
  }

  /** Gives the lines of the reply. `sender` is `null` for the console. */
  async command(sender: ServerPlayer | null, line: string): Promise<string[]> {
    if (sender) this.log(`${sender.name} issued server command: /${line}`);
    return (await this.extension.command?.(sender, line)) ?? ['Unknown command. Type "/help" for help.'];
  }

  /** The entity loop. A seated player's turn comes straight after their boat's. */
  async tickEntities(skipBoats: boolean, boatsFirst = false): Promise<void> {
    for (const list of this.lists.values()) {
      if (boatsFirst) list.putFirst((entity) => entity instanceof ServerBoat);
      await list.round((entity) =>
        entity instanceof ServerBoat ? this.boatsTurn(entity, skipBoats) : this.playersTurn(entity),
      );
    }
  }

  /** A view follows only the player's packets, so the boat of a silent rider stops short of its edge. */
  isActive({ level, position }: ServerBoat): boolean {
    const views = this.players.filter((player) => player.level === level).map(({ view }) => view);
    return level.loaded?.surround(position, views) ?? true;
  }

  /** The boat's own tick. It does not move the rider. */
  async tickBoat(boat: ServerBoat): Promise<void> {
    boat.ticksLived++;
    refuseUnmodelledBlocks(boat.level.blocks, boat.body.box);
    const crash = tickBoat(boat.body, boat.level.blocks, boat.passenger, this.solidsAround(boat), 'spigot');
    if (crash) {
      boat.dead = true;
      this.observer.crash(boat, crash);
    }
  }

  async tickRider(player: ServerPlayer): Promise<void> {
    const boat = player.vehicle;
    if (!boat) return;
    if (boat.dead) {
      // The client is told nothing but, a tick later, that the boat is gone.
      player.vehicle = null;
      boat.passenger = null;
    } else if (player.sneaking) {
      await this.dismount(player);
      player.sneaking = false;
    } else {
      this.sendQueued(player);
      player.position = seatOf(boat.body);
    }
  }

  /** The last phase of a tick, which tells the clients what has changed. */
  track(): void {
    for (const boat of this.boats) {
      boat.audience.rescan(this.players);
      boat.tracker.tick(boat.broadcast);
    }
    for (const player of this.players) {
      if (player.audience.rescan(this.players)) this.showSurroundings(player);
      player.updateViewers();
    }
  }

  private addBoat(boat: ServerBoat): ServerBoat {
    this.boats.push(boat);
    this.listOf(boat.level).add(boat);
    boat.audience.rescan(this.players);
    return boat;
  }

  private async boatsTurn(boat: ServerBoat, skipped: boolean): Promise<void> {
    if (!boat.dead && !skipped && this.isActive(boat)) {
      if (boat.withheldInTick !== this.tick) await this.tickBoat(boat);
      if (boat.passenger) await this.tickRider(boat.passenger);
    }
    if (!boat.dead) return;
    boat.audience.dismiss();
    this.listOf(boat.level).remove(boat);
    this.boats = this.boats.filter((each) => each !== boat);
  }

  async playersTurn(player: ServerPlayer): Promise<void> {
    if (player.vehicle?.dead) await this.tickRider(player);
    if (!player.vehicle) this.sendQueued(player);
  }

  private listOf(level: Level): EntityList<Entity> {
    const list = this.lists.get(level) ?? new EntityList();
    this.lists.set(level, list);
    return list;
  }

  private moveToLevel(entity: ServerBoat | ServerPlayer, level: Level): void {
    entity.audience.dismiss();
    this.listOf(entity.level).remove(entity);
    this.listOf(level).add(entity);
    entity.level = level;
  }

  private sendQueued(player: ServerPlayer): void {
    if (player.toForget.size > 0) {
      player.send('entity_destroy', { entityIds: [...player.toForget] });
      player.toForget.clear();
    }
    if (player.view.flush(player.level.blocks)) this.showSurroundings(player);
  }

  private showSurroundings(player: ServerPlayer): void {
    for (const audience of this.audiences()) audience.consider(player);
  }

  private audiences(): Audience[] {
    return [...this.boats.filter((boat) => !boat.dead), ...this.players, ...this.pinned].map((each) => each.audience);
  }

  // A client makes a new world only when the dimension changes, so it is sent through another on the way.
  private changeLevel(player: ServerPlayer, level: Level, to: Point): void {
    for (const audience of this.audiences()) audience.viewers.delete(player);
    this.moveToLevel(player, level);
    for (const dimension of [-1, 0])
      player.send('respawn', { dimension, difficulty: 0, gamemode: 0, levelType: 'flat' });
    player.view.reset();
    player.view.follow(to);
  }

  private solidsAround(boat: ServerBoat): Solid[] {
    const solids: Solid[] = [];
    for (const { level, solid } of this.pinned) if (level === boat.level) solids.push(solid);
    for (const player of this.players)
      if (player.level === boat.level) solids.push({ name: 'player', box: player.box });
    for (const other of this.boats) {
      if (other !== boat && other.level === boat.level) solids.push({ name: 'boat', box: other.body.box });
    }
    return solids;
  }
}
