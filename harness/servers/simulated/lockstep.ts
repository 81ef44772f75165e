// Keeps a simulated clock and a JVM's agent at one time. Only one of the two runs at any moment.
import { connect, type Socket } from 'node:net';
import { Duplex } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import { SimulatedClock } from '../../lag/simulated-clock.js';
import { LOOPBACK } from '../real/host.js';
import type { Pulse } from '../real/probe-link.js';
import { decodeFrames, encodeFrames, type Frame, frameOf } from './frames.js';

const READ_BYTES = 1 << 20;

export interface AgentListener {
  /** From the probe. This and `line` come at their simulated time. */
  message(text: string): void;
  /** Of the JVM's output. */
  line(text: string): void;
  pulse(pulse: Pulse): void;
  /** The JVM halts after this. */
  escape(cause: string): void;
  /** Thrown by one of the clock's timers. */
  error(error: unknown): void;
}

export class Lockstep {
  /** Replaced when a ride ends and when one begins, so that no ride's timers outlive it. */
  clock: SimulatedClock;
  readonly closed: Promise<void>;
  readonly #socket: Socket;
  readonly #listener: AgentListener;
  readonly #connections = new Map<number, Duplex>();
  readonly #text = new StringDecoder('utf8');
  #unfinishedLine = '';
  #connectionCount = 0;
  #input: Frame[] = [];
  /** What the JVM has sent, and the clock has not come to yet. */
  #output: Frame[] = [];
  /** When the JVM next has something to do by itself. */
  #dueAt = 0;
  #awaited = 0;
  #running: Promise<void> | undefined;
  #onPause = (): void => {};

  constructor(port: number, secret: string, listener: AgentListener) {
    this.#listener = listener;
    this.clock = this.#newClock(0);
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
        this.#deliverLog();
        resolve();
      });
    });
  }

  send(message: string): void {
    this.#add('message', 0, Buffer.from(message));
  }

  /** A connection to the port on which the JVM listens. */
  connect(): Duplex {
    const id = ++this.#connectionCount;
    const end = (): void => {
      if (this.#connections.delete(id)) this.#add('close', id);
    };
    const connection = new Duplex({
      read() {},
      write: (data, _encoding, done) => {
        if (this.#connections.has(id)) this.#add('data', id, data);
        done();
      },
      final(done) {
        end();
        this.push(null);
        done();
      },
      destroy(error, done) {
        end();
        done(error);
      },
    });
    this.#connections.set(id, connection);
    this.#add('open', id);
    return connection;
  }

  /** Time stands still when no timer is set. It goes on while something is awaited through this. */
  async runUntil<Value>(promise: Promise<Value>): Promise<Value> {
    this.#awaited++;
    this.clock.wake();
    try {
      return await promise;
    } finally {
      this.#awaited--;
    }
  }

  /** Stops the ride's clock, and hangs up on its players without telling them. */
  endRide(): void {
    for (const id of this.#connections.keys()) this.#add('close', id);
    this.#connections.clear();
    this.#replaceClock(this.clock.now());
  }

  close(): void {
    this.clock.stop();
    this.#socket.destroy();
  }

  #add(kind: Frame['kind'], connection: number, data?: Buffer): void {
    this.#input.push(frameOf(kind, this.clock.now(), connection, data));
    this.clock.wake();
  }

  #newClock(time: number): SimulatedClock {
    const peer = (next: number): Promise<void> | undefined => this.#runBefore(next);
    return new SimulatedClock((error) => this.#listener.error(error), { time, peer });
  }

  #replaceClock(time: number): void {
    this.clock.stop();
    this.clock = this.#newClock(time);
    this.#deliver(Number.POSITIVE_INFINITY);
    this.clock.wake();
  }

  // If the JVM has died this never settles, so the ride stands still until it is told.
  #runBefore(next: number): Promise<void> | undefined {
    if (this.#running) return this.#running;
    const isWanted = next < Number.POSITIVE_INFINITY || this.#awaited > 0;
    if (!isWanted || (this.#input.length === 0 && this.#dueAt > next)) return undefined;
    this.#socket.write(encodeFrames([...this.#input, frameOf('run', next)]));
    this.#input = [];
    this.#running = new Promise((resolve) => {
      this.#onPause = resolve;
    });
    return this.#running;
  }

  #receive(frame: Frame): void {
    const { kind, time, data } = frame;
    if (kind === 'paused') {
      this.#dueAt = time;
      this.#running = undefined;
      this.#onPause();
    } else if (kind === 'begin') {
      this.#replaceClock(0);
    } else if (kind === 'pulse') {
      const [place = '', where = ''] = data.toString().split('\n');
      this.#listener.pulse({ type: 'pulse', stuckMs: frame.connection, pluginMs: time, frame: place, where });
    } else if (kind === 'escape') {
      this.#deliverLog();
      this.#listener.escape(data.toString());
    } else {
      if (this.#output.at(-1)?.time !== time) this.clock.at(time, () => this.#deliver(time));
      this.#output.push(frame);
    }
  }

  #deliver(until: number): void {
    const later = this.#output.findIndex(({ time }) => time > until);
    for (const { kind, connection, data } of this.#output.splice(0, later < 0 ? this.#output.length : later)) {
      if (kind === 'message') this.#listener.message(data.toString());
      else if (kind === 'output') this.#print(data);
      else this.#connections.get(connection)?.push(kind === 'data' ? data : null);
      if (kind === 'close') this.#connections.delete(connection);
    }
  }

  #deliverLog(): void {
    for (const { kind, data } of this.#output.splice(0)) if (kind === 'output') this.#print(data);
  }

  #print(data: Buffer): void {
    const lines = (this.#unfinishedLine + this.#text.write(data)).split(/\r?\n/);
    this.#unfinishedLine = lines.pop() as string;
    for (const line of lines) this.#listener.line(line);
  }
}
