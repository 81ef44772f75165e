// A worker and its JVM take turns, hundreds of times in a ride. Each turn is cheaper if both stay on one core.
// That takes Linux's `taskset`. Without it they run wherever the system puts them.
import { readFile } from 'node:fs/promises';
import { execa } from 'execa';

/** Those that a process may run on. None where that is not known. */
export async function coresOf(pid: number): Promise<number[]> {
  const status = await readFile(`/proc/${pid}/status`, 'utf8').catch(() => '');
  const ranges = /^Cpus_allowed_list:\s*(.+)$/m.exec(status)?.[1]?.split(',') ?? [];
  return ranges.flatMap((range) => {
    const [first = 0, last = first] = range.split('-').map(Number);
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
}

/** For all of a process's threads, and for what it starts from then on. */
export async function confine(pid: number, cores: number[]): Promise<void> {
  if (`${await coresOf(pid)}` === `${cores}`) return;
  await execa('taskset', ['--all-tasks', '--cpu-list', '--pid', cores.join(), `${pid}`], { reject: false });
}

/** Gives each process a core, unless a core would be left over: that one may be the only one that is free. */
export async function shareOutCores(pids: number[]): Promise<void> {
  const cores = await coresOf(process.pid);
  if (cores.length !== pids.length) return;
  await Promise.all(pids.map((pid, index) => confine(pid, cores.slice(index, index + 1))));
}
