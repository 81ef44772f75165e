// npm run bench:scale
// Rides the shipped matrix once and then ten times over, and compares the time and the peak memory. It needs `ps`.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa, execaNode } from 'execa';
import { readResults } from '../dist/index.js';

const SAMPLE_MS = 500;
const root = fileURLToPath(new URL('..', import.meta.url));

const once = await measure(1);
const tenfold = await measure(10);
const ratio = (key) => (tenfold[key] / once[key]).toFixed(2);
console.log(`Ten times the rides: ${ratio('seconds')} times as long, ${ratio('megabytes')} times the memory.`);

async function measure(repeats) {
  const output = await mkdtemp(join(tmpdir(), 'wakeline-bench-'));
  const args = ['run', '--server', 'embedded', '--repeat-each', `${repeats}`, '--output', output];
  const running = execaNode(join(root, 'bin', 'wakeline.js'), args, { cwd: root, reject: false });
  let megabytes = 0;
  const sampler = setInterval(async () => {
    const now = await residentMegabytes(running.pid);
    megabytes = Math.max(megabytes, now);
  }, SAMPLE_MS);
  const { durationMs, exitCode } = await running;
  clearInterval(sampler);
  const { rides } = await readResults(output).finally(() => rm(output, { recursive: true }));
  const seconds = durationMs / 1000;
  console.log(
    `${rides.length} rides: ${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB at the peak, exit status ${exitCode}.`,
  );
  for (const { id, status, reason } of rides) if (status !== 'passed') console.log(`  ${id}: ${reason}`);
  return { seconds, megabytes };
}

/** Of a process and all below it: the workers and their JVMs. */
async function residentMegabytes(pid) {
  const { stdout } = await execa('ps', ['-A', '-o', 'pid=,ppid=,rss='], { lines: true });
  const table = stdout.map((line) => line.trim().split(/\s+/).map(Number));
  const kilobytes = (id) =>
    table.reduce((sum, [own, parent, rss]) => sum + (own === id ? rss : parent === id ? kilobytes(own) : 0), 0);
  return kilobytes(pid) / 1024;
}
