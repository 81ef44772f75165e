// The packets that the client acts on, as minecraft-protocol names them. An optional field is one that some versions lack.

import type { Point } from '../../../model/index.js';
import type { Blast } from '../../blast.js';
import type { BlockAction } from '../../unmodelled.js';
import type { Features } from '../features.js';

type About = { entityId: number };
type Angles = { yaw: number; pitch: number };
type Deltas = { dX: number; dY: number; dZ: number };
type Speeds = { dx?: number; dy?: number; dz?: number };
type Ground = { onGround: boolean };
type Field = 'x' | 'y' | 'z' | 'yaw' | 'pitch' | 'dx' | 'dy' | 'dz';
/** Which fields are relative: by name, or as bits before 1.20.5. */
type Relatives = number | Partial<Record<Field, boolean>>;
export type Placing = Point & Angles & Speeds & { flags?: Relatives };
type Spawn = About & Point & { yaw: number };
type Dimension = { dimension?: unknown; worldName?: string; worldState?: { name: string } };
type Resizing = { oldDiameter: number; newDiameter: number; speed: number | bigint };
type Texts<Name extends string> = Partial<Record<Name, unknown>>;
type Content = 'unsignedChatContent' | 'signedChatContent' | 'formattedMessage';
type Names = 'networkName' | 'networkTargetName' | 'senderName' | 'senderTeam';
/** An id in the server's registry. From 1.21 on it is wrapped, or the type itself is sent. */
export type ChatType =
  number | { chatType: number } | { data: { chat: { translationKey: string; parameters: string[] } } };

export interface Attribute {
  key?: string;
  name?: string;
  value: number;
  modifiers: { uuid: string; amount: number; operation: number }[];
}

export interface ToClient {
  login: About & Dimension;
  respawn: Dimension;
  position: Placing & { teleportId: number; dismountVehicle?: boolean };
  player_rotation: Angles & { relativeYaw?: boolean; relativePitch?: boolean };
  spawn_entity: Spawn & { type: number };
  spawn_entity_living: Spawn & { type: number };
  named_entity_spawn: Spawn;
  explosion: Blast;
  entity_velocity: About & { velocity: Point };
  vehicle_move: Point & Angles;
  sync_entity_position: About & Point & Angles & Ground;
  rel_entity_move: About & Deltas & Ground;
  entity_move_look: About & Deltas & Angles & Ground;
  entity_look: About & Angles & Ground;
  /** Without `flags`, its angles are bytes. */
  entity_teleport: About & Placing & Ground;
  set_passengers: About & { passengers: number[] };
  entity_destroy: { entityIds: number[] };
  destroy_entity: About;
  map_chunk: { x: number; z: number; groundUp?: boolean; bitMap?: unknown; chunkData: Buffer };
  unload_chunk: { chunkX: number; chunkZ: number };
  block_change: { location: Point; type: number };
  multi_block_change:
    | { chunkX: number; chunkZ: number; records: { horizontalPos: number; y: number; blockId: number }[] }
    | { chunkCoordinates: Point; records: (number | bigint)[] };
  block_action: BlockAction;
  entity_metadata: About & { metadata: { key: number; value: unknown }[] };
  entity_update_attributes: About & { properties: Attribute[] };
  update_attributes: About & { properties: Attribute[] };
  entity_effect: About & { effectId: number; amplifier: number };
  remove_entity_effect: About & { effectId: number };
  update_health: { food: number };
  abilities: { flags: number; flyingSpeed: number };
  chunk_batch_finished: { batchSize: number };
  chat: { message: string; position: number };
  system_chat: { content: unknown; type?: number; isActionBar?: boolean };
  profileless_chat: { type: ChatType } & Texts<'message' | 'name' | 'target'>;
  player_chat: { type: ChatType; plainMessage?: string } & Texts<Content | Names>;
  ping: { id: number };
  transaction: { accepted: boolean };
  world_border: { x?: number; z?: number; radius?: number; old_radius?: number; new_radius?: number; speed?: number };
  initialize_world_border: { x: number; z: number } & Resizing;
  world_border_center: { x: number; z: number };
  world_border_size: { diameter: number };
  world_border_lerp_size: Resizing;
}

export type ClientboundPacket = { [Name in keyof ToClient]: { name: Name; data: ToClient[Name] } }[keyof ToClient];
export type Send = (name: string, data: object) => void;

const VELOCITY_UNITS = 8000;
const RELATIVE_BITS: readonly Field[] = ['x', 'y', 'z', 'yaw', 'pitch'];

export function isRelative({ flags = 0 }: Placing, field: Field): boolean {
  if (typeof flags !== 'number') return flags[field] === true;
  return RELATIVE_BITS.includes(field) && (flags & (1 << RELATIVE_BITS.indexOf(field))) !== 0;
}

export interface Motion extends Angles {
  position: Point;
  velocity: Point;
}

/** Where a packet puts something that is at `now`. */
export function resolve(packet: Placing, now: Motion): Motion {
  const value = (field: Field, base: number): number => (isRelative(packet, field) ? base : 0) + (packet[field] ?? 0);
  // A packet with no speeds leaves the speed along each relative axis.
  const speed = (axis: keyof Point): number =>
    packet.dx === undefined && isRelative(packet, axis) ? now.velocity[axis] : value(`d${axis}`, now.velocity[axis]);
  return {
    position: { x: value('x', now.position.x), y: value('y', now.position.y), z: value('z', now.position.z) },
    velocity: { x: speed('x'), y: speed('y'), z: speed('z') },
    yaw: Math.fround(value('yaw', now.yaw)),
    pitch: Math.fround(value('pitch', now.pitch)),
  };
}

export function fromAngleByte(byte: number): number {
  return (byte * 360) / 256;
}

export function fromWireVelocity({ x, y, z }: Point, { velocityInBlocks }: Features): Point {
  const units = velocityInBlocks ? 1 : VELOCITY_UNITS;
  return { x: x / units, y: y / units, z: z / units };
}

/** Tells one world from another. */
export function dimensionOf({ worldState, worldName, dimension }: Dimension): unknown {
  return worldState?.name ?? worldName ?? dimension;
}
