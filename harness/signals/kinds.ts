// Every kind of signal: how it is asked for, what matches it, and which versions have it.
import type { Era } from '../eras/era.js';
import { findWord, fold, show, suggest } from '../input/words.js';
import {
  blockNameOf,
  type CountRange,
  type Course,
  LOG_PREFIX,
  type Signal,
  type SignalKind,
  type SignalQuery,
} from '../model/index.js';
import { UsageError } from '../support/errors.js';
import { fieldsMatcher } from './fields.js';
import { compilePattern, isRegex } from './pattern.js';

/** The keys that narrow a query. */
export type Narrowing = 'rider' | 'cancelled' | 'count' | 'at' | 'data' | 'with' | 'text';

export interface KindOfSignal {
  description: string;
  narrowedBy: Narrowing[];
  /** It is a line to be read, and no name. */
  isText?: true;
  /** Each player has their own, and a query that names no rider means the first rider's. */
  personal?: true;
  /** Whether a signal of this kind is one that the query means, whoever its rider is. */
  matcher(query: SignalQuery): (signal: Signal) => boolean;
  /** Throws a `UsageError` if nothing could ever match on this version, or on this course. */
  check?(query: SignalQuery, era: Era, course?: Course): void;
}

const CLASS_NAME = /^[\p{L}_$][\p{L}\p{N}_$.]*$/u;
const ANY_BOAT = /(^|_)(boat|raft)$/;

export const SIGNALS: Record<SignalKind, KindOfSignal> = {
  chat: shownText('A line of chat that the rider was shown.'),
  title: shownText('A title or a subtitle that the rider was shown.'),
  actionBar: shownText('Text that the rider was shown above the hotbar.'),
  bossBar: {
    ...shownText('The title of a boss bar that the rider was shown.'),
    check(_, { hasBossBars, version }) {
      if (!hasBossBars) throw new UsageError(`Minecraft ${version} has no bossBar. It came with 1.9.`);
    },
  },
  sidebar: {
    ...shownText("The title or a line of the rider's sidebar, with or without its score."),
    matcher: textMatcher(({ text, score }) => (score === undefined ? [text] : [text, `${text} ${score}`])),
  },
  menu: shownText('The title of a menu that was opened for the rider.'),
  log: {
    description: 'A line that the server logged during the ride.',
    narrowedBy: [],
    isText: true,
    matcher: textMatcher(({ text }) => [text, text.replace(LOG_PREFIX, '')]),
  },
  event: {
    description: "A Bukkit event, or a plugin's own, by the name of its class.",
    narrowedBy: ['cancelled', 'rider', 'with'],
    matcher({ pattern, cancelled, with: wanted }) {
      const hasFields = fieldsMatcher(wanted);
      return (signal) =>
        (signal.text === pattern || signal.also?.includes(pattern) === true) &&
        (cancelled === undefined || cancelled === (signal.cancelled ?? false)) &&
        hasFields(signal);
    },
    check({ pattern }) {
      if (CLASS_NAME.test(pattern)) return;
      throw new UsageError(`Expected the name of a class, such as VehicleExitEvent, but got ${show(pattern)}.`);
    },
  },
  item: {
    description: "The name of an item in the rider's inventory. boat is any kind of boat.",
    narrowedBy: ['count', 'rider'],
    personal: true,
    matcher({ pattern, count = [1, null] }) {
      const isNamed = itemMatcher(pattern);
      return (signal) => isNamed(signal.text) && isWithin(signal.count ?? 0, count);
    },
    check: ({ pattern }, { items, version }) =>
      requireName('item', pattern, itemMatcher(pattern), [...items.keys()], version),
  },
  block: {
    description: 'The name of the block at a place.',
    narrowedBy: ['at', 'data'],
    matcher({ pattern, at: [x, y, z] = [0, 0, 0], data }) {
      const isNamed = blockMatcher(pattern);
      const states = isRegex(pattern) ? [] : statesOf(pattern);
      return ({ text, at, ...signal }) =>
        at?.x === x &&
        at.y === y &&
        at.z === z &&
        isNamed(blockNameOf(text)) &&
        states.every((state) => statesOf(text).includes(state)) &&
        (data === undefined || data === (signal.data ?? 0));
    },
    check({ pattern, data = 0 }, era) {
      const names = [...era.blocks.keys()];
      requireName('block', pattern, blockMatcher(pattern), names, era.version);
      const name = findWord(bare(blockNameOf(pattern)), names);
      if (name) era.blockWith(name, statesOf(pattern).join(), data);
    },
  },
  line: {
    description: "The name of one of the course's lines, which the rider's boat has crossed.",
    narrowedBy: ['rider'],
    personal: true,
    matcher({ pattern }) {
      const isNamed = lineMatcher(pattern);
      return ({ text }) => isNamed(text);
    },
    check({ pattern }, _, course) {
      const names = Object.keys(course?.lines ?? {});
      if (!course || names.some(lineMatcher(pattern))) return;
      const fix = names.length > 0 ? suggest(pattern, names) : 'Add it to course.lines.';
      throw new UsageError(`The course has no line ${show(pattern)}. ${fix}`);
    },
  },
  connection: {
    description: 'A connection that a plugin tried to make and that the sealed server refused, as host:port.',
    narrowedBy: [],
    isText: true,
    matcher: textMatcher(({ text }) => [text]),
  },
  kick: shownText('The reason for which the rider was kicked, or refused at a login. Any other kick fails the ride.'),
  file: {
    description: "The path of a file under plugins/, which is read at the ride's end.",
    narrowedBy: ['text'],
    matcher({ pattern, text }) {
      if (text === undefined) return (signal) => signal.file === undefined && signal.text === pattern;
      const matches = compilePattern(text);
      return (signal) => signal.file === pattern && matches(signal.text);
    },
  },
};

/** `{rider}` in a pattern stands for the name of the query's rider. */
export function matcherOf(query: SignalQuery, firstRider: string): (signal: Signal) => boolean {
  const { matcher, personal } = SIGNALS[query.kind];
  const own = personal ? firstRider : undefined;
  const rider = query.rider ?? own;
  const matches = matcher(withRidersName(query, rider ?? firstRider));
  return (signal) =>
    signal.kind === query.kind && (rider === undefined || rider === (signal.rider ?? own)) && matches(signal);
}

export function withRidersName(query: SignalQuery, name: string): SignalQuery {
  const fill = (text: string): string => text.replaceAll('{rider}', name);
  const fields = Object.entries(query.with ?? {}).map(([key, each]) => [key, Array.isArray(each) ? each : fill(each)]);
  return {
    ...query,
    pattern: fill(query.pattern),
    text: query.text && fill(query.text),
    with: Object.fromEntries(fields),
  };
}

export function isWithin(count: number, [least, most]: CountRange): boolean {
  return count >= least && (most === null || count <= most);
}

function shownText(description: string): KindOfSignal {
  return {
    description,
    narrowedBy: ['rider'],
    isText: true,
    personal: true,
    matcher: textMatcher(({ text }) => [text]),
  };
}

function textMatcher(formsOf: (signal: Signal) => string[]): KindOfSignal['matcher'] {
  return ({ pattern }) => {
    const matches = compilePattern(pattern);
    return (signal) => formsOf(signal).some(matches);
  };
}

export function itemMatcher(pattern: string): (name: string) => boolean {
  return fold(bare(pattern)) === 'boat' ? (name) => ANY_BOAT.test(name) : nameMatcher(pattern);
}

function lineMatcher(pattern: string): (name: string) => boolean {
  return isRegex(pattern) ? compilePattern(pattern) : (name) => name === pattern;
}

function blockMatcher(pattern: string): (name: string) => boolean {
  return nameMatcher(isRegex(pattern) ? pattern : blockNameOf(pattern));
}

function nameMatcher(pattern: string): (name: string) => boolean {
  if (isRegex(pattern)) return compilePattern(pattern);
  const wanted = fold(bare(pattern));
  return (name) => fold(name) === wanted;
}

function bare(name: string): string {
  return name.replace(/^minecraft:/i, '');
}

function statesOf(block: string): string[] {
  const [, states = ''] = /\[(.*)\]$/.exec(block.toLowerCase().replace(/\s/g, '')) ?? [];
  return states.split(',').filter(Boolean);
}

function requireName(
  what: string,
  pattern: string,
  isNamed: (name: string) => boolean,
  names: string[],
  version: string,
): void {
  if (names.some(isNamed)) return;
  const fix = suggest(bare(blockNameOf(pattern)), names, 'Use its name in that version, such as stone.');
  throw new UsageError(`Minecraft ${version} has no ${what} ${show(pattern)}. ${fix}`);
}

/** A query for what a player is shown or holds is about this rider, unless it names another. */
export function ownedBy<Query extends SignalQuery>(query: Query, rider: string): Query {
  return SIGNALS[query.kind].personal ? { ...query, rider: query.rider ?? rider } : query;
}
