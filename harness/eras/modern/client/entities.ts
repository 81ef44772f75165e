import type { Point } from '../../../model/index.js';
import { type Box, distance, grown, overlaps, type Solid, TOUCH } from '../../box.js';
import type { Game } from '../game.js';
import type { Blocks } from '../physics/world.js';
import { Entity, LONGEST_GLIDE } from './entity.js';
import { kindOf, type SpawnPacket } from './kinds.js';
import { fromAngleByte, type ToClient } from './packets.js';

/** The entities that a client has been sent, in order of arrival, and who rides what. */
export class Entities {
  readonly all = new Map<number, Entity>();
  readonly boats = new Map<number, Entity>();
  private readonly mounts = new Map<number, Entity>();

  constructor(
    private readonly game: Game,
    private readonly blocks: Blocks,
  ) {}

  spawn(packet: SpawnPacket): void {
    const { entityId } = packet.data;
    this.remove(entityId);
    const entity = new Entity(entityId, kindOf(packet, this.game), packet.data, this.game.features);
    this.all.set(entityId, entity);
    if (entity.isBoat) this.boats.set(entityId, entity);
  }

  remove(id: number): void {
    this.unseat(id);
    for (const passenger of this.all.get(id)?.passengers ?? []) this.unseat(passenger);
    this.all.delete(id);
    this.boats.delete(id);
  }

  clear(): void {
    for (const id of this.all.keys()) this.remove(id);
  }

  mountOf(passenger: number): Entity | null {
    return this.mounts.get(passenger) ?? null;
  }

  /** What carries it, by way of any others, or else itself. */
  rootOf(entity: Entity): Entity {
    const mount = this.mounts.get(entity.id);
    return mount ? this.rootOf(mount) : entity;
  }

  describe({ entityId, metadata }: ToClient['entity_metadata']): void {
    const entity = this.all.get(entityId);
    const keys = entity && this.game.data.entitiesByName[entity.kind.name]?.metadataKeys;
    if (keys) entity.describe(Object.fromEntries(metadata.map(({ key, value }) => [keys[key], value])));
  }

  seat(mount: Entity, passengers: number[]): void {
    for (const id of [...mount.passengers, ...passengers]) this.unseat(id);
    // Nothing may carry itself.
    mount.passengers = passengers.filter((id) => id !== this.rootOf(mount).id);
    for (const id of mount.passengers) this.mounts.set(id, mount);
  }

  unseat(passenger: number): void {
    const mount = this.mounts.get(passenger);
    if (mount) mount.passengers = mount.passengers.filter((id) => id !== passenger);
    this.mounts.delete(passenger);
  }

  /** An entity is only updated in a chunk that the client has. */
  isTicking({ body: { position } }: Entity): boolean {
    return this.blocks.hasChunkAt(Math.floor(position.x), Math.floor(position.z));
  }

  /** Obeys a packet that names the server's position, unless this client drives the entity. */
  sync(entity: Entity, { x, y, z, yaw, onGround }: Point & { yaw: number; onGround: boolean }, driven: boolean): void {
    const to = { x, y, z };
    entity.serverPosition = to;
    if (driven) return;
    if (this.isTicking(entity) && distance(entity.body.position, to) <= LONGEST_GLIDE) entity.glideTo(to, yaw);
    else entity.place(to, yaw);
    entity.body.onGround = onGround;
  }

  shift(entity: Entity, packet: Partial<ToClient['entity_move_look']> & { onGround: boolean }, driven: boolean): void {
    entity.shiftBase(packet);
    if (driven) return;
    const { body } = entity;
    const yaw = packet.yaw === undefined ? (body.glide?.targetYaw ?? body.yaw) : fromAngleByte(packet.yaw);
    entity.glideTo(entity.serverPosition, yaw);
    body.onGround = packet.onGround;
  }

  /** Those at `box` that `counts`. */
  solidsIn(box: Box, counts: (entity: Entity) => boolean): Solid[] {
    const reach = grown(box, TOUCH);
    const solids: Solid[] = [];
    for (const entity of this.all.values()) {
      const { solid } = entity;
      if (solid && overlaps(reach, solid.box) && counts(entity)) solids.push(solid);
    }
    return solids;
  }
}
