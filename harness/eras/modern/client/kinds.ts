// What a spawn packet brings into the world.

import { PLAYER_SIZE, type Size } from '../../box.js';
import type { Game } from '../game.js';
import { HULL } from '../physics/body.js';
import type { ClientboundPacket } from './packets.js';

export interface Kind {
  name: string;
  /** `null` for what a boat passes through, such as a dropped item. */
  size: Size | null;
  /** What a click can hit. `null` for what clicks go through. */
  target: Size | null;
  /** It pushes a player who stands in it. */
  pushes: boolean;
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
/** Besides what is in a boat's way. */
const CLICKABLE = /^(armor_?stand|bat|end(er)?_crystal|tnt|falling_block|leash_knot)$/;
const PLAYER: Kind = { name: 'player', size: PLAYER_SIZE, target: PLAYER_SIZE, pushes: true };

export function isBoat(name: string): boolean {
  return BOAT.test(name);
}

export function kindOf(packet: SpawnPacket, { data, features }: Game): Kind {
  if (packet.name === 'named_entity_spawn') return PLAYER;
  const spawnedAlive = packet.name === 'spawn_entity_living';
  const table = features.objectTypes ? (spawnedAlive ? data.mobs : data.objects) : data.entities;
  const known = table[packet.data.type];
  const name = known?.name.toLowerCase() ?? 'entity';
  if (isBoat(name)) return { name, size: HULL, target: HULL, pushes: false };
  if (name === 'player') return PLAYER;
  const alive = spawnedAlive || (features.oneSpawnPacket && LIVING_TYPES.includes(known?.type ?? ''));
  const solid = (alive && !INTANGIBLE.test(name)) || MINECART.test(name);
  const { width, height } = known ?? {};
  const size = width && height ? { width: Math.fround(width), height: Math.fround(height) } : null;
  return {
    name,
    size: solid ? size : null,
    target: solid || CLICKABLE.test(name) ? size : null,
    pushes: solid && alive,
  };
}
