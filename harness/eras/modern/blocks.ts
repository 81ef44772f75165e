// What each block state does to a boat.
import { BlockStates } from '../block-states.js';
import type { Box } from '../box.js';
import type { Block } from './physics/world.js';

const f = Math.fround;
const USUAL_FRICTION = 0.6;
// Where a block was renamed in 1.13, both names are here.
const FRICTION: Record<string, number> = {
  ice: 0.98,
  packed_ice: 0.98,
  frosted_ice: 0.98,
  blue_ice: 0.989,
  slime: 0.8,
  slime_block: 0.8,
};
const SLOW = { names: /^(soul_sand|honey_block)$/, speedFactor: f(0.4) };
const BOUNCES = [
  { names: /^slime(_block)?$/, bounce: 0.8 },
  { names: /(^|_)bed$/, bounce: f(0.66) * 0.8 },
];
const WATER = /^(flowing_)?water$/;
const ALWAYS_WATERLOGGED = /^(bubble_column|kelp|kelp_plant|seagrass|tall_seagrass)$/;
const LILY_PAD = /^(waterlily|lily_pad)$/;
const COBWEB = /^(cob)?web$/;
const AIR = /^(cave_|void_)?air$/;
const MELTING_ICE = /^(frosted_)?ice$/;
/** Blocks. A shape that is neither a block high nor this large on average, such as a carpet's, lets water by. */
const BULKY = 0.73;

type Corners = [number, number, number, number, number, number];

export class Palette extends BlockStates {
  private readonly known = new Map<number, Block>();

  block(state: number): Block {
    let block = this.known.get(state);
    if (!block) {
      block = this.describe(state);
      this.known.set(state, block);
    }
    return block;
  }

  private describe(state: number): Block {
    const { name } = this.libraryBlock(state);
    const { level, waterlogged, drag } = this.propertiesOf(state);
    const shapes = this.shapesOf(name, state);
    const [width, height, depth] = (['x', 'y', 'z'] as const).map(
      (axis) => Math.max(...shapes.map(({ max }) => max[axis])) - Math.min(...shapes.map(({ min }) => min[axis])),
    ) as [number, number, number];
    const source = waterlogged === 'true' || ALWAYS_WATERLOGGED.test(name);
    const bubbles = drag === 'true' ? 'sinkingBubbles' : 'risingBubbles';
    return {
      state,
      name,
      shapes,
      water: WATER.test(name) ? Number(level) : source ? 0 : null,
      friction: LILY_PAD.test(name) ? null : f(FRICTION[name] ?? USUAL_FRICTION),
      speedFactor: SLOW.names.test(name) ? SLOW.speedFactor : 1,
      bounce: BOUNCES.find(({ names }) => names.test(name))?.bounce ?? 0,
      blocksFlow: height >= 1 || (width + height + depth) / 3 >= BULKY,
      wallsFall: shapes.length === 1 && width * height * depth === 1 && !MELTING_ICE.test(name),
      inside: name === 'bubble_column' ? bubbles : COBWEB.test(name) ? 'cobweb' : null,
      isAir: AIR.test(name),
    };
  }

  // Before 1.13, prismarine-block gives every stair and door the shape of its first state.
  private shapesOf(name: string, state: number): Box[] {
    const { blocks, shapes } = this.data.blockCollisionShapes;
    const ids = [blocks[name] ?? []].flat();
    const index = state - this.firstStateOf(name);
    const corners = (shapes[`${ids[index] ?? ids[0]}`] ?? []) as unknown as Corners[];
    return corners.map(([x, y, z, toX, toY, toZ]) => ({ min: { x, y, z }, max: { x: toX, y: toY, z: toZ } }));
  }
}
