import type { Point } from '../../../model/index.js';
import { entryInto, minus, overlaps, plus, type Solid, times } from '../../box.js';
import type { Game } from '../game.js';
import { paddlesOf, tickBoat } from '../physics/boat.js';
import { HULL, hullOf } from '../physics/body.js';
import { aimOf, glideOn } from '../physics/glide.js';
import { pushAway } from '../physics/touch.js';
import type { Blocks, World } from '../physics/world.js';
import { Border } from './border.js';
import { Entities } from './entities.js';
import type { Entity } from './entity.js';
import { Loading } from './loading.js';
import { type Key, Outbox } from './outbox.js';
import type { Send } from './packets.js';
import { Player } from './player.js';

const f = Math.fround;
/** Blocks. */
const REACH = 3;

/** The world on a client from 1.9 on, and what each tick does to it. */
export class Simulation {
  readonly outbox: Outbox;
  readonly entities: Entities;
  readonly loading: Loading;
  player: Player;
  protected readonly border: Border;

  constructor(
    readonly game: Game,
    private readonly blocks: Blocks,
    private readonly walk: (player: Player) => void,
    send: Send,
  ) {
    this.outbox = new Outbox(send, game.features);
    this.entities = new Entities(game, blocks);
    this.loading = new Loading(send, game.features);
    this.border = new Border(game.features);
    this.player = new Player(-1, this.outbox, game.features);
  }

  /** What the player sits in, which need not be a boat. */
  get mount(): Entity | null {
    return this.entities.mountOf(this.player.id);
  }

  /** The boat whose first passenger the player is. */
  get driven(): Entity | null {
    const { mount } = this;
    return mount?.isBoat && mount.passengers[0] === this.player.id ? mount : null;
  }

  moveMouse(units: number): void {
    this.player.moveMouse(units);
    if (this.mount?.isBoat) this.player.limitView(this.mount.body.yaw);
  }

  /** Where the player's gaze meets the boat, from the boat's position. `null` if it misses or does not reach. */
  pointedAt(boat: Entity): Point | null {
    const { eye, gaze } = this.player;
    const reach = times(gaze, REACH);
    const share = entryInto(hullOf(boat.body), eye, reach);
    return share === null ? null : minus(plus(eye, times(reach, share)), boat.body.position);
  }

  rightClick(boat: Entity): void {
    const hit = this.pointedAt(boat) ?? { x: 0, y: HULL.height, z: 0 };
    this.outbox.rightClick(boat.id, hit, this.player.keys.has('sneak'));
  }

  /** Returns what stopped the driven boat sideways. */
  tick(keys: readonly Key[]): Solid[] {
    const { player, entities } = this;
    this.border.tick();
    const awake = this.loading.tick(this.blocks, player.position);
    if (awake && !this.mount) {
      player.keys = new Set(keys);
      this.walk(player);
      player.reportOnFoot();
    }
    let stoppedBy: Solid[] = [];
    for (const entity of entities.all.values()) {
      if (!entities.isTicking(entity)) continue;
      const met = this.tickEntity(entity);
      if (entity !== this.mount) continue;
      stoppedBy = met;
      if (awake) this.tickRider(entity, keys);
      else this.sit(entity);
    }
    if (this.game.features.tickEndPacket) this.outbox.send('tick_end', {});
    return stoppedBy;
  }

  /** The world as a boat at `at` meets it. */
  worldAround(at: Point, counts: (entity: Entity) => boolean, blocks = this.blocks): World {
    const { features } = this.game;
    const walls = this.border.wallsAround(at);
    return {
      features,
      blocks,
      solidsIn: (box) => [...this.entities.solidsIn(box, counts), ...walls.filter((wall) => overlaps(box, wall.box))],
    };
  }

  private tickEntity(entity: Entity): Solid[] {
    const { body } = entity;
    const { player, entities } = this;
    const driven = entity === this.driven;
    let stoppedBy: Solid[] = [];
    entity.age++;
    if (entity.isBoat) {
      const counts = (other: Entity): boolean => other !== entity && entities.mountOf(other.id) !== entity;
      stoppedBy = tickBoat(body, this.worldAround(body.position, counts), driven);
      if (driven) this.outbox.send('steer_boat', paddlesOf(body.keys));
      if (!entity.hasPassenger && !this.mount) pushAway(body, player.position, player.box);
    } else if (!entities.mountOf(entity.id)) glideOn(body, this.game.features);
    for (const id of entity.passengers) entities.all.get(id)?.place(entity.seatOf(id), body.yaw);
    return stoppedBy;
  }

  // The keys reach the boat after its tick, so they first act in the next.
  private tickRider(mount: Entity, keys: readonly Key[]): void {
    const { player } = this;
    const held = new Set(keys);
    player.keys = held;
    player.reportSeated();
    if (mount === this.driven) this.reportBoat(mount);
    this.sit(mount);
    if (mount !== this.driven) return;
    const [forward, back, left, right] = [held.has('forward'), held.has('back'), held.has('left'), held.has('right')];
    mount.body.keys = { forward, back, left, right };
  }

  protected sit(mount: Entity): void {
    const { player } = this;
    player.position = mount.seatOf(player.id);
    player.velocity = { x: 0, y: 0, z: 0 };
    if (!mount.isBoat) return;
    player.yaw = f(player.yaw + mount.body.spin);
    player.limitView(mount.body.yaw);
  }

  protected reportBoat({ body }: Entity): void {
    this.outbox.send('vehicle_move', { ...aimOf(body), yaw: body.yaw, pitch: 0, onGround: body.onGround });
  }
}
