import { crossCheck, type Items } from './cross-checks.js';
import { isMapping, itemsOf, readKeys, valueUnder } from './input/collections.js';
import type { Problem } from './input/mistakes.js';
import { readingInto } from './input/reader.js';
import { nearMiss } from './input/words.js';
import { pluginName } from './plugin-names.js';
import { blockBox } from './schema/blocks.js';
import { condition } from './schema/expectations.js';
import { scenarioKeys, scenarioName } from './schema/scenario.js';
import { step } from './schema/steps.js';
import type { Scenario } from './types.js';

export interface ScenarioReading {
  /** Whole if there are no problems. */
  scenario: Partial<Scenario>;
  problems: Problem[];
}

export function readScenario(
  value: unknown,
  defaultName: string,
  folder: string,
  pluginNames: string[],
): ScenarioReading {
  const problems: Problem[] = [];
  const reading = readingInto((problem) => problems.push(problem));
  const keys = scenarioKeys(folder, pluginNames);
  if (!isMapping(value) || !Object.keys(value).some((key) => nearMiss(key, Object.keys(keys)))) {
    // Some other program's file is one mistake, and not one for each of its keys.
    reading.refuse('This is not a scenario: it has no ride. Add "ride: { forward: 10s }", or move it elsewhere.');
    return { scenario: {}, problems };
  }

  const { $schema: _, ...scenario } = readKeys(keys, value, reading);
  crossCheck(scenario, readableItems(value, scenario, folder, pluginNames), reading.refuse);
  const badName = problems.some(({ path }) => path[0] === 'name');
  const name = scenario.name ?? (badName ? undefined : reading.read(scenarioName, defaultName, 'name'));
  return { scenario: { name, ...scenario }, problems };
}

function readableItems(
  value: unknown,
  { course, ride, expect }: Partial<Scenario>,
  folder: string,
  pluginNames: string[],
): Items {
  const typed = (parent: unknown, key: string): unknown[] => itemsOf(valueUnder(parent, key));
  const whens = (): Items['whens'] => {
    const when = condition(folder, pluginName(pluginNames));
    return typed(value, 'expect').map((each) => when.safeParse(valueUnder(each, 'when')).data);
  };
  return {
    boxes: course?.blocks ?? typed(valueUnder(value, 'course'), 'blocks').map((each) => blockBox.safeParse(each).data),
    steps: ride ?? typed(value, 'ride').map((each) => step.safeParse(each).data),
    whens: expect?.map(({ when }) => when) ?? whens(),
  };
}
