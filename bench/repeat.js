// npm run bench:repeat -- --server FILE.jar --accept-eula [OPTIONS OF A RUN] [SCENARIO...]
// Rides a matrix in several ways, and compares every ride's metrics and whole recording with those of the first run.
import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { Worker } from 'node:worker_threads';
import { execaNode } from 'execa';
import { readRecording, readResults } from '../dist/index.js';
import { firstDifference } from '../dist/setup/repeatable.js';

/** Each costs a server's start. */
const RIDES_ALONE = 8;
const command = fileURLToPath(new URL('../bin/wakeline.js', import.meta.url));
const scratch = await mkdtemp(join(tmpdir(), 'wakeline-bench-'));

try {
  const first = await ride('--workers', '2');
  const doubted = first.filter(({ status, repeatable }) => !repeatable || !/passed|failed/.test(status));
  console.log(`Two workers: ${first.length} rides, of which ${doubted.length} have no verdict or are not repeatable.`);
  if (doubted.length > 0) process.exitCode = 3;
  await compare('One worker, and every core kept busy', first, await whileBusy(() => ride('--workers', '1')));
  const alone = [];
  const step = Math.ceil(first.length / RIDES_ALONE);
  for (const { id } of first.filter((_, index) => index % step === 0)) alone.push(...(await ride('--ride', id)));
  await compare('Alone, with --ride', first, alone);
} finally {
  await rm(scratch, { recursive: true });
}

async function ride(...more) {
  const output = await mkdtemp(join(scratch, 'run-'));
  const args = ['run', ...process.argv.slice(2), ...more, '--output', output];
  await execaNode(command, args, { reject: false, stderr: 'inherit' });
  const { rides } = await readResults(output);
  return rides.map((each) => ({ ...each, recording: join(output, each.recording) }));
}

async function whileBusy(work) {
  const spinners = Array.from({ length: availableParallelism() }, () => new Worker('for (;;);', { eval: true }));
  return work().finally(() => Promise.all(spinners.map((spinner) => spinner.terminate())));
}

async function compare(title, first, again) {
  let same = 0;
  for (const other of again) {
    const one = first.find(({ id }) => id === other.id);
    const difference =
      firstDifference(await readRecording(one.recording), await readRecording(other.recording)) ??
      (isDeepStrictEqual([one.status, one.metrics], [other.status, other.metrics]) ? undefined : 'The results differ.');
    if (difference) console.log(`  ${other.id}: ${difference}`);
    else same++;
  }
  console.log(`${title}: ${same} of ${again.length} rides are identical.`);
  if (same < again.length) process.exitCode = 1;
}
