import { isMapping, itemsOf, readKeys, valueUnder } from '../input/collections.js';
import type { Problem } from '../input/mistakes.js';
import { readingInto } from '../input/reader.js';
import { nearMiss } from '../input/words.js';
import type { Scenario } from '../model/index.js';
import { inRange } from '../support/versions.js';
import { crossCheck, type Items } from './cross-checks.js';
import { pluginName } from './plugin-names.js';
import { blockBox } from './schema/blocks.js';
import { condition } from './schema/expectations.js';
import { type Known, scenarioKeys, scenarioName } from './schema/scenario.js';
import { step } from './schema/steps.js';
import { versionRange } from './schema/versions.js';

export interface ScenarioReading {
  /** Whole if there are no problems. */
  scenario: Partial<Scenario>;
  problems: Problem[];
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
  crossCheck(scenario, readableItems(value, scenario, folder, known), known.era, reading.refuse);
  const badName = problems.some(({ path }) => path[0] === 'name');
  const name = scenario.name ?? (badName ? undefined : reading.read(scenarioName, defaultName, 'name'));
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
