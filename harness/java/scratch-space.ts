// A temporary folder and the programs that run in it. Neither outlives the harness: reaper.ts sees to that.
import { randomBytes } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Writable } from 'node:stream';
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

export type ReaperOrder = { run: Program } | { undo: Program };
export type ReaperEvent = Exit | { line: string };

export class ScratchSpace {
  readonly folder: string = resolve(tmpdir(), `wakeline-${randomBytes(6).toString('hex')}`);
  readonly #orders: Writable;
  readonly #gone: Promise<Exit>;
  #listener: ((event: ReaperEvent) => void) | undefined;

  constructor() {
    // Detached, so that Ctrl-C reaches the harness alone, which then decides when its servers stop.
    const reaper = execa(process.execPath, [builtScript('java', 'reaper.js'), this.folder], {
      detached: true,
      cleanup: false,
      reject: false,
      buffer: { stdout: false },
      stdin: 'pipe',
      env: JAVA_LOCALE,
    });
    this.#orders = reaper.stdin.on('error', () => {});
    createInterface({ input: reaper.stdout }).on('line', (line) => {
      // The reaper's last line may be cut short by its exit.
      if (line.endsWith('}')) this.#listener?.(JSON.parse(line));
    });
    this.#gone = reaper.then(({ failed, stderr, shortMessage }) => ({
      ok: false,
      how: failed ? `lost the process that watches over it (${stderr || shortMessage})` : 'was stopped',
    }));
    try {
      mkdirSync(this.folder, { mode: 0o700 });
    } catch (error) {
      this.#orders.end();
      throw new RunError(`Could not make a temporary folder: ${messageOf(error)}.`, { cause: error });
    }
  }

  /** One program at a time. Both of its outputs come as lines. */
  run(program: Program, onLine: (line: string) => void): Promise<Exit> {
    const exit = new Promise<Exit>((resolve) => {
      this.#listener = (event) => ('line' in event ? onLine(event.line) : resolve(event));
    });
    this.#send({ run: program });
    return Promise.race([exit, this.#gone]);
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
