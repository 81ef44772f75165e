// `run --watch`: rides again whenever a file that the run reads has changed, on servers that stay warm.

import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { resolveTyped, statOf } from '../input/paths.js';
import { plainLines } from '../report/terminal-text.js';
import type { RunOptions } from '../run/options.js';
import { type Plan, planRun } from '../run/plan/plan.js';
import { type Run, runnerFor } from '../run/run.js';
import type { RideRunner } from '../run/runner/runner.js';
import { findFiles } from '../scenario/find-files.js';
import { expandStars } from '../scenario/glob.js';
import { isJarPath } from '../scenario/plugin-names.js';
import { loadProject } from '../scenario/project.js';
import type { ServerChoice } from '../servers/choice.js';
import { RunError, UsageError } from '../support/errors.js';
import { whileGettingReady } from './getting-ready.js';
import { rideAndPrint } from './riding.js';

/** Files are looked at, not subscribed to: a build deletes the jar's folder, and may give the new jar another name. */
const LOOK_EVERY_MS = 100;

export async function rideOnEveryChange(
  options: RunOptions & { signal: AbortSignal },
  render: (run: Run) => Promise<string>,
): Promise<void> {
  const { signal } = options;
  let warm: { choice: ServerChoice; runner: RideRunner } | undefined;
  let plan: Plan | undefined;
  try {
    while (!signal.aborted) {
      const patterns = await jarPatterns(options);
      const look = (): Map<string, string> => stampsOf(inputsOf(options, patterns, plan));
      let before = look();
      try {
        plan = await planRun(options);
        // The plan names more files. A change to the others since they were read must not be lost.
        before = new Map([...look(), ...before]);
        const { choice } = plan.settings;
        if (!isDeepStrictEqual(choice, warm?.choice)) {
          await warm?.runner.close();
          warm = undefined;
          warm = { choice, runner: await openRunner(plan, signal) };
        }
        await rideAndPrint(plan, options, render, warm?.runner);
      } catch (error) {
        if (!(error instanceof UsageError || error instanceof RunError)) throw error;
        console.error(plainLines(error.message));
        process.exitCode = error instanceof UsageError ? 2 : 3;
      }
      if (!signal.aborted) console.log('\nWatching the plugins and scenarios. Ctrl-C ends it.\n');
      await changeFrom(before, look, signal);
    }
  } finally {
    await warm?.runner.close();
  }
}

function openRunner(plan: Plan, signal: AbortSignal): Promise<RideRunner> {
  return whileGettingReady(({ onProgress }) => runnerFor(plan, signal, onProgress));
}

/** Ends once the files differ and have come to rest, so that no jar is read while it is being written. */
async function changeFrom<Stamps>(before: Stamps, look: () => Stamps, signal: AbortSignal): Promise<void> {
  for (let last = before; !signal.aborted; ) {
    await delay(LOOK_EVERY_MS);
    const now = look();
    if (!isDeepStrictEqual(now, before) && isDeepStrictEqual(now, last)) return;
    last = now;
  }
}

/** They may match nothing yet. */
async function jarPatterns({ plugins = [] }: RunOptions): Promise<string[]> {
  const project = await loadProject(process.cwd()).catch(() => undefined);
  const named = [...plugins, ...(project?.plugin ?? [])].filter(isJarPath).map((path) => resolveTyped('.', path));
  return [...named, ...(project?.plugins ?? []).flatMap((setup) => [setup.jar ?? [], setup.with].flat())];
}

function inputsOf({ scenarios = [] }: RunOptions, jars: string[], plan: Plan | undefined): string[] {
  const cwd = process.cwd();
  return [
    ...expandStars(resolveTyped(cwd, 'wakeline.*')),
    ...findFiles(
      scenarios.filter((each) => typeof each === 'string'),
      cwd,
    ).files.map(({ file }) => file),
    ...jars.flatMap(expandStars),
    ...(plan?.inputs ?? []),
  ];
}

function stampsOf(paths: string[]): Map<string, string> {
  return new Map(
    paths
      .map((path) => [path, statOf(path)] as const)
      .map(([path, stats]) => [path, `${stats?.size} ${stats?.mtimeMs}`]),
  );
}
