// A Java process that is spoken to in lines of tab-separated fields. It ends when its standard input does.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { JAVA_LOCALE } from '../../../../java/jdk.js';
import { RunError } from '../../../../support/errors.js';

export type Line = (string | number | boolean)[];

const ANSWER_WITHIN_MS = 30_000;
const KEPT_ERROR_CHARACTERS = 2000;
/** The lines after which Java waits. */
const LAST_LINE = /(?:^|\n)(?:done\t\w+|wait)\n$/;

export class Jvm {
  /** Why it can't be used any more. */
  failure: RunError | null = null;
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly ended: Promise<void>;
  private readonly deadline: NodeJS.Timeout;
  private waiting: { resolve(lines: string[][]): void; reject(error: RunError): void } | null = null;
  private received = '';
  private errors = '';

  // Not execa, which keeps all that a process writes: this one writes for as long as a run lasts.
  constructor(program: string, options: string[], answerWithinMs = ANSWER_WITHIN_MS) {
    this.child = spawn(program, options, { windowsHide: true, env: { ...process.env, ...JAVA_LOCALE } });
    this.child.stdout.setEncoding('utf8').on('data', (text: string) => this.receive(text));
    this.child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.errors = (this.errors + text).slice(-KEPT_ERROR_CHARACTERS);
    });
    // A broken pipe is reported as the exit that caused it.
    this.child.stdin.on('error', () => {});
    this.child.on('error', (error) => this.fail(`could not be started: ${error.message}`));
    this.ended = new Promise((resolve) =>
      this.child.on('close', (code, signal) => {
        this.fail(`ended with ${signal ?? `exit status ${code}`}`);
        resolve();
      }),
    );
    this.deadline = setTimeout(() => {
      if (this.waiting) this.fail(`gave no answer for ${answerWithinMs / 1000} s`);
    }, answerWithinMs).unref();
  }

  /** One at a time. Gives all the lines that Java sends before it waits again. */
  exchange(lines: Line[]): Promise<string[][]> {
    if (this.failure) return Promise.reject(this.failure);
    return new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
      this.deadline.refresh();
      this.child.stdin.write(lines.map((line) => `${line.map(asField).join('\t')}\n`).join(''));
    });
  }

  async close(): Promise<void> {
    this.fail('was closed');
    await this.ended;
  }

  private receive(text: string): void {
    this.received += text;
    const { received, waiting } = this;
    if (!waiting || !LAST_LINE.test(received)) return;
    this.received = '';
    this.waiting = null;
    const lines = received.slice(0, -1).split('\n');
    waiting.resolve(lines.map((line) => line.split('\t')));
  }

  private fail(what: string): void {
    const said = this.errors.trim();
    this.failure ??= new RunError(`The Java process that runs EvenKeel ${what}.${said ? ` It said:\n${said}` : ''}`);
    clearTimeout(this.deadline);
    this.child.kill('SIGKILL');
    this.waiting?.reject(this.failure);
    this.waiting = null;
  }
}

function asField(value: Line[number]): Line[number] {
  return typeof value === 'string' ? value.replace(/[\t\r\n]/g, ' ') : value;
}
