import { isMapping, itemsOf, readKeys, valueUnder } from '../input/collections.js';
import type { Problem } from '../input/mistakes.js';
import { likelyProjects, resolveTyped } from '../input/paths.js';
import { readingInto } from '../input/reader.js';
import { nearMiss } from '../input/words.js';
import type { Expectation, Scenario, Step } from '../model/index.js';
import { inRange } from '../support/versions.js';
import { crossCheck, type Items } from './cross-checks.js';
import { pluginName } from './plugin-names.js';
import { blockBox } from './schema/blocks.js';
import { condition } from './schema/expectations.js';
import { pinFolders } from './schema/hunt.js';
import { type Known, scenarioKeys, scenarioName } from './schema/scenario.js';
import { step } from './schema/steps.js';
import { versionRange } from './schema/versions.js';

export interface ScenarioReading {
  /** Whole if there are no problems. */
  scenario: Partial<Scenario>;
  problems: Problem[];
}

/** A scenario as it was typed, for a hunt to make copies of. */
export interface TypedForm {
  value: unknown;
  /** Where the files that it names are. */
  folder: string;
  /** All that it expects, as read. */
  expect: Expectation[];
}

/** By a scenario's steps, which its copies share. Kept apart from the scenario, which is stored. */
const typedForms = new WeakMap<Step[], TypedForm>();

export function typedFormOf({ ride }: Scenario): TypedForm {
  return typedForms.get(ride) as TypedForm;
}

/** What a hunt wrote may have been moved away from the files that it names, so it says where they were, from `cwd`. */
export function readMovable(
  value: unknown,
  defaultName: string,
  { folder, cwd }: Record<'folder' | 'cwd', string>,
  given: Required<Known>,
): ScenarioReading {
  const others = pinFolders.safeParse(valueUnder(valueUnder(value, 'pin'), 'folders')).data ?? [];
  const folders = [
    ...likelyProjects(cwd, folder).flatMap((project) => others.map((each) => resolveTyped(project, each))),
    folder,
  ];
  const readings = folders.map((each) => readScenario(value, defaultName, each, given));
  return readings.find(({ problems }) => problems.length === 0) ?? (readings[0] as ScenarioReading);
}

export function readScenario(
  value: unknown,
  defaultName: string,
  folder: string,
  given: Required<Known>,
): ScenarioReading {
  const range = versionRange.safeParse(valueUnder(value, 'minecraft') ?? '*').data;
  const known: Known = range && inRange(given.era.version, range) ? given : { pluginNames: given.pluginNames };
  const problems: Problem[] = [];
  const reading = readingInto((problem) => problems.push(problem));
  const keys = scenarioKeys(folder, known);
  if (!isMapping(value) || !Object.keys(value).some((key) => nearMiss(key, Object.keys(keys)))) {
    // Some other program's file is one mistake, and not one for each of its keys.
    reading.refuse('This is not a scenario: it has no ride. Add "ride: { forward: 10s }", or move it elsewhere.');
    return { scenario: {}, problems };
  }

  const { $schema: _, ...scenario } = readKeys(keys, value, reading);
  // While some riders can't be read, no name can be called unknown.
  const checked = problems.some(({ path }) => path[0] === 'riders') ? { ...scenario, rider: undefined } : scenario;
  crossCheck(checked, readableItems(value, scenario, folder, known), known.era, reading.refuse);
  const badName = problems.some(({ path }) => path[0] === 'name');
  // What a hunt wrote is named after the scenario that it came from, and may be run beside it.
  const isNamesake = defaultName.toLowerCase() === scenario.pin?.name.toLowerCase();
  const ownName = isNamesake ? `${defaultName}-found` : defaultName;
  const name = scenario.name ?? (badName ? undefined : reading.read(scenarioName, ownName, 'name'));
  if (scenario.ride) typedForms.set(scenario.ride, { value, folder, expect: scenario.expect ?? [] });
  return { scenario: { name, ...scenario }, problems };
}

function readableItems(
  value: unknown,
  { course, ride, expect }: Partial<Scenario>,
  folder: string,
  known: Known,
): Items {
  const typed = (parent: unknown, key: string): unknown[] => itemsOf(valueUnder(parent, key));
  const whens = (): Items['whens'] => {
    const when = condition(folder, pluginName(known.pluginNames));
    return typed(value, 'expect').map((each) => when.safeParse(valueUnder(each, 'when')).data);
  };
  return {
    boxes:
      course?.blocks ??
      typed(valueUnder(value, 'course'), 'blocks').map((each) => blockBox(known.era).safeParse(each).data),
    steps: ride ?? typed(value, 'ride').map((each) => step.safeParse(each).data),
    whens: expect?.map(({ when }) => when) ?? whens(),
  };
}
