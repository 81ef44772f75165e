// Writes a ride of a hunt as a scenario of its own: the one that was typed, with that lag and that luck.
import { Document, isCollection, visit } from 'yaml';
import { checksOf } from '../analysis/expectations.js';
import { itemsOf, valueUnder } from '../input/collections.js';
import { formatDuration } from '../input/duration.js';
import { findWord } from '../input/words.js';
import {
  type Check,
  codeOf,
  type Expectation,
  FAULT_KINDS,
  type Lag,
  type RideResult,
  type Scenario,
} from '../model/index.js';
import { typedFormOf } from '../scenario/read-scenario.js';
import { portablePath } from '../store/portable.js';
import { metricsOf, suitsBeyondFlags } from './targets.js';

type Typed = Record<string, unknown>;

/** The keys of a `when` that still mean something beside one lag and one heading. */
const LASTING_CONDITIONS = ['plugin', 'server', 'minecraft', 'tps', 'latency'];
/** Lists and mappings this deep stand on one line. */
const FLOW_DEPTH = 4;

/** `comment` stands at its top. `cwd` is the project's folder. */
export function scenarioFileOf(
  scenario: Scenario,
  seed: number,
  ride: RideResult,
  comment: string[],
  cwd: string,
): string {
  const { value, folder, expect } = typedFormOf(scenario);
  const typedExpect = itemsOf(valueUnder(value, 'expect'));
  const kept = expect.flatMap((parsed, index) => expectationFor(ride, parsed, typedExpect[index]) ?? []);
  // Only a scenario that is chosen by `builtin` expects what every plugin owes, and the copy will not be.
  const owed = ride.outcomes.filter((check) => !check.met && !expect.some((each) => asks(each, check)));
  const expectations = [...kept, ...owed.map(({ bound, metric, limit }) => ({ [bound]: { [metric]: limit } }))];
  const start = scenario.start.headings.length > 1 && {
    ...without(valueUnder(value, 'start'), ['heading']),
    heading: ride.heading,
  };
  const folders = [portablePath(folder, cwd)];
  const copy = {
    ...without(value, ['$schema', 'name', 'lag', 'expect', 'pin', ...(start ? ['start'] : [])]),
    ...(start && { start }),
    lag: [typedLag(ride.lag)],
    ...(expectations.length > 0 && { expect: expectations }),
    pin: { seed, name: scenario.pin?.name ?? scenario.name, ...(namesFiles(scenario) && { folders }) },
  };
  const document = new Document(JSON.parse(JSON.stringify(copy, asTyped)), {
    schema: 'failsafe',
    customTags: ['null'],
  });
  visit(document, (_, node, path) => {
    if (isCollection(node) && path.length >= FLOW_DEPTH) node.flow = true;
  });
  document.commentBefore = comment.map((line) => ` ${line.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ')}`).join('\n');
  return document.toString({ lineWidth: 120 });
}

/** The expectation as it was typed, less what the hunt left out. Gives nothing if it is for other rides. */
function expectationFor(ride: RideResult, parsed: Expectation, typed: unknown): Typed | undefined {
  if (!suitsBeyondFlags(parsed.when, ride.lag) || parsed.when.heading?.includes(ride.heading) === false)
    return undefined;
  const conditions = Object.entries(valueUnder(typed, 'when') ?? {}).filter(([key]) =>
    findWord(key, LASTING_CONDITIONS),
  );
  const copy = without(typed, ['when', 'atMost', 'atLeast']);
  for (const { bound, metric, limit, value, control } of checksOf(parsed, metricsOf(ride, parsed.rider))) {
    const applies = value !== null || ride.outcomes.some((check) => check.metric === metric);
    if (applies && !control) copy[bound] = { ...(copy[bound] as Typed), [metric]: limit };
  }
  if (Object.keys(without(copy, ['rider'])).length === 0) return undefined;
  return conditions.length > 0 ? { when: Object.fromEntries(conditions), ...copy } : copy;
}

function asks(expectation: Expectation, { bound, metric, limit }: Check): boolean {
  return expectation[bound][metric] === limit;
}

function typedLag(lag: Lag): Typed {
  const faults = FAULT_KINDS.map((kind) => [
    kind,
    lag[kind]?.map(({ atMs, forMs, skip }) => ({
      at: formatDuration(atMs),
      ...(forMs > 0 && { for: formatDuration(forMs) }),
      ...(skip && { skip }),
    })),
  ]);
  return {
    tps: lag.tps,
    ...(lag.latencyMs > 0 && { latency: formatDuration(lag.latencyMs) }),
    ...Object.fromEntries(faults),
    order: lag.order,
  };
}

function namesFiles(scenario: Scenario): boolean {
  const { course, serverFiles } = scenario;
  const hasCode = codeOf(scenario).length > 0;
  return hasCode || (course.world ?? course.schematic) !== undefined || Object.keys(serverFiles).length > 0;
}

/** Keys are typed in any letter case. */
function without(mapping: unknown, keys: string[]): Typed {
  return Object.fromEntries(Object.entries(mapping ?? {}).filter(([key]) => !findWord(key, keys)));
}

/** Every scalar of a scenario file is read as text. */
function asTyped(_: string, value: unknown): unknown {
  return typeof value === 'number' || typeof value === 'boolean' || value instanceof RegExp ? String(value) : value;
}
