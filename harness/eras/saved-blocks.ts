// What a block that was saved by any version from 1.13 on is in the ridden one.
import minecraftData from 'minecraft-data';
import type { BlockBox } from '../model/index.js';
import type { BlockStates } from './block-states.js';

type Built = Pick<BlockBox, 'block' | 'data'>;
type States = Record<string, string>;

/** Each block that was renamed since, by all its names. */
const NAMES = [
  ['sign', 'oak_sign'],
  ['wall_sign', 'oak_wall_sign'],
  ['grass_path', 'dirt_path'],
  ['grass', 'short_grass'],
  ['chain', 'iron_chain'],
  ['air', 'cave_air', 'void_air'],
];
/** What else a state's value may be called. A wall's sides were flags until 1.16. */
const VALUES: States = { true: 'low', false: 'none', low: 'true', tall: 'true', none: 'false' };

/** Gives nothing if the version has no such block. A state that it does not have is left out. */
export function blockLike(saved: string, known: BlockStates): Built | undefined {
  const { name, states } = parse(saved);
  for (const each of [name, ...(NAMES.find((names) => names.includes(name)) ?? [])]) {
    const built = known.byDataValue ? numbered(each, states, known) : withStates(each, states, known);
    if (built) return built;
  }
  return undefined;
}

function withStates(name: string, states: States, known: BlockStates): Built | undefined {
  const kind = Object.hasOwn(known.data.blocksByName, name) ? known.data.blocksByName[name] : undefined;
  if (!kind) return undefined;
  const kept = (kind.states ?? []).flatMap(({ name: key, type, values, num_values }) => {
    const counted = Array.from({ length: num_values }, (_, index) => index);
    const allowed = (values ?? (type === 'bool' ? [true, false] : counted)).map(String);
    const value = [states[key], VALUES[states[key] ?? '']].find((each) => each && allowed.includes(each));
    return value ? `${key}=${value}` : [];
  });
  return { block: kept.length > 0 ? `${name}[${kept.join()}]` : name, data: 0 };
}

/** Of the ids and data values that became this block, the one with most of its states. */
function numbered(name: string, states: States, known: BlockStates): Built | undefined {
  let best: (Built & { alike: number }) | undefined;
  for (const [numbers, text] of Object.entries(minecraftData.legacy.pc.blocks)) {
    if (text !== `minecraft:${name}` && !text.startsWith(`minecraft:${name}[`)) continue;
    const [id = 0, data = 0] = numbers.split(':').map(Number);
    const block = known.data.blocks[id]?.name;
    const alike = Object.entries(parse(text).states).filter(([key, value]) => states[key] === value).length;
    if (block && alike > (best?.alike ?? -1)) best = { block: block.replace('flowing_', ''), data, alike };
  }
  return best && { block: best.block, data: best.data };
}

export function savedNameOf(saved: string): string {
  return saved.replace(/^minecraft:|\[.*/gs, '');
}

function parse(saved: string): { name: string; states: States } {
  const pairs = /\[(.*)\]$/.exec(saved)?.[1]?.split(',') ?? [];
  return { name: savedNameOf(saved), states: Object.fromEntries(pairs.map((pair) => pair.split('='))) };
}
