import type { Point } from '../../../model/index.js';
import { entryInto, minus, overlaps, plus, type Solid, stretched, times, ZERO } from '../../box.js';
import type { Key } from '../../keys.js';
import { UnmodelledBlocks } from '../../unmodelled.js';
import type { Game } from '../game.js';
import { paddlesOf, tickBoat } from '../physics/boat.js';
import { type Body, boxOf, HULL, hullOf } from '../physics/body.js';
import { aimOf, glideOn } from '../physics/glide.js';
import { pushApart, pushFrom } from '../physics/push.js';
import { walk } from '../physics/walk.js';
import type { Blocks, World } from '../physics/world.js';
import type { KnownBlocks } from './block-changes.js';
import { Border } from './border.js';
import { ModernClicks } from './clicks.js';
import { Entities } from './entities.js';
import type { Entity } from './entity.js';
import { Loading } from './loading.js';
import { Outbox } from './outbox.js';
import type { Send } from './packets.js';
import { Pistons } from './pistons.js';
import { Player } from './player.js';

const f = Math.fround;
/** Blocks. */
const REACH = 3;

/** The world on a client from 1.9 on, and what each tick does to it. */
export class Simulation {
  readonly outbox: Outbox;
  readonly clicks: ModernClicks;
  readonly entities: Entities;
  readonly loading: Loading;
  player: Player;
  /** What the rider or their boat touched in the last tick that is not modelled. */
  unmodelled: string | undefined;
  /** A boat that is no entity, and that pistons move too. */
  twin: (() => { body: Body; world: World }) | undefined;
  protected readonly border: Border;
  protected readonly pistons: Pistons;
  protected readonly unmodelledBlocks = new UnmodelledBlocks();
  private stoppedBy: Solid[] = [];

  constructor(
    readonly game: Game,
    protected readonly blocks: KnownBlocks,
    send: Send,
  ) {
    this.outbox = new Outbox(send, game.features);
    this.clicks = new ModernClicks(send, game.features, () => this.player);
    this.entities = new Entities(game, blocks);
    this.loading = new Loading(send, game.features);
    this.border = new Border(game.features);
    this.pistons = new Pistons(game.palette, blocks);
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

  /** What the player sits in is itself a passenger, as a boat on a starting grid is. */
  get isCarried(): boolean {
    return this.mount !== null && this.entities.mountOf(this.mount.id) !== null;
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
    this.clicks.clickEntity({ entity: boat, at: hit }, 'main', this.player.keys.has('sneak'));
    this.clicks.swing('main');
  }

  /** Returns what stopped the driven boat sideways. */
  tick(keys: readonly Key[]): Solid[] {
    const { player, entities } = this;
    this.border.tick();
    this.stoppedBy = [];
    player.began = player.position;
    const awake = this.loading.tick(this.blocks, player.position);
    if (awake && !this.mount) {
      player.keys = new Set(keys);
      player.seat = null;
      this.walk(player);
      player.reportOnFoot();
    }
    for (const entity of entities.all.values()) {
      if (!entities.mountOf(entity.id) && entities.isTicking(entity)) this.tickEntity(entity, awake ? keys : null);
    }
    if (this.pistons.anyMoving) this.tickPistons();
    this.unmodelled = this.findUnmodelled();
    if (this.game.features.tickEndPacket) this.outbox.send('tick_end', {});
    return this.stoppedBy;
  }

  /** The world as a body at `at` meets it. */
  worldAround(at: Point, counts: (entity: Entity) => boolean, blocks: Blocks = this.blocks): World {
    const { features } = this.game;
    return {
      features,
      blocks,
      solidsIn: (box) => [...this.entities.solidsIn(box, counts), ...this.border.wallsIn(box, at)],
      moving: this.pistons.anyMoving ? () => this.pistons.solids() : undefined,
    };
  }

  protected walk(player: Player): void {
    walk(player, this.worldOfPlayer(), player.keys);
  }

  private worldOfPlayer(): World {
    const root = this.mount && this.entities.rootOf(this.mount);
    const counts = (other: Entity): boolean =>
      (other.isBoat || other.kind.name === 'shulker') && this.entities.rootOf(other) !== root;
    return this.worldAround(this.player.position, counts);
  }

  private worldOfBoat(boat: Entity): World {
    const root = this.entities.rootOf(boat);
    return this.worldAround(boat.position, (other) => this.entities.rootOf(other) !== root);
  }

  /** With all that it carries. `keys` are `null` while the player is not updated. */
  private tickEntity(entity: Entity, keys: readonly Key[] | null, carrier?: Entity): void {
    const { body } = entity;
    const { player, entities } = this;
    entity.age++;
    if (carrier) body.velocity = ZERO;
    if (entity.isBoat) {
      const driven = entity === this.driven;
      const met = tickBoat(body, this.worldOfBoat(entity), driven);
      if (driven) {
        if (!carrier) this.stoppedBy = met;
        this.outbox.send('steer_boat', paddlesOf(body.keys));
      }
      if (!this.mount) pushApart(body, player, !entity.hasPassenger);
    } else {
      if (!carrier) glideOn(body, this.game.features);
      const box = entity.kind.pushes && !this.mount && entity.solid?.box;
      if (box && overlaps(box, boxOf(player))) {
        player.velocity = plus(player.velocity, pushFrom(body.position, player.position));
      }
    }
    if (carrier) entity.place(carrier.placeFor(entity), entity.isBoat ? body.yaw : carrier.yaw);
    for (const id of entity.passengers) {
      const passenger = entities.all.get(id);
      if (passenger) this.tickEntity(passenger, keys, entity);
      else if (id !== player.id) continue;
      else if (keys) this.tickRider(entity, keys);
      else this.sit(entity);
    }
  }

  private tickPistons(): void {
    const boats = Array.from(this.entities.boats.values(), (boat) => ({
      body: boat.body,
      world: this.worldOfBoat(boat),
    }));
    const twin = this.twin ? [this.twin()] : [];
    this.pistons.tick([{ body: this.player, world: this.worldOfPlayer() }, ...boats, ...twin]);
  }

  private findUnmodelled(): string | undefined {
    const { mount } = this;
    const body = mount?.isBoat ? mount.body : this.player;
    const block = this.unmodelledBlocks.tick(stretched(boxOf(body), minus(body.began, body.position)));
    const carrier = mount?.isBoat ? this.entities.mountOf(mount.id) : null;
    return carrier && !carrier.hasKnownSeat ? `the ${carrier.kind.name} that carried their boat` : block;
  }

  // The keys reach the boat after its tick, so they first act in the next.
  private tickRider(mount: Entity, keys: readonly Key[]): void {
    const { player } = this;
    const held = new Set(keys);
    player.keys = held;
    player.velocity = ZERO;
    player.seat = mount.isBoat && !mount.body.status?.startsWith('UNDER') ? 'dry' : 'wet';
    if (this.game.features.modelledWalking) walk(player, this.worldOfPlayer(), held);
    player.reportSeated();
    if (mount === this.driven && !this.isCarried) this.reportBoat(mount);
    this.sit(mount);
    if (mount !== this.driven) return;
    const [forward, back, left, right] = [held.has('forward'), held.has('back'), held.has('left'), held.has('right')];
    mount.body.keys = { forward, back, left, right };
  }

  protected sit(mount: Entity): void {
    const { player } = this;
    player.position = mount.seatOf(player.id);
    player.fallen = 0;
    if (!mount.isBoat) return;
    player.yaw = f(player.yaw + mount.body.spin);
    player.limitView(mount.body.yaw);
  }

  protected reportBoat({ body }: Entity): void {
    const { x, y, z } = aimOf(body);
    this.outbox.send('vehicle_move', { x, y, z, yaw: body.yaw, pitch: 0, onGround: body.onGround });
  }
}
