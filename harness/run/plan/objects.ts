// Scenarios that are given as objects, and the commands that ride them again.
import { relative } from 'node:path';
import { parse } from 'yaml';
import { codeOf, type PlannedRide } from '../../model/index.js';
import { plainData } from '../../scenario/code-file.js';
import type { ScenarioInput } from '../../scenario/load.js';
import { messageOf, UsageError } from '../../support/errors.js';

/** An argument in braces is a whole scenario, as JSON or on one line of YAML. */
export function objectOrWord(given: string | ScenarioInput): string | ScenarioInput {
  if (typeof given !== 'string' || !/^\s*\{.*:.*\}\s*$/s.test(given)) return given;
  try {
    return parse(given, { schema: 'failsafe', customTags: ['null'], prettyErrors: false });
  } catch (error) {
    throw new UsageError(`The scenario in braces is not valid YAML or JSON: ${messageOf(error)}.`);
  }
}

/** The argument that stands for it. A function can be no part of one. */
export function wordsFor(given: string | ScenarioInput): string[] {
  if (typeof given === 'string') return [given];
  const functions: unknown[] = [];
  const data = plainData(given, (run) => ({ number: functions.push(run) }));
  return functions.length > 0 ? [] : [JSON.stringify(data)];
}

/** Its code is a function of the running program's, which no other process has. */
export function hasOwnFunction({ scenario, plugin }: PlannedRide): boolean {
  return codeOf(scenario, plugin).some((step) => 'run' in step);
}

/** The command that started this program. */
export function programCommand(): string[] {
  const [, script = '', ...args] = process.argv;
  return process.env.VITEST ? ['npx', 'vitest', 'run'] : ['node', ...process.execArgv, relative('.', script), ...args];
}
