import { crossCheck } from './cross-checks.js';
import { readKeys } from './input/collections.js';
import type { Problem } from './input/mistakes.js';
import { readingInto } from './input/reader.js';
import { scenarioKeys, scenarioName } from './schema/scenario.js';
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
  const { $schema: _, ...scenario } = readKeys(scenarioKeys(folder, pluginNames), value, reading);
  crossCheck(scenario, reading.refuse);
  const badName = problems.some(({ path }) => path[0] === 'name');
  const name = scenario.name ?? (badName ? undefined : reading.read(scenarioName, defaultName, 'name'));
  return { scenario: { name, ...scenario }, problems };
}
