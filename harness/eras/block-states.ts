import { createRequire } from 'node:module';
import minecraftData, { type IndexedData } from 'minecraft-data';
import { type BlockBox, MIN_Y } from '../model/index.js';
import { UsageError } from '../support/errors.js';

const DATA_VALUES = 16;
const BELOW_ZERO = 64;

/** What is used of a prismarine-block block. */
export interface LibraryBlock {
  name: string;
  /** Each is the two corners of a box, within its cell. */
  shapes: number[][];
  getProperties(): Record<string, string | number | boolean>;
}

/** The numbers of a version's block states, and their names, such as `water[level=3]`. */
export class BlockStates {
  /** Before 1.13, a state is a block's id and a data value. */
  readonly byDataValue: boolean;
  readonly data: IndexedData;
  private library: { fromStateId(state: number, biome: number): LibraryBlock } | undefined;

  constructor(private readonly version: string) {
    this.data = minecraftData(version);
    this.byDataValue = !this.data.supportFeature('blockStateId');
  }

  /** From 1.18 on, the world goes on below its y = 0. */
  get deepestY(): number {
    return MIN_Y - (this.data.supportFeature('tallWorld') ? BELOW_ZERO : 0);
  }

  libraryBlock(state: number): LibraryBlock {
    const library = this.library ?? createRequire(import.meta.url)('prismarine-block')(this.data);
    this.library = library;
    return library.fromStateId(state, 0);
  }

  /** States that `text` leaves out are at their defaults. */
  stateOf(text: string): number {
    const [, name = text, states = ''] = /^(?:minecraft:)?(\w+)(?:\[(.*)\])?$/.exec(text) ?? [];
    const kind = Object.hasOwn(this.data.blocksByName, name) ? this.data.blocksByName[name] : undefined;
    if (!kind) throw new UsageError(`Minecraft ${this.version} has no block ${JSON.stringify(name)}.`);
    const first = this.firstStateOf(name);
    const usual = this.byDataValue ? first : kind.defaultState;
    if (states === '') return usual;

    const count = this.byDataValue ? DATA_VALUES : kind.maxStateId - first + 1;
    const all = Array.from({ length: count }, (_, index) => this.propertiesOf(first + index));
    const wanted = { ...this.propertiesOf(usual), ...this.readStates(name, states, all) };
    const index = all.findIndex((each) => Object.entries(wanted).every(([key, value]) => each[key] === value));
    if (index < 0)
      throw new UsageError(`Minecraft ${this.version} works out these states of ${name} itself. Remove them.`);
    return first + index;
  }

  /** A server takes either states or a data value, by its version. Water's level may be given as either. */
  forServer(name: string, states: string, data: number): Pick<BlockBox, 'block' | 'data'> {
    if (states !== '' && data !== 0) throw new UsageError('This block has both states and data. Keep the states.');
    if (states !== '') {
      const state = this.stateOf(`${name}[${states}]`);
      return this.byDataValue ? { block: name, data: state % DATA_VALUES } : { block: `${name}[${states}]`, data };
    }
    if (this.byDataValue || data === 0) return { block: name, data };
    if (name === 'water') return { block: `water[level=${data}]`, data: 0 };
    throw new UsageError(
      `Blocks have no data values in Minecraft ${this.version}. Use the block's own name, with any states in brackets.`,
    );
  }

  propertiesOf(state: number): Record<string, string> {
    const properties = Object.entries(this.libraryBlock(state).getProperties());
    return Object.fromEntries(properties.map(([key, value]) => [key, `${value}`]));
  }

  protected firstStateOf(name: string): number {
    const { id = 0, minStateId = 0 } = this.data.blocksByName[name] ?? {};
    return this.byDataValue ? id * DATA_VALUES : minStateId;
  }

  private readStates(name: string, states: string, all: Record<string, string>[]): Record<string, string> {
    const keys = Object.keys(all[0] ?? {}).sort();
    const given: Record<string, string> = {};
    for (const [key = '', ...rest] of states.split(',').map((pair) => pair.split('='))) {
      if (!keys.includes(key)) {
        const fix =
          keys.length > 0 ? `Its states are ${keys.join(', ')}.` : this.byDataValue ? 'Use data.' : 'It has none.';
        throw new UsageError(`${name} has no state ${JSON.stringify(key)} in Minecraft ${this.version}. ${fix}`);
      }
      if (key in given) throw new UsageError(`The state ${key} is given twice. Keep one.`);
      const values = [...new Set(all.flatMap((each) => each[key] ?? []))];
      given[key] = rest.join('=');
      if (!values.includes(given[key])) {
        throw new UsageError(
          `The ${key} of ${name} can't be ${JSON.stringify(given[key])}. Use one of ${values.join(', ')}.`,
        );
      }
    }
    return given;
  }
}
