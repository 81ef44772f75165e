// Each option of a run: the caller's word first, then the environment, then the project file.

import { resolve } from 'node:path';
import { serverText } from '../input/server-word.js';
import type { Project } from '../scenario/project-types.js';
import { capabilitiesOf, chooseServer, type ServerChoice } from '../servers/choice.js';
import { portablePath } from '../store/portable.js';
import type { RunOptions } from './options.js';
import type { MatrixOptions } from './plan/matrix.js';
import { wordsFor } from './plan/objects.js';
import { repeatOf } from './plan/ride-id.js';

/** Where rides don't repeat, fewer than this many repeats can't tell a difference from noise. */
const REPEATS_TO_COMPARE = 3;

export interface Settings extends MatrixOptions {
  choice: ServerChoice;
  workers: number;
  output?: string;
  baseline?: string;
  against?: string;
}

export async function settingsOf(options: RunOptions, project: Project, cwd: string): Promise<Settings> {
  const choice = await chooseServer(options, project, cwd);
  const { repeatable, workers, info } = capabilitiesOf(choice);
  const against = options.against ?? project.against;
  const baseline = options.baseline ?? project.baseline;
  const repeats = options.repeatEach ?? project.repeatEach ?? (against && !repeatable ? REPEATS_TO_COMPARE : 1);
  return {
    choice,
    version: info.version,
    tps: options.tps ?? project.tps,
    latencyMs: options.latencyMs ?? project.latencyMs,
    seed: options.seed ?? project.seed ?? 1,
    repeatEach: options.ride === undefined ? repeats : repeatOf(options.ride),
    // A debugger follows one server.
    workers: choice.debugPort === undefined ? (options.workers ?? project.workers ?? workers) : 1,
    output: options.output ?? project.output,
    baseline: baseline && resolve(cwd, baseline),
    // One ride has nothing to be compared with, whatever the project file says.
    against: options.ride === undefined ? against : options.against,
  };
}

/** The words of a command that plans the same rides again. */
export function commandOf(options: RunOptions, { choice, tps, latencyMs, seed }: Settings, cwd: string): string[] {
  const inScript = process.env.npm_lifecycle_event === 'scenarios';
  const portable = (word: string): string => portablePath(word, cwd);
  const flag = (name: string, value: string | undefined): string[] => (value === undefined ? [] : [name, value]);
  return [
    ...(inScript ? ['npm', 'run', 'scenarios', '--'] : ['npx', 'wakeline', 'run']),
    ...(options.scenarios ?? []).map((each) => (typeof each === 'string' ? portable(each) : each)).flatMap(wordsFor),
    ...flag('--server', portable(serverText(choice.server))),
    ...flag('--java', options.java && portable(options.java)),
    ...flag('--clock', options.clock),
    ...flag('--plugin', options.plugins?.map(portable).join(',')),
    ...flag('--tps', tps?.join(',')),
    ...flag('--latency', latencyMs?.map((ms) => `${ms}ms`).join(',')),
    ...flag('--seed', seed === 1 ? undefined : String(seed)),
  ];
}
