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

/** Rides the project's first scenario in two fresh JVMs. Throws with the first difference. */
export async function checkRepeatable(options: RunOptions): Promise<string> {
  const whole = await planRun({ ...options, clock: 'simulated', workers: 1, repeatEach: 1 });
  const rides = whole.rides.filter(({ scenario }) => scenario === whole.rides[0]?.scenario);
  const [first, second] = [await rideAll({ ...whole, rides }), await rideAll({ ...whole, rides })];
  for (const [index, recording] of first.entries()) {
    const { id, escapes } = recording.header;
    const problem = escapes.join(' ') || errorIn(recording) || firstDifference(recording, second[index] as Recording);
    if (problem) throw new RunError(`${id} does not repeat. ${problem}`);
  }
  return `${rides[0]?.scenario.name} gave the same ${counted(rides.length, 'recording')} in two fresh JVMs.`;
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
  return entry.type === 'held' ? { ...entry, pluginMs: 0 } : entry;
}

function rideAll(plan: Plan): Promise<Recording[]> {
  return inScratchSpace(async ({ folder }) => {
    const runner = await runnerFor(plan);
    try {
      const rides = plan.rides.map((ride) => runner.ride({ ride, logFile: join(folder, 'server.log') }));
      return (await Promise.all(rides)) as Recording[];
    } finally {
      await runner.close();
    }
  });
}
