// A process of its own, the parent of whatever runs in one scratch space. The harness holds its standard input, which
// closes however the harness ends, SIGKILL included. It then leaves nothing behind.
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { createReadStream, createWriteStream, rmSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline, Readable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import type { Exit, Program, ReaperEvent, ReaperOrder } from './scratch-space.js';

const EXIT_WITHIN_MS = 10_000;
const UNDO_WITHIN_MS = 60_000;
/** Output is waited for this long after an exit, since a grandchild may hold the pipes open. */
const DRAIN_MS = 1000;

const folder = process.argv[2] as string;
const running = new Map<ChildProcess, Promise<void>>();
const undoing: Program[] = [];
let ending = false;

process.stdout.on('error', () => {});
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, end);
createInterface({ input: process.stdin }).on('line', obey).on('close', end);

function obey(line: string): void {
  let order: ReaperOrder;
  try {
    order = JSON.parse(line);
  } catch {
    return; // The harness died in the middle of it.
  }
  if ('undo' in order) undoing.push(order.undo);
  else if (!ending) run(order.run);
}

function run({ command, args, env, isSealed, cwd, input, output }: Program): void {
  const child = spawn(command, args, {
    cwd: cwd ?? folder,
    env: isSealed ? env : { ...process.env, ...env },
    stdio: 'pipe',
    // A group of its own, so that a wrapper script's children can be killed too.
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
  // Through a pipe, since a confined program may not be allowed the file. If it stops reading, its exit says why.
  pipeline(input ? createReadStream(input) : Readable.from([]), child.stdin, () => {});
  const unwritten =
    output && new Promise<Error | null>((done) => pipeline(child.stdout, createWriteStream(output), done));
  for (const stream of output ? [child.stderr] : [child.stdout, child.stderr])
    createInterface({ input: stream }).on('line', (line) => tell({ line }));
  const ended = new Promise<Exit>((resolve) => {
    const exited = (code: number | null, signal: string | null): void =>
      resolve({ ok: code === 0, how: signal ? `was killed by ${signal}` : `exited with code ${code}` });
    child.on('error', (error) => resolve({ ok: false, how: `could not be started (${error.message})` }));
    child.on('exit', (code, signal) => setTimeout(exited, DRAIN_MS, code, signal));
    child.on('close', exited);
  });
  running.set(
    child,
    ended.then(async (exit) => {
      kill(child);
      const error = await unwritten;
      running.delete(child);
      tell(error && exit.ok ? { ok: false, how: `could not write ${output} (${error.message})` } : exit);
    }),
  );
}

async function end(): Promise<void> {
  if (ending) return;
  ending = true;
  for (const child of running.keys()) kill(child);
  await Promise.race([Promise.all(running.values()), delay(EXIT_WITHIN_MS)]);
  for (const { command, args, env, cwd } of undoing) {
    const options = { cwd, env: { ...process.env, ...env }, timeout: UNDO_WITHIN_MS, windowsHide: true };
    spawnSync(command, args, { ...options, stdio: 'ignore' });
  }
  // Windows holds a dead process's files for a moment.
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  process.exit(0);
}

function kill(child: ChildProcess): void {
  if (child.pid === undefined) return;
  try {
    if (process.platform !== 'win32') process.kill(-child.pid, 'SIGKILL');
    else if (child.exitCode === null)
      spawnSync('taskkill', ['/pid', `${child.pid}`, '/t', '/f'], { windowsHide: true });
  } catch {
    // It has gone already.
  }
}

function tell(event: ReaperEvent): void {
  process.stdout.write(`${JSON.stringify(event)}\n`);
}
