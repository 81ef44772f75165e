// A server's output: written to its file, passed on, and searched for the replies to console commands.
import { EventEmitter } from 'node:events';
import { closeSync, mkdirSync, openSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { MAX_REPLY_LINES } from '../../model/index.js';
import { messageOf, RunError } from '../../support/errors.js';

const SHOWN_LINES = 25;
const KEPT_LINES = 2000;
const PREFIX = /^\[\d\d:\d\d:\d\d(?: \w+|\] \[[^\]]*\/\w+)\]: ?/;
/** The probe's Console writes these around a reply. */
const MARK = /\[WakelineProbe\] reply (\d+) (begins|ends)$/;
const REFUSED_PLUGIN = /Could not load|Ambiguous plugin|Error (loading|occurred while enabling)/;
/** The agent's Refusals writes it. */
const REFUSAL = /\[WakelineAgent\] Refused <([^>]*)>/;

export class ServerLog extends EventEmitter<{ line: [string]; refusal: [string]; failure: [RunError] }> {
  /** The latest lines. */
  readonly lines: string[] = [];
  #path = '';
  readonly #awaited = new Map<number, (lines: string[]) => void>();
  #file: number | undefined;
  #reply: string[] | undefined;
  #replies = 0;

  constructor(path: string) {
    super();
    this.continueIn(path);
  }

  /** A warm server's lines go to the file of the ride that is on it. */
  continueIn(path: string): void {
    this.close();
    this.#path = path;
    this.#replies = 0;
    this.#awaited.clear();
    try {
      mkdirSync(dirname(path), { recursive: true });
      this.#file = openSync(path, 'a');
    } catch (error) {
      throw this.#writeError(error);
    }
  }

  add(raw: string): void {
    const line = stripVTControlCharacters(raw).replace(/§[\da-fk-or]/gi, '');
    if (line === '') return;
    const mark = MARK.exec(line);
    if (mark) {
      this.#awaitedMark(Number(mark[1]), mark[2] === 'ends');
      return;
    }
    const refused = REFUSAL.exec(line)?.[1];
    if (refused !== undefined) this.emit('refusal', refused);
    else if (this.#reply && this.#reply.length < MAX_REPLY_LINES) this.#reply.push(line.replace(PREFIX, ''));
    if (this.lines.push(line) > KEPT_LINES) this.lines.shift();
    try {
      if (this.#file !== undefined) writeSync(this.#file, `${line}\n`);
    } catch (error) {
      this.close();
      this.emit('failure', this.#writeError(error));
    }
    this.emit('line', line);
  }

  /** `id` goes to the probe with the command. */
  expectReply(): { id: number; lines: Promise<string[]> } {
    const id = ++this.#replies;
    return { id, lines: new Promise((resolve) => this.#awaited.set(id, resolve)) };
  }

  /** Why the server refused a plugin: the lines of its exception, less the stack frames. */
  causesAbout(...names: string[]): string[] {
    const from = this.lines.findLastIndex(
      (line) => REFUSED_PLUGIN.test(line) && names.some((name) => line.includes(name)),
    );
    if (from === -1) return [];
    const rest = this.lines.slice(from + 1);
    const next = rest.findIndex((line) => PREFIX.test(line));
    return rest.slice(0, next === -1 ? undefined : next).filter((line) => /^\S/.test(line));
  }

  close(): void {
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = undefined;
  }

  #awaitedMark(id: number, ends: boolean): void {
    if (ends) {
      this.#awaited.get(id)?.(this.#reply ?? []);
      this.#awaited.delete(id);
    }
    this.#reply = ends ? undefined : [];
  }

  #writeError(error: unknown): RunError {
    const full = (error as NodeJS.ErrnoException).code === 'ENOSPC';
    return new RunError(`Could not write ${this.#path}: ${full ? 'the disk is full' : messageOf(error)}.`);
  }
}

export function withEndOfLog(problem: string, lines: string[]): string {
  if (lines.length === 0) return `${problem} It printed nothing.`;
  // One stack trace would fill all the room, and push its own cause out.
  const isFrame = (line = ''): boolean => /^\s+(at |\.\.\. \d+ more)/.test(line);
  const telling = lines.filter((line, index) => !(isFrame(line) && isFrame(lines[index - 1])));
  return [`${problem} The end of its log:`, ...telling.slice(-SHOWN_LINES).map((line) => `  ${line}`)].join('\n');
}
