// JVMs that outlive the command that started them. Each has a record in a folder that only its owner can read.
import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, stat, unlink } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pid } from 'node:process';
import { ScratchSpace } from '../../java/scratch-space.js';
import { confine, coresOf } from '../../support/cores.js';
import { writeAtomically } from '../../support/files.js';
import { cacheFolder } from '../../support/paths.js';
import type { Host } from '../real/host.js';
import type { KeptProcess, NewProcess } from '../real/server-process.js';
import { SimulatedLink } from './link.js';
import { type Fitness, fits, type Wanted, WarmJvm } from './warm-jvm.js';

const IDLE_MS = 10 * 60_000;
/** Each may hold 2 GB. Beyond so many, those that have waited longest are stopped. */
const MOST_KEPT = 8;

interface Kept extends KeptProcess {
  /** The record's own path. */
  file: string;
  keptAs: string;
  fitness: Fitness;
}

/** One that can't be kept is stopped. */
export async function keepJvm(jvm: WarmJvm, { keptAs }: Host): Promise<void> {
  if (keptAs === undefined || !jvm.process.isUp) return;
  const file = join(keptFolder(), `${Date.now()}-${randomUUID()}.json`);
  try {
    await mkdir(keptFolder(), { recursive: true, mode: 0o700 });
    const process = await jvm.process.keep(() => jvm.leave(), { record: file, idleMs: IDLE_MS });
    await writeAtomically(file, JSON.stringify({ ...process, keptAs, fitness: jvm.fitness }));
    await stop((await allKept()).slice(MOST_KEPT));
  } catch {
    await jvm.process.stop();
  }
}

/** One that fits, and is alive. `onUnfit` hears what a plugin has left behind in one. */
export async function takeKeptJvm(
  wanted: Wanted,
  { keptAs }: Host,
  newProcess: NewProcess,
  onUnfit: (leftover: string) => void,
): Promise<WarmJvm | undefined> {
  if (keptAs === undefined) return undefined;
  const fitting = (await allKept()).filter((each) => each.keptAs === keptAs && fits(each.fitness, wanted));
  // One that has run no plugin is of use to any other.
  for (const kept of fitting.sort((a, b) => b.fitness.usersPlugins.length - a.fitness.usersPlugins.length)) {
    if (!(await claim(kept))) continue;
    const process = newProcess(wanted.plan.logFile, kept);
    const link = process.takeOver(kept, SimulatedLink);
    const reset = await process.guard(link.takeOver()).catch(() => undefined);
    if (reset && !reset.leftover) {
      // It may still be confined to the core of its last worker.
      await confine(kept.pid, await coresOf(pid));
      return new WarmJvm(process, kept.fitness, link);
    }
    if (reset?.leftover) onUnfit(reset.leftover);
    await process.stop();
  }
  return undefined;
}

/** Gives how many there were. One that a command is using is no longer among them. */
export async function stopKeptJvms(): Promise<number> {
  return stop(await allKept());
}

async function stop(all: Kept[]): Promise<number> {
  const stopping = all.map(
    async (kept) => (await claim(kept)) && new ScratchSpace(kept.place).close().then(() => true),
  );
  return (await Promise.all(stopping)).filter(Boolean).length;
}

/** Only one of two commands can remove its record. After a restart of the machine, its folder may be somebody else's. */
async function claim({ file, place }: Kept): Promise<boolean> {
  try {
    await unlink(file);
    const { uid } = await stat(place);
    return uid === (process.getuid?.() ?? uid);
  } catch {
    return false;
  }
}

/** The newest first. */
async function allKept(): Promise<Kept[]> {
  const names = (await readdir(keptFolder()).catch(() => [])).filter((name) => name.endsWith('.json'));
  const records = names
    .sort()
    .reverse()
    .map(async (name) => {
      const file = join(keptFolder(), name);
      return { ...JSON.parse(await readFile(file, 'utf8')), file } as Kept;
    });
  return (await Promise.allSettled(records)).flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []));
}

function keptFolder(): string {
  return resolve(cacheFolder(), 'kept');
}
