// npm run bench:scale
// Rides the shipped matrix once and then ten times over, and compares the time and the peak memory. It needs `ps`.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execaNode } from 'execa';
import { readResults } from '../dist/index.js';
import { peakMegabytes } from './memory.js';

const root = fileURLToPath(new URL('..', import.meta.url));

const once = await measure(1);
const tenfold = await measure(10);
const ratio = (key) => (tenfold[key] / once[key]).toFixed(2);
console.log(`Ten times the rides: ${ratio('seconds')} times as long, ${ratio('megabytes')} times the memory.`);

async function measure(repeats) {
  const output = await mkdtemp(join(tmpdir(), 'wakeline-bench-'));
  const args = ['run', '--server', 'embedded', '--repeat-each', `${repeats}`, '--output', output];
  const running = execaNode(join(root, 'bin', 'wakeline.js'), args, { cwd: root, reject: false });
  const { all: megabytes } = await peakMegabytes(running);
  const { durationMs, exitCode } = await running;
  const { rides } = await readResults(output).finally(() => rm(output, { recursive: true }));
  const seconds = durationMs / 1000;
  console.log(
    `${rides.length} rides: ${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB at the peak, exit status ${exitCode}.`,
  );
  for (const { id, status, reason } of rides) if (status !== 'passed') console.log(`  ${id}: ${reason}`);
  return { seconds, megabytes };
}
