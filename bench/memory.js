// Samples the resident memory of a command and of all below it: its workers and their JVMs. It needs `ps`.
import { setTimeout as delay } from 'node:timers/promises';
import { execa } from 'execa';

const SAMPLE_MS = 500;

/** Settles when the command has ended. `jvms` is how many were seen. */
export async function peakMegabytes(running) {
  const peak = { all: 0, java: 0 };
  const jvms = new Set();
  const megabytes = (processes) => processes.reduce((sum, { kilobytes }) => sum + kilobytes / 1024, 0);
  while (running.exitCode === null && running.signalCode === null) {
    const all = await processesUnder(running.pid);
    const java = all.filter(({ name }) => name.endsWith('java'));
    for (const { pid } of java) jvms.add(pid);
    peak.all = Math.max(peak.all, megabytes(all));
    peak.java = Math.max(peak.java, megabytes(java));
    await delay(SAMPLE_MS);
  }
  return { ...peak, jvms: jvms.size };
}

async function processesUnder(root) {
  const { stdout } = await execa('ps', ['-A', '-o', 'pid=,ppid=,rss=,comm='], { lines: true });
  const table = stdout
    .map((line) => line.trim().split(/\s+/))
    .map(([pid, parent, kilobytes, ...name]) => ({ pid, parent, kilobytes, name: name.join(' ') }));
  const from = (id) => table.flatMap((each) => (each.pid === id ? [each] : each.parent === id ? from(each.pid) : []));
  return from(`${root}`);
}
