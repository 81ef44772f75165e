// The packets of protocol 47 that a boat ride turns on, with minecraft-protocol's names, and the units on the wire.

import type { Point } from '../../../model/index.js';
import type { Blast } from '../../blast.js';

const POSITION_UNITS = 32;
export const VELOCITY_UNITS = 8000;
export const BOAT_OBJECT_TYPE = 1;
/** In `steer_vehicle`'s `jump` field. */
export const SNEAK_FLAG = 2;
/** In `position`'s `flags`: the field is a change, not a value. */
export const RELATIVE = { x: 1, y: 2, z: 4, yaw: 8, pitch: 16 } as const;

interface Look {
  yaw: number;
  pitch: number;
}
interface Step {
  dX: number;
  dY: number;
  dZ: number;
}
interface About {
  entityId: number;
}
interface Grounded {
  onGround: boolean;
}

export interface ToClient {
  login: About;
  respawn: { dimension: number; difficulty: number; gamemode: number; levelType: string };
  position: Point & Look & { flags: number };
  spawn_entity: About & Point & Look & { type: number; objectData: number; velocity?: Point };
  spawn_entity_living: About & Point & Look & { type: number; headPitch: number; velocity: Point; metadata: unknown[] };
  named_entity_spawn: About & Point & Look & { playerUUID: string; currentItem: number; metadata: unknown[] };
  explosion: Blast;
  entity_velocity: About & { velocity: Point };
  rel_entity_move: About & Step & Grounded;
  entity_move_look: About & Step & Look & Grounded;
  entity_look: About & Look & Grounded;
  entity_teleport: About & Point & Look & Grounded;
  entity_destroy: { entityIds: number[] };
  block_action: { location: Point; byte1: number; byte2: number; blockId: number };
  attach_entity: About & { vehicleId: number; leash: boolean };
  map_chunk: { x: number; z: number; groundUp: boolean; bitMap: number; chunkData: Buffer };
  map_chunk_bulk: { skyLightSent: boolean; meta: { x: number; z: number; bitMap: number }[]; data: Buffer };
  block_change: { location: Point; type: number };
  multi_block_change: {
    chunkX: number;
    chunkZ: number;
    records: { horizontalPos: number; y: number; blockId: number }[];
  };
  transaction: { windowId: number; action: number; accepted: boolean };
  keep_alive: { keepAliveId: number };
  chat: { message: string; position: number };
}

export interface ToServer {
  flying: Grounded;
  look: Look & Grounded;
  position: Point & Grounded;
  position_look: Point & Look & Grounded;
  steer_vehicle: { sideways: number; forward: number; jump: number };
  use_entity: { target: number; mouse: number } & Partial<Point>;
  entity_action: About & { actionId: string; jumpBoost: number };
  block_place: {
    location: Point;
    direction: number;
    heldItem: object;
    cursorX: number;
    cursorY: number;
    cursorZ: number;
  };
  block_dig: { status: number; location: Point; face: number };
  arm_animation: object;
  transaction: ToClient['transaction'];
  keep_alive: ToClient['keep_alive'];
  chat: { message: string };
}

type PacketOf<Table> = { [Name in keyof Table]: { name: Name; data: Table[Name] } }[keyof Table];
export type ClientboundPacket = PacketOf<ToClient>;
export type ServerboundPacket = PacketOf<ToServer>;
export type Send<Table> = <Name extends keyof Table & string>(name: Name, data: Table[Name]) => void;

export function toWirePosition({ x, y, z }: Point): Point {
  return { x: Math.floor(x * POSITION_UNITS), y: Math.floor(y * POSITION_UNITS), z: Math.floor(z * POSITION_UNITS) };
}

export function fromWirePosition({ x, y, z }: Point): Point {
  return { x: x / POSITION_UNITS, y: y / POSITION_UNITS, z: z / POSITION_UNITS };
}

export function toWireVelocity({ x, y, z }: Point): Point {
  const units = (speed: number): number => (Math.max(-3.9, Math.min(3.9, speed)) * VELOCITY_UNITS) | 0;
  return { x: units(x), y: units(y), z: units(z) };
}

export function fromWireVelocity({ x, y, z }: Point): Point {
  return { x: x / VELOCITY_UNITS, y: y / VELOCITY_UNITS, z: z / VELOCITY_UNITS };
}

/** In 256ths of a turn, not yet wrapped to a byte. */
export function toWireAngle(degrees: number): number {
  return Math.floor(Math.fround(Math.fround(degrees * 256) / 360));
}

export function toSignedByte(value: number): number {
  return (value << 24) >> 24;
}

export function fromWireAngle(byte: number): number {
  return Math.fround((byte * 360) / 256);
}
