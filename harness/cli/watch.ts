// `run --watch`: rides again whenever a file that the run reads has changed, on servers that stay warm.

import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { execa } from 'execa';
import { resolveTyped } from '../input/paths.js';
import { plainLines } from '../report/terminal-text.js';
import type { RunOptions } from '../run/options.js';
import { type Plan, planRun } from '../run/plan/plan.js';
import { type Run, runnerFor } from '../run/run.js';
import type { RideRunner } from '../run/runner/runner.js';
import { withImports } from '../scenario/code-file.js';
import { findFiles } from '../scenario/find-files.js';
import { expandStars } from '../scenario/glob.js';
import { isJarPath } from '../scenario/plugin-names.js';
import { loadProject } from '../scenario/project.js';
import type { ServerChoice } from '../servers/choice.js';
import { RunError, UsageError } from '../support/errors.js';
import { stampOf } from '../support/files.js';
import { whileGettingReady } from './getting-ready.js';
import { rideAndPrint } from './riding.js';

/** Files are looked at, not subscribed to: a build deletes the jar's folder, and may give the new jar another name. */
const LOOK_EVERY_MS = 100;

/** Node never loads one of these a second time. */
const LOADED_ONCE = /\.([cm]?js|json)$/i;
/** The exit status with which a watch asks the one that started it for a new process. */
const START_AGAIN = 75;

type Watching = RunOptions & { signal: AbortSignal };
type Render = (run: Run) => Promise<string>;
type Stamps = Map<string, string>;

export async function rideOnEveryChange(options: Watching, render: Render): Promise<void> {
  if (!(await watchUntilStale(options, render))) return;
  const isRestarted = process.env.WAKELINE_WATCHING !== undefined;
  const again = {
    stdio: 'inherit',
    reject: false,
    env: { WAKELINE_WATCHING: '1' },
    cancelSignal: options.signal,
    forceKillAfterDelay: false,
  } as const;
  let status: number | undefined = START_AGAIN;
  while (status === START_AGAIN && !isRestarted)
    status = (await execa(process.execPath, process.argv.slice(1), again)).exitCode;
  process.exitCode = status ?? 3;
}

/** Says whether it ended because this process holds an old copy of a scenario's import. */
async function watchUntilStale(options: Watching, render: Render): Promise<boolean> {
  const { signal } = options;
  let warm: { choice: ServerChoice; runner: RideRunner } | undefined;
  let plan: Plan | undefined;
  try {
    while (!signal.aborted) {
      const patterns = await jarPatterns(options);
      const look = (): Promise<Stamps> => stampsOf(inputsOf(options, patterns, plan));
      let before = await look();
      try {
        plan = await planRun(options);
        // The plan names more files. A change to the others since they were read must not be lost.
        before = new Map([...(await look()), ...before]);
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
      const changed = await changeFrom(before, look, signal);
      const imports = [...before.keys()].flatMap((file) => withImports(file).slice(1));
      if (changed.some((file) => LOADED_ONCE.test(file) && imports.includes(file))) return true;
    }
    return false;
  } finally {
    await warm?.runner.close();
  }
}

function openRunner(plan: Plan, signal: AbortSignal): Promise<RideRunner> {
  return whileGettingReady(({ onProgress }) => runnerFor(plan, signal, onProgress));
}

/** Gives the files that differ, once they have come to rest, so that no jar is read while it is being written. */
async function changeFrom(before: Stamps, look: () => Promise<Stamps>, signal: AbortSignal): Promise<string[]> {
  for (let last = before; !signal.aborted; ) {
    await delay(LOOK_EVERY_MS);
    const now = await look();
    const changed = [...new Set([...before.keys(), ...now.keys()])].filter(
      (file) => before.get(file) !== now.get(file),
    );
    if (changed.length > 0 && isDeepStrictEqual(now, last)) return changed;
    last = now;
  }
  return [];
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
    ).files.flatMap(({ file }) => withImports(file)),
    ...jars.flatMap(expandStars),
    ...(plan?.inputs ?? []),
  ];
}

async function stampsOf(paths: string[]): Promise<Stamps> {
  return new Map(await Promise.all(paths.map(async (path) => [path, JSON.stringify(await stampOf(path))] as const)));
}
