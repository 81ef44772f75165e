// Keeps two runs out of one folder. A run that was killed leaves its lock behind, and the next takes it over.
import { readFile, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { UsageError } from '../support/errors.js';
import { LOCK_FILE } from './names.js';

const RENEW_EVERY_MS = 5000;
/** A process's number says nothing on another machine, and is given out again on this one. */
const STALE_AFTER_MS = 120_000;

export type Unlock = () => Promise<void>;

export async function lockFolder(folder: string): Promise<Unlock> {
  const path = join(folder, LOCK_FILE);
  while (!(await create(path))) {
    const holder = await holderOf(path);
    if (holder) {
      throw new UsageError(
        `Another run of Wakeline (${holder}) is writing to ${folder}. Wait for it to end, or choose another --output.`,
      );
    }
    await rm(path, { force: true });
  }
  const renewal = setInterval(() => utimes(path, new Date(), new Date()).catch(() => {}), RENEW_EVERY_MS).unref();
  return () => {
    clearInterval(renewal);
    return rm(path, { force: true });
  };
}

async function create(path: string): Promise<boolean> {
  try {
    await writeFile(path, `${process.pid} ${hostname()}`, { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

/** Words for whoever holds the lock, if they may still be running. */
async function holderOf(path: string): Promise<string | undefined> {
  const [stats, text] = await Promise.all([stat(path), readFile(path, 'utf8')]).catch(() => []);
  if (!stats || Date.now() - stats.mtimeMs > STALE_AFTER_MS) return undefined;
  const [, pid, host] = /^(\d+) (.*)$/.exec(text ?? '') ?? [];
  if (!pid) return 'just starting';
  if (host !== hostname()) return `process ${pid} on ${host}`;
  return isRunning(Number(pid)) ? `process ${pid}` : undefined;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
