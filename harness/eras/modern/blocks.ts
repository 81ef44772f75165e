// A version's block states: from their names, and to what they do to a boat.
import { createRequire } from 'node:module';
import type { IndexedData } from 'minecraft-data';
import { UsageError } from '../../support/errors.js';
import type { Features } from './features.js';
import type { Box } from './physics/box.js';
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
const DATA_VALUES = 16;

type Corners = [number, number, number, number, number, number];

/** What is used of a prismarine-block block. */
export interface LibraryBlock {
  name: string;
  getProperties(): Record<string, string | number | boolean>;
}

export class Palette {
  private readonly known = new Map<number, Block>();
  private readonly library: { fromStateId(state: number, biome: number): LibraryBlock };

  constructor(
    private readonly data: IndexedData,
    private readonly features: Features,
    private readonly version: string,
  ) {
    this.library = createRequire(import.meta.url)('prismarine-block')(data);
  }

  block(state: number): Block {
    let block = this.known.get(state);
    if (!block) {
      block = this.describe(state);
      this.known.set(state, block);
    }
    return block;
  }

  libraryBlock(state: number): LibraryBlock {
    return this.library.fromStateId(state, 0);
  }

  /** `text` is such as `water[level=3]`. States that it leaves out are at their defaults. */
  stateOf(text: string): number {
    const [, name = '', list] = /^(?:minecraft:)?([^[\]]*?)\s*(?:\[([^[\]]*)\])?$/.exec(text) ?? [];
    const kind = Object.hasOwn(this.data.blocksByName, name) ? this.data.blocksByName[name] : undefined;
    if (!kind) throw new UsageError(`Minecraft ${this.version} has no block "${name || text}".`);
    const first = this.features.blockStates ? kind.minStateId : kind.id * DATA_VALUES;
    const usual = this.features.blockStates ? kind.defaultState : first;
    if (!list?.trim()) return usual;

    const count = this.features.blockStates ? kind.maxStateId - first + 1 : DATA_VALUES;
    const all = Array.from({ length: count }, (_, index) => this.propertiesOf(first + index));
    const wanted = this.propertiesOf(usual);
    for (const pair of list.split(',')) {
      const [key = '', value = ''] = pair.split('=').map((part) => part.trim());
      if (!Object.hasOwn(wanted, key)) {
        const keys = Object.keys(wanted).sort().join(', ');
        throw new UsageError(`${name} has no state "${key}" in Minecraft ${this.version}. It has ${keys || 'none'}.`);
      }
      const values = [...new Set(all.flatMap((properties) => properties[key] ?? []))];
      if (!values.includes(value)) {
        throw new UsageError(`The ${key} of ${name} is one of ${values.join(', ')}, and not "${value}".`);
      }
      wanted[key] = value;
    }
    const index = all.findIndex((properties) => Object.keys(wanted).every((key) => properties[key] === wanted[key]));
    if (index < 0) throw new UsageError(`Minecraft ${this.version} has no ${text}.`);
    return first + index;
  }

  propertiesOf(state: number): Record<string, string> {
    const properties = Object.entries(this.libraryBlock(state).getProperties());
    return Object.fromEntries(properties.map(([key, value]) => [key, `${value}`]));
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
    const index = this.features.blockStates
      ? state - (this.data.blocksByName[name]?.minStateId ?? 0)
      : state % DATA_VALUES;
    const corners = (shapes[`${ids[index] ?? ids[0]}`] ?? []) as unknown as Corners[];
    return corners.map(([x, y, z, toX, toY, toZ]) => ({ min: { x, y, z }, max: { x: toX, y: toY, z: toZ } }));
  }
}
