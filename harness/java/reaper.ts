// A process of its own, the parent of whatever runs in one scratch space. The harness holds its standard input, which
// closes however the harness ends, SIGKILL included. It then leaves nothing behind. One that is kept waits for
// another harness to call, whose connection takes the place of that input.
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { createReadStream, createWriteStream, rmSync } from 'node:fs';
import { createServer, type Server } from 'node:net';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline, Readable, type Writable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import type { Exit, Keeping, Program, ReaperEvent, ReaperOrder } from './scratch-space.js';

const EXIT_WITHIN_MS = 10_000;
const UNDO_WITHIN_MS = 60_000;
/** Output is waited for this long after an exit, since a grandchild may hold the pipes open. */
const DRAIN_MS = 1000;

const folder = process.argv[2] as string;
const running = new Map<ChildProcess, Promise<void>>();
const undoing: Program[] = [];
let ending = false;
/** Absent while it is kept. */
let harness: { orders: Readable; events: Writable } | undefined;
let kept: (Keeping & { door: Server; timer?: NodeJS.Timeout }) | undefined;

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, end);
serve(process.stdin, process.stdout);

function serve(orders: Readable, events: Writable): void {
  const own = { orders, events: events.on('error', () => {}) };
  const onClose = (): void => void (harness === own && end());
  harness = own;
  createInterface({ input: orders }).on('line', obey).on('close', onClose).on('error', onClose);
}

function keep({ door, ...keeping }: Keeping & { door: string }): void {
  const events = harness?.events;
  const confirm = (): void => void events?.write(`${JSON.stringify({ kept: [...running.keys()][0]?.pid })}\n`);
  const onCall = (caller: Readable & Writable): void => {
    if (harness || ending) return void caller.destroy();
    clearTimeout(kept?.timer);
    serve(caller, caller);
  };
  if (running.size === 0) return void end();
  harness = undefined;
  if (kept) confirm();
  const server = kept?.door ?? createServer({ allowHalfOpen: true }, onCall).on('error', end).listen(door, confirm);
  kept = { ...keeping, door: server, timer: setTimeout(end, keeping.idleMs) };
  // It must not hold on to the folder that the command was typed in.
  process.chdir(dirname(folder));
}

function obey(line: string): void {
  let order: ReaperOrder;
  try {
    order = JSON.parse(line);
  } catch {
    return; // The harness died in the middle of it.
  }
  if ('undo' in order) undoing.push(order.undo);
  else if ('keep' in order) keep(order.keep);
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
      if (!harness) void end();
    }),
  );
}

async function end(): Promise<void> {
  if (ending) return;
  ending = true;
  if (kept) rmSync(kept.record, { force: true });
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
  harness?.events.write(`${JSON.stringify(event)}\n`);
}
