import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { likelyProjects } from '../input/paths.js';
import type { Recording, Scenario } from '../model/index.js';
import { loadScenarios, type ScenarioContext } from '../scenario/load.js';
import { withPaths } from '../store/portable.js';
import { UsageError } from '../support/errors.js';

/**
 * Gives a function that puts today's expectations into a recording. `args` choose scenarios as they do for `run`. With
 * none, each scenario is read from where it was ridden from, or else looked for where `run` looks.
 */
export function todaysExpectations(
  args: string[],
  context: ScenarioContext,
  runFolder: string,
): (old: Recording) => Promise<Recording> {
  const loaded = new Map<string, Promise<Scenario[]>>();
  const projects = likelyProjects(context.cwd, runFolder);
  const warned = new Set<string>();
  const load = (from: string[]): Promise<Scenario[]> => {
    const scenarios = loaded.get(JSON.stringify(from)) ?? loadScenarios(from, context);
    loaded.set(JSON.stringify(from), scenarios);
    return scenarios;
  };
  return async ({ header, entries }) => {
    const ridden = header.scenario;
    const today = (await load(args.length > 0 ? args : sourceOf(ridden, projects))).find(
      ({ name }) => name === ridden.name,
    );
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

function sourceOf({ builtin, file }: Scenario, projects: string[]): string[] {
  if (builtin) return ['builtin'];
  const places = file ? projects.map((project) => resolve(project, file)) : [];
  return places.filter((path) => existsSync(path)).slice(0, 1);
}

function courseAndSteps(scenario: Scenario): unknown {
  const { course, start, ride } = withPaths(scenario, (path) => basename(path));
  return JSON.parse(JSON.stringify([course.blocks, course.entities, course.regions, start.at, ride]));
}
