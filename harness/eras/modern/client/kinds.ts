// What a spawn packet brings into the world.

import { PLAYER_SIZE, type Size } from '../../box.js';
import type { Game } from '../game.js';
import { HULL } from '../physics/body.js';
import type { ClientboundPacket } from './packets.js';

export interface Kind {
  name: string;
  /** `null` for what a boat passes through, such as a dropped item. */
  size: Size | null;
}

export type SpawnPacket = Extract<
  ClientboundPacket,
  { name: 'spawn_entity' | 'spawn_entity_living' | 'named_entity_spawn' }
>;

const BOAT = /(^|_)(boat|raft)$/;
const MINECART = /minecart/;
const LIVING_TYPES = ['mob', 'animal', 'ambient', 'hostile', 'passive', 'water_creature'];
/** Alive in the game's terms, but never in the way. */
const INTANGIBLE = /^(armor_?stand|bat)$/;

export function isBoat(name: string): boolean {
  return BOAT.test(name);
}

export function kindOf(packet: SpawnPacket, { data, features }: Game): Kind {
  if (packet.name === 'named_entity_spawn') return { name: 'player', size: PLAYER_SIZE };
  const spawnedAlive = packet.name === 'spawn_entity_living';
  const table = features.objectTypes ? (spawnedAlive ? data.mobs : data.objects) : data.entities;
  const known = table[packet.data.type];
  const name = known?.name.toLowerCase() ?? 'entity';
  if (isBoat(name)) return { name, size: HULL };
  if (name === 'player') return { name, size: PLAYER_SIZE };
  const alive = spawnedAlive || (features.oneSpawnPacket && LIVING_TYPES.includes(known?.type ?? ''));
  const solid = (alive && !INTANGIBLE.test(name)) || MINECART.test(name);
  const { width, height } = known ?? {};
  return { name, size: solid && width && height ? { width: Math.fround(width), height: Math.fround(height) } : null };
}
