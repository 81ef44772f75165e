// The player on foot and swimming before 1.14, by prismarine-physics.
import { createRequire } from 'node:module';
import minecraftData from 'minecraft-data';
import { Vec3 } from 'vec3';
import type { Point } from '../model/index.js';
import { BlockStates, type LibraryBlock } from './block-states.js';
import type { Key } from './keys.js';

export interface Walking {
  position: Point;
  velocity: Point;
  yaw: number;
  onGround: boolean;
  sprints: boolean;
}

export interface Ground {
  stateAt(x: number, y: number, z: number): number;
  hasChunkAt(x: number, z: number): boolean;
}

export type Deck = { min: Point; max: Point };

interface Engine {
  simulatePlayer(state: object, world: object): void;
}

// The package has no types that an ES module can import.
const { Physics } = createRequire(import.meta.url)('prismarine-physics') as {
  Physics(data: unknown, world: object): Engine;
};

/** Gives what moves a player by one tick. They tread water, and can stand on the `decks`. */
export function createWalker(
  version: string,
  ground: Ground,
): (player: Walking, keys: readonly Key[], decks: Deck[]) => void {
  const states = new BlockStates(version);
  const prototypes = new Map<number, LibraryBlock>();
  let extra = { cell: new Vec3(0, 0, 0), decks: [] as Deck[] };
  const world = {
    getBlock(at: Vec3): LibraryBlock {
      const position = at.floored();
      const state = ground.stateAt(position.x, position.y, position.z);
      const kind = prototypes.get(state) ?? states.libraryBlock(state);
      prototypes.set(state, kind);
      // The engine knows no entities, so the decks are given as shapes of the block at the player's feet.
      const decks = position.equals(extra.cell) ? extra.decks.map((deck) => shapeOf(deck, position)) : [];
      return Object.assign(Object.create(kind), { position, shapes: [...kind.shapes, ...decks] });
    },
  };
  const engine = Physics(minecraftData(version), world);
  const control = { forward: false, back: false, left: false, right: false, jump: false, sprint: false, sneak: false };
  const effects = { jumpBoost: 0, speed: 0, slowness: 0, dolphinsGrace: 0, slowFalling: 0, levitation: 0 };
  const state = {
    ...effects,
    control,
    depthStrider: 0,
    jumpTicks: 0,
    yaw: 0,
    pitch: 0,
    isInWater: false,
    isCollidedHorizontally: false,
  };

  return (player, keys, decks) => {
    const { position, velocity, onGround } = player;
    if (!ground.hasChunkAt(Math.floor(position.x), Math.floor(position.z))) return;
    for (const key of Object.keys(control) as Key[]) control[key] = keys.includes(key);
    control.jump ||= state.isInWater && !control.sneak;
    const canSprint = control.forward && !control.back && !control.sneak && !state.isCollidedHorizontally;
    player.sprints = control.sprint = canSprint && (control.sprint || player.sprints);
    const moving = Object.assign(state, {
      pos: new Vec3(position.x, position.y, position.z),
      vel: new Vec3(velocity.x, velocity.y, velocity.z),
      // The engine counts from -z, the other way round, and in radians.
      yaw: Math.PI * (1 - player.yaw / 180),
      onGround,
    });
    extra = { cell: moving.pos.floored(), decks };
    engine.simulatePlayer(moving, world);
    player.position = { x: moving.pos.x, y: moving.pos.y, z: moving.pos.z };
    player.velocity = { x: moving.vel.x, y: moving.vel.y, z: moving.vel.z };
    player.onGround = moving.onGround;
  };
}

function shapeOf({ min, max }: Deck, cell: Point): number[] {
  return [min, max].flatMap(({ x, y, z }) => [x - cell.x, y - cell.y, z - cell.z]);
}
