// The socket to a JVM's agent. The two ends take turns: the harness sends its input, and the JVM runs until it pauses.
import { connect, type Socket } from 'node:net';
import { StringDecoder } from 'node:string_decoder';
import { RunError } from '../../support/errors.js';
import { LOOPBACK } from '../real/host.js';
import type { Pulse } from '../real/probe-link.js';
import { decodeFrames, encodeFrames, type Frame, frameOf } from './frames.js';

const READ_BYTES = 1 << 20;
/** No order of a ride has this id. */
const ASIDE = 0;
const RUN_ON = encodeFrames([frameOf('run', Number.POSITIVE_INFINITY)]);

export interface LineListener {
  /** Of the JVM's output. */
  line(text: string): void;
  pulse(pulse: Pulse): void;
  /** The JVM halts after this. */
  escape(cause: string): void;
}

/** Gives what the JVM sends, up to its pause. If the JVM dies, it never settles. */
export type Exchange = (input: Buffer) => Promise<Frame[]>;

export class AgentLine {
  readonly closed: Promise<void>;
  /** Gives what was received earlier and is still to be logged, for when the JVM dies. */
  unlogged = (): Frame[] => [];
  readonly #socket: Socket;
  readonly #listener: LineListener;
  readonly #text = new StringDecoder('utf8');
  #unfinishedLine = '';
  #output: Frame[] = [];
  #onPause = (_output: Frame[]): void => {};

  constructor(port: number, secret: string, listener: LineListener) {
    this.#listener = listener;
    const decode = decodeFrames((frame) => this.#receive(frame));
    // A stream would allocate 64 KB for each of the small reads.
    const buffer = Buffer.allocUnsafe(READ_BYTES);
    const callback = (length: number): boolean => {
      decode(buffer.subarray(0, length));
      return true;
    };
    this.#socket = connect({ host: LOOPBACK, port, noDelay: true, onread: { buffer, callback } }).on('error', () => {});
    this.#socket.write(`${secret}\n`);
    this.closed = new Promise((resolve) => {
      this.#socket.on('close', () => {
        this.#logLastWords();
        resolve();
      });
    });
  }

  readonly exchange: Exchange = (input) => {
    this.#socket.write(input);
    return new Promise((resolve) => {
      this.#onPause = resolve;
    });
  };

  /** Outside any ride: sends the frames, and runs the JVM until it answers an `asideOf`. Only its log is kept. */
  async answerTo<Value>(frames: Frame[], logs = true): Promise<Value> {
    for (
      let input = frames.length > 0 ? Buffer.concat([encodeFrames(frames), RUN_ON]) : encodeFrames([]);
      ;
      input = RUN_ON
    ) {
      const output = await this.exchange(input);
      if (logs) this.log(output);
      const messages = output.filter(({ kind }) => kind === 'message').map(({ data }) => data.toString());
      const answer = messages.find((text) => text.startsWith(`{"type":"answer","id":${ASIDE},`));
      if (answer === undefined) continue;
      const { value, error } = JSON.parse(answer);
      if (error !== undefined) throw new RunError(error);
      return value;
    }
  }

  /** Takes the standard output among these. */
  log(frames: Frame[]): void {
    for (const { kind, data } of frames) {
      if (kind !== 'output') continue;
      const lines = (this.#unfinishedLine + this.#text.write(data)).split(/\r?\n/);
      this.#unfinishedLine = lines.pop() as string;
      for (const line of lines) this.#listener.line(line);
    }
  }

  /** The JVM takes these frames, and runs on by itself. */
  leave(frames: Frame[]): Promise<void> {
    this.#socket.end(encodeFrames([...frames, frameOf('leave', Number.POSITIVE_INFINITY)]));
    return this.closed;
  }

  close(): void {
    this.#socket.destroy();
  }

  #receive(frame: Frame): void {
    const { kind, time, data } = frame;
    if (kind === 'pulse') {
      const [place = '', where = ''] = data.toString().split('\n');
      this.#listener.pulse({ type: 'pulse', stuckMs: frame.connection, pluginMs: time, frame: place, where });
    } else if (kind === 'escape') {
      this.#logLastWords();
      this.#listener.escape(data.toString());
    } else {
      this.#output.push(frame);
      if (kind === 'paused') this.#onPause(this.#output.splice(0));
    }
  }

  #logLastWords(): void {
    this.log([...this.unlogged(), ...this.#output.splice(0)]);
  }
}

/** An order that is no part of a ride. */
export function asideOf(order: string, fields: object = {}): Frame {
  return frameOf('message', 0, 0, Buffer.from(JSON.stringify({ ...fields, order, id: ASIDE })));
}
