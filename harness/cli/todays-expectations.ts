import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Recording, Scenario } from '../model/index.js';
import { loadScenarios, type ScenarioContext } from '../scenario/load.js';
import { UsageError } from '../support/errors.js';

/**
 * Gives a function that puts today's expectations into a recording. `args` choose scenarios as they do for `run`. With
 * none, each scenario is read from where it was ridden from, or else looked for where `run` looks.
 */
export function todaysExpectations(args: string[], context: ScenarioContext): (old: Recording) => Promise<Recording> {
  const loaded = new Map<string, Promise<Scenario[]>>();
  const warned = new Set<string>();
  const load = (from: string[]): Promise<Scenario[]> => {
    const scenarios = loaded.get(JSON.stringify(from)) ?? loadScenarios(from, context);
    loaded.set(JSON.stringify(from), scenarios);
    return scenarios;
  };
  return async ({ header, entries }) => {
    const ridden = header.scenario;
    const today = (await load(args.length > 0 ? args : sourceOf(ridden))).find(({ name }) => name === ridden.name);
    if (!today) {
      throw new UsageError(
        `The run has the scenario "${ridden.name}", and today's files don't. Name its file after --scenarios.`,
      );
    }
    if (!warned.has(ridden.name) && !isDeepStrictEqual(courseAndSteps(today), courseAndSteps(ridden))) {
      console.error(`The course or the steps of "${ridden.name}" have changed. Only its expectations are today's.`);
    }
    warned.add(ridden.name);
    return { header: { ...header, scenario: { ...ridden, expect: today.expect, builtin: today.builtin } }, entries };
  };
}

function sourceOf({ builtin, file }: Scenario): string[] {
  if (builtin) return ['builtin'];
  return file && existsSync(file) ? [file] : [];
}

function courseAndSteps({ course, start, ride }: Scenario): unknown {
  return JSON.parse(JSON.stringify([course.blocks, course.entities, course.regions, start.at, ride]));
}
