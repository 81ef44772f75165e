// `doctor --repeatable`: only riding twice finds everything that leaves the simulation.
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { printable } from '../input/words.js';
import { inScratchSpace } from '../java/scratch-space.js';
import { type Entry, errorIn, type Recording } from '../model/index.js';
import { counted } from '../report/content/words.js';
import type { RunOptions } from '../run/options.js';
import { type Plan, planRun } from '../run/plan/plan.js';
import { runnerFor } from '../run/run.js';
import { RunError } from '../support/errors.js';

/** By the last of them, a warm server starts from a checkpoint. */
const WARM_ROUNDS = 5;

/** Rides the project's first scenario in a fresh JVM, again in that one, and in another. Throws with the first difference. */
export async function checkRepeatable(options: RunOptions): Promise<string> {
  const whole = await planRun({ ...options, clock: 'simulated', keep: false, workers: 1, repeatEach: 1 });
  const rides = whole.rides.filter(({ scenario }) => scenario === whole.rides[0]?.scenario);
  const rounds = await rideAll({ ...whole, rides }, WARM_ROUNDS);
  const [first = [], warm = []] = [rounds[0], rounds.at(-1)];
  const [second = []] = await rideAll({ ...whole, rides }, 1);
  for (const [index, recording] of first.entries()) {
    const { id, escapes } = recording.header;
    const problem = escapes.join(' ') || errorIn(recording) || firstDifference(recording, second[index] as Recording);
    if (problem) throw new RunError(`${id} does not repeat. ${problem}`);
    const leak = firstDifference(recording, warm[index] as Recording);
    if (leak)
      throw new RunError(`${id} differs on a JVM that has ridden before. Give its set-up isolate: true. ${leak}`);
  }
  return `${rides[0]?.scenario.name} gave the same ${counted(rides.length, 'recording')} in two fresh JVMs and a warm one.`;
}

export function firstDifference(one: Recording, other: Recording): string | undefined {
  const [first, second] = [one.entries.map(withoutWallTime), other.entries.map(withoutWallTime)];
  const index = (first.length < second.length ? second : first).findIndex(
    (_, at) => !isDeepStrictEqual(first[at], second[at]),
  );
  if (index < 0) return undefined;
  const t = Math.min(first[index]?.t ?? Infinity, second[index]?.t ?? Infinity);
  const tell = (entry: Entry | undefined): string => printable(JSON.stringify(entry) ?? 'nothing more');
  return `The first difference is at ${(t / 1000).toFixed(2)} s.\nOne ride had ${tell(first[index])}\nThe other had ${tell(second[index])}`;
}

/** A plugin's processor time is measured, and differs on every ride. */
function withoutWallTime(entry: Entry): Entry {
  return entry.type === 'held' || entry.type === 'alive' ? { ...entry, pluginMs: 0 } : entry;
}

function rideAll(plan: Plan, times: number): Promise<Recording[][]> {
  return inScratchSpace(async ({ folder }) => {
    const runner = await runnerFor(plan);
    const rounds: Recording[][] = [];
    try {
      while (rounds.length < times) {
        const rides = plan.rides.map((ride) => runner.ride({ ride, logFile: join(folder, 'server.log') }));
        rounds.push((await Promise.all(rides)) as Recording[]);
      }
      return rounds;
    } finally {
      await runner.close();
    }
  });
}
