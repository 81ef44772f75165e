// A temporary folder and the programs that run in it. Neither outlives the harness unless it is kept: reaper.ts sees to that.
import { randomBytes } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { execa } from 'execa';
import { messageOf, RunError } from '../support/errors.js';
import { builtScript } from '../support/paths.js';
import { JAVA_LOCALE } from './jdk.js';

export interface Program {
  command: string;
  args: string[];
  /** On top of the harness's own, unless it is sealed. */
  env?: Record<string, string>;
  isSealed?: boolean;
  /** Default: the scratch space's folder. */
  cwd?: string;
  /** A file that is its standard input. */
  input?: string;
  /** A file that takes its standard output, which then does not come as lines. */
  output?: string;
}

export interface Exit {
  ok: boolean;
  /** Such as `exited with code 1`. */
  how: string;
}

export interface Keeping {
  /** A file that is removed when the space ends. */
  record: string;
  /** It ends if no harness has taken it over in this time. */
  idleMs: number;
}

export type ReaperOrder = { run: Program } | { undo: Program } | { keep: Keeping & { door: string } };
export type ReaperEvent = Exit | { line: string } | { kept: number };

export class ScratchSpace {
  readonly folder: string;
  readonly #orders: Writable;
  readonly #gone: Promise<Exit>;
  readonly #letGo: () => void;
  #listener: ((event: Exit | { line: string }) => void) | undefined;
  #onKept = (_pid: number): void => {};

  /** With the folder of one that was kept, it takes that one over. */
  constructor(kept?: string) {
    this.folder = kept ?? resolve(tmpdir(), `wakeline-${randomBytes(6).toString('hex')}`);
    const { orders, events, gone, letGo } = kept ? callReaper(kept) : startReaper(this.folder);
    this.#orders = orders.on('error', () => {});
    this.#gone = gone;
    this.#letGo = letGo;
    createInterface({ input: events })
      .on('error', () => {})
      .on('line', (line) => {
        // The reaper's last line may be cut short by its exit.
        const event: ReaperEvent | undefined = line.endsWith('}') ? JSON.parse(line) : undefined;
        if (event && 'kept' in event) this.#onKept(event.kept);
        else if (event) this.#listener?.(event);
      });
    try {
      if (!kept) mkdirSync(this.folder, { mode: 0o700 });
    } catch (error) {
      this.#orders.end();
      throw new RunError(`Could not make a temporary folder: ${messageOf(error)}.`, { cause: error });
    }
  }

  /** One program at a time. Both of its outputs come as lines. */
  run(program: Program, onLine: (line: string) => void): Promise<Exit> {
    this.#send({ run: program });
    return this.follow(onLine);
  }

  /** The program that is running. */
  follow(onLine: (line: string) => void): Promise<Exit> {
    const exit = new Promise<Exit>((resolve) => {
      this.#listener = (event) => ('line' in event ? onLine(event.line) : resolve(event));
    });
    return Promise.race([exit, this.#gone]);
  }

  /** Leaves its program running, for another harness to take over. Gives its process id. */
  async keep(keeping: Keeping): Promise<number> {
    this.#send({ keep: { ...keeping, door: doorOf(this.folder) } });
    const kept = await Promise.race([new Promise<number>((resolve) => (this.#onKept = resolve)), this.#gone]);
    if (typeof kept !== 'number') throw new RunError(`The server ${kept.how}.`);
    this.#letGo();
    return kept;
  }

  /** For a program that should end by itself. If it does not, the scratch space is closed. */
  async runToEnd(
    program: Program,
    withinMs: number,
    onLine?: (line: string) => void,
  ): Promise<Exit & { lines: string[] }> {
    const lines: string[] = [];
    let timedOut = false;
    const timer = setTimeout(() => {
      timedOut = true;
      this.#orders.end();
    }, withinMs);
    const exit = await this.run(program, (line) => {
      lines.push(line);
      onLine?.(line);
    });
    clearTimeout(timer);
    return { ok: exit.ok, how: timedOut ? `did not finish within ${withinMs / 1000} s` : exit.how, lines };
  }

  /** Runs at the very end, to remove what killing a process does not. */
  undoWith(program: Program): void {
    this.#send({ undo: program });
  }

  /** Kills what runs, and removes the folder. May be called again. */
  async close(): Promise<void> {
    this.#orders.end();
    await this.#gone;
    // The reaper may have been killed, or the harness may have gone on filling the folder.
    await rm(this.folder, { recursive: true, force: true, maxRetries: 10 });
  }

  #send(order: ReaperOrder): void {
    if (this.#orders.writable) this.#orders.write(`${JSON.stringify(order)}\n`);
  }
}

interface Reaper {
  orders: Writable;
  events: Readable;
  gone: Promise<Exit>;
  /** This process can then end before it. */
  letGo(): void;
}

function startReaper(folder: string): Reaper {
  // Detached, so that Ctrl-C reaches the harness alone, which then decides when its servers stop.
  const reaper = execa(process.execPath, [builtScript('java', 'reaper.js'), folder], {
    detached: true,
    cleanup: false,
    reject: false,
    buffer: { stdout: false },
    stdin: 'pipe',
    env: JAVA_LOCALE,
  });
  return {
    orders: reaper.stdin,
    events: reaper.stdout,
    gone: reaper.then(({ failed, stderr, shortMessage }) => goneBy(failed ? stderr || shortMessage : undefined)),
    letGo() {
      for (const stream of [reaper.stdin, reaper.stdout, reaper.stderr]) stream.destroy();
      reaper.unref();
    },
  };
}

function callReaper(folder: string): Reaper {
  const socket = connect(doorOf(folder));
  const gone = new Promise<Exit>((resolve) => {
    socket.on('error', ({ message }) => resolve(goneBy(message))).on('close', () => resolve(goneBy()));
  });
  return { orders: socket, events: socket, gone, letGo: () => socket.destroy() };
}

function goneBy(failure?: string): Exit {
  return { ok: false, how: failure ? `lost the process that watches over it (${failure})` : 'was stopped' };
}

/** Only the folder's owner can open it. */
function doorOf(folder: string): string {
  return process.platform === 'win32' ? `\\\\.\\pipe\\${basename(folder)}` : join(folder, 'door');
}

/** `signal` kills whatever the work has started. */
export async function inScratchSpace<Result>(
  work: (place: ScratchSpace) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  signal?.throwIfAborted();
  const place = new ScratchSpace();
  const interrupt = (): void => void place.close().catch(() => {});
  signal?.addEventListener('abort', interrupt);
  try {
    return await work(place);
  } finally {
    signal?.removeEventListener('abort', interrupt);
    await place.close();
  }
}
