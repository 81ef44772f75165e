import type { Point } from '../../../support/geometry.js';
import type { Game } from '../game.js';
import { paddlesOf, tickBoat } from '../physics/boat.js';
import { HULL, hullOf } from '../physics/body.js';
import { entryInto, minus, overlaps, plus, type Solid, times } from '../physics/box.js';
import { aimOf, glideOn } from '../physics/glide.js';
import { pushAway } from '../physics/touch.js';
import type { Blocks, World } from '../physics/world.js';
import { Border } from './border.js';
import { Entities } from './entities.js';
import { type Entity, LONGEST_GLIDE } from './entity.js';
import { Loading } from './loading.js';
import { type Key, Outbox } from './outbox.js';
import {
  type ClientboundPacket,
  dimensionOf,
  fromAngleByte,
  isRelative,
  resolve,
  type Send,
  type ToClient,
} from './packets.js';
import { Player } from './player.js';

const f = Math.fround;
/** Blocks. A `vehicle_move` to a point that is nearer than this changes nothing. */
const SAME_PLACE = f(1e-5);
const VELOCITY_UNITS = 8000;
/** Blocks. */
const REACH = 3;

/** Moves the player by one tick on foot. */
export type Walk = (player: Player) => void;

/** What a client from 1.9 on makes of its packets and keys. It has no clock and no socket, so traces can drive it too. */
export class GameClient {
  readonly outbox: Outbox;
  readonly entities: Entities;
  readonly loading: Loading;
  player: Player;
  private readonly border: Border;
  private dimension: unknown;
  /** The id of a vehicle that was destroyed under the player. */
  private lostVehicle: number | null = null;

  constructor(
    private readonly game: Game,
    private readonly blocks: Blocks,
    private readonly walk: Walk,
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

  handle(packet: ClientboundPacket): void {
    const { entities, outbox } = this;
    const { name, data } = packet;
    this.border.handle(packet);
    switch (name) {
      case 'login':
        this.respawn(data.entityId, dimensionOf(data), true);
        break;
      case 'respawn':
        this.respawn(this.player.id, dimensionOf(data), dimensionOf(data) !== this.dimension);
        break;
      case 'position':
        this.placePlayer(data);
        break;
      case 'player_rotation':
        this.player.yaw = f(data.yaw + (data.relativeYaw ? this.player.yaw : 0));
        this.player.pitch = f(data.pitch + (data.relativePitch ? this.player.pitch : 0));
        this.player.reportLook();
        break;
      case 'spawn_entity':
      case 'spawn_entity_living':
      case 'named_entity_spawn':
        if (data.entityId === this.lostVehicle) this.lostVehicle = null;
        entities.spawn(packet);
        break;
      case 'entity_velocity':
        this.setVelocity(data);
        break;
      case 'vehicle_move':
        this.setBack(data);
        break;
      case 'sync_entity_position':
        this.about(data, (entity, driven) => entities.sync(entity, data, driven));
        break;
      case 'rel_entity_move':
      case 'entity_move_look':
      case 'entity_look':
        this.about(data, (entity, driven) => entities.shift(entity, data, driven));
        break;
      case 'entity_teleport':
        this.teleport(data);
        break;
      case 'set_passengers':
        this.about(data, (entity) => this.seat(entity, data.passengers));
        break;
      case 'entity_destroy':
      case 'destroy_entity':
        for (const id of 'entityIds' in data ? data.entityIds : [data.entityId]) {
          if (this.mount?.id === id) this.lostVehicle = id;
          entities.remove(id);
        }
        break;
      case 'ping':
        outbox.send('pong', data);
        break;
      case 'transaction':
        if (!data.accepted) outbox.send('transaction', { ...data, accepted: true });
        break;
    }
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

  private sit(mount: Entity): void {
    const { player } = this;
    player.position = mount.seatOf(player.id);
    player.velocity = { x: 0, y: 0, z: 0 };
    if (!mount.isBoat) return;
    player.yaw = f(player.yaw + mount.body.spin);
    player.limitView(mount.body.yaw);
  }

  private reportBoat({ body }: Entity): void {
    this.outbox.send('vehicle_move', { ...aimOf(body), yaw: body.yaw, pitch: 0, onGround: body.onGround });
  }

  private about({ entityId }: { entityId: number }, act: (entity: Entity, driven: boolean) => void): void {
    const entity = this.entities.all.get(entityId);
    if (entity) act(entity, entity === this.driven);
  }

  private respawn(id: number, dimension: unknown, elsewhere: boolean): void {
    this.entities.unseat(this.player.id);
    if (elsewhere) this.entities.clear();
    this.dimension = dimension;
    this.player = new Player(id, this.outbox, this.game.features);
    this.loading.begin();
  }

  private placePlayer(packet: ToClient['position']): void {
    if (packet.dismountVehicle) this.entities.unseat(this.player.id);
    if (!this.mount) this.player.obey(packet);
    this.outbox.send('teleport_confirm', { teleportId: packet.teleportId });
    this.player.confirmPlace();
    this.loading.placed();
  }

  private setVelocity({ entityId, velocity: { x, y, z } }: ToClient['entity_velocity']): void {
    const units = this.game.features.velocityInBlocks ? 1 : VELOCITY_UNITS;
    const body = entityId === this.player.id ? this.player : this.entities.boats.get(entityId)?.body;
    if (body) body.velocity = { x: x / units, y: y / units, z: z / units };
  }

  // The boat keeps its speed and its spin.
  private setBack({ x, y, z, yaw }: ToClient['vehicle_move']): void {
    const boat = this.driven;
    if (!boat) return;
    if (boat.distanceFromAim({ x, y, z }) > SAME_PLACE) {
      boat.body.glide = null;
      boat.place({ x, y, z }, yaw % 360);
    }
    this.reportBoat(boat);
  }

  private teleport(packet: ToClient['entity_teleport']): void {
    const { entities } = this;
    if (!this.game.features.teleportMovesDrivenBoat) {
      this.about(packet, (entity, driven) =>
        entities.sync(entity, { ...packet, yaw: fromAngleByte(packet.yaw) }, driven),
      );
    } else if (packet.entityId === this.lostVehicle) {
      this.player.obey(packet);
      this.player.confirmPlace();
    } else this.about(packet, (entity, driven) => this.teleportEntity(entity, packet, driven));
  }

  private teleportEntity(entity: Entity, packet: ToClient['entity_teleport'], driven: boolean): void {
    const { body } = entity;
    const { position, velocity, yaw } = resolve(packet, { ...body, position: aimOf(body), pitch: 0 });
    const relative = isRelative(packet, 'x') || isRelative(packet, 'y') || isRelative(packet, 'z');
    const mayGlide = !driven || relative || this.entities.isTicking(entity);
    Object.assign(body, { velocity, onGround: packet.onGround });
    if (mayGlide && entity.distanceFromAim(position) <= LONGEST_GLIDE) {
      entity.glideTo(position, yaw);
      return;
    }
    entity.place(position, yaw);
    if (entity === this.mount) this.sit(entity);
    if (driven) this.reportBoat(entity);
  }

  private seat(mount: Entity, passengers: number[]): void {
    const before = this.mount;
    this.entities.seat(mount, passengers);
    if (mount === this.driven && !this.game.features.shortGlide) mount.body.glide = null;
    if (mount !== this.mount) return;
    this.lostVehicle = null;
    if (mount !== before && mount.isBoat) this.player.yaw = mount.body.yaw;
  }
}
