// Rides batches in this process, in waves: starting a server or logging in makes the clocks of running rides late, so
// every berth is made ready before any rides, and all have finished before anything is judged or written.
import { traitsOf } from '../servers/choice.js';
import { Berth } from './berth.js';
import type { Job } from './job.js';
import { keep } from './keep.js';
import { type Batch, planBatches } from './plan/batches.js';

/** A server is used again for a batch at least this share as long as the longest that waits. */
const WORTH_REUSING = 0.7;

/** An inconclusive ride is tried once more, with half the lanes and half the servers. */
export async function rideInWaves(job: Job): Promise<void> {
  const batches = planBatches(job.rides, traitsOf(job.choice).lanes);
  const doubts = await ridePass(job, batches, job.workers, new Map());
  const again = batches.filter(({ rides }) => rides.some(({ identity }) => doubts.has(identity.id)));
  const retries = again.flatMap(({ rides }) =>
    planBatches(
      rides.filter(({ identity }) => doubts.has(identity.id)),
      Math.ceil(rides.length / 2),
    ),
  );
  await ridePass(job, retries, Math.ceil(job.workers / 2), doubts);
}

/** Returns why each inconclusive ride was so. */
async function ridePass(
  job: Job,
  batches: Batch[],
  workers: number,
  retried: Map<string, string>,
): Promise<Map<string, string>> {
  const { launcher, folder, signal } = job;
  const { info, simulated } = traitsOf(job.choice);
  const waiting = [...batches];
  const berths = waiting.slice(0, workers).map(() => new Berth({ launcher, folder, info, reuses: !simulated }));
  const doubts = new Map<string, string>();
  const abandon = (): void => {
    for (const berth of berths) berth.abandon();
  };
  signal.addEventListener('abort', abandon);
  try {
    while (waiting.length > 0 && !signal.aborted) {
      const wave = deal(waiting, berths);
      await Promise.all(
        berths.map((berth) => (wave.has(berth) ? berth.prepare(wave.get(berth) as Batch) : berth.vacate())),
      );
      if (signal.aborted) abandon();
      await Promise.all(berths.map((berth) => berth.ride()));
      for (const recording of berths.flatMap((berth) => berth.recordings())) {
        recording.header.retried = retried.get(recording.header.id);
        const cutShort =
          signal.aborted && recording.entries.some((entry) => entry.type === 'fault' && entry.fault === 'error');
        if (cutShort) continue;
        const finished = await keep(recording, folder);
        const { id, status, reason = '' } = finished.result;
        if (status === 'inconclusive') doubts.set(id, reason);
        job.onFinished(finished);
      }
      await Promise.all(berths.map((berth) => berth.clear()));
    }
  } finally {
    signal.removeEventListener('abort', abandon);
    await Promise.all(berths.map((berth) => berth.vacate()));
  }
  return doubts;
}

/** Takes a batch off `waiting` for each berth: one that its server can take if there is a fitting one, or else the next. */
function deal(waiting: Batch[], berths: Berth[]): Map<Berth, Batch> {
  const wave = new Map<Berth, Batch>();
  const longest = waiting[0]?.ms ?? 0;
  for (const berth of berths) {
    const fits = ({ serverKey, ms }: Batch): boolean =>
      serverKey !== null && serverKey === berth.serverKey && ms >= longest * WORTH_REUSING;
    const index = waiting.findIndex(fits);
    if (index >= 0) wave.set(berth, waiting.splice(index, 1)[0] as Batch);
  }
  for (const berth of berths) {
    const next = wave.has(berth) ? undefined : waiting.shift();
    if (next) wave.set(berth, next);
  }
  return wave;
}
