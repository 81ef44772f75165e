// The player on foot and swimming, by prismarine-physics.
import { createRequire } from 'node:module';
import { Vec3 } from 'vec3';
import { GAME_VERSION, gameData } from '../physics/blocks.js';
import type { KnownBlocks } from './chunks.js';
import type { Player } from './player.js';

/** Moves the player by one tick on foot. */
export type Walk = (player: Player) => void;

interface Block {
  position?: Vec3;
}
interface Engine {
  simulatePlayer(state: object, world: object): void;
}

// Neither package has types that an ES module can import.
const require = createRequire(import.meta.url);
const { Physics } = require('prismarine-physics') as { Physics(data: unknown, world: object): Engine };
const BlockType = require('prismarine-block')(GAME_VERSION) as new (id: number, biome: number, data: number) => Block;
const prototypes = new Map<number, Block>();

/** A player who stays where they are, and treads water. */
export function createWalker(blocks: KnownBlocks): Walk {
  const world = {
    getBlock(at: Vec3): Block {
      const position = at.floored();
      const state = blocks.stateAt(position.x, position.y, position.z);
      if (!prototypes.has(state)) prototypes.set(state, new BlockType(state >> 4, 0, state & 15));
      return Object.assign(Object.create(prototypes.get(state) as Block), { position });
    },
  };
  const engine = Physics(gameData, world);
  const control = { forward: false, back: false, left: false, right: false, jump: false, sprint: false, sneak: false };
  const effects = { jumpBoost: 0, speed: 0, slowness: 0, dolphinsGrace: 0, slowFalling: 0, levitation: 0 };
  const state = { ...effects, control, depthStrider: 0, jumpTicks: 0, yaw: 0, pitch: 0, isInWater: false };

  return (player) => {
    const { position, velocity, onGround } = player;
    if (!blocks.hasChunkAt(Math.floor(position.x), Math.floor(position.z))) return;
    control.jump = state.isInWater;
    const moving = Object.assign(state, {
      pos: new Vec3(position.x, position.y, position.z),
      vel: new Vec3(velocity.x, velocity.y, velocity.z),
      onGround,
    });
    engine.simulatePlayer(moving, world);
    player.position = { x: moving.pos.x, y: moving.pos.y, z: moving.pos.z };
    player.velocity = { x: moving.vel.x, y: moving.vel.y, z: moving.vel.z };
    player.onGround = moving.onGround;
  };
}
