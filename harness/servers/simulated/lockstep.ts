// Keeps a simulated clock and a JVM's agent at one time. Only one of the two runs at any moment.
import { Duplex } from 'node:stream';
import { SimulatedClock } from '../../lag/simulated-clock.js';
import type { AgentLine, Exchange } from './agent-line.js';
import { encodeFrames, type Frame, frameOf } from './frames.js';

export interface LockstepListener {
  /** From the probe. This and the lines of the log come at their simulated time. */
  message(text: string): void;
  /** Thrown by one of the clock's timers. */
  error(error: unknown): void;
}

export class Lockstep {
  /** Replaced when a ride ends and when one begins, so that no ride's timers outlive it. */
  clock: SimulatedClock;
  readonly #line: AgentLine;
  readonly #exchange: Exchange;
  readonly #listener: LockstepListener;
  readonly #connections = new Map<number, Duplex>();
  #connectionCount = 0;
  #input: Frame[] = [];
  /** What the JVM has sent, and the clock has not come to yet. */
  #output: Frame[] = [];
  /** When the JVM next has something to do by itself. */
  #dueAt = 0;
  #awaited = 0;
  #rides = 0;
  #running: Promise<void> | undefined;

  constructor(line: AgentLine, listener: LockstepListener, exchange = line.exchange) {
    this.#line = line;
    this.#exchange = exchange;
    this.#listener = listener;
    this.clock = this.#newClock(0);
    line.unlogged = () => this.#output.splice(0);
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
    const ride = this.#rides;
    this.#awaited++;
    this.clock.wake();
    try {
      return await promise;
    } finally {
      if (ride === this.#rides) this.#awaited--;
    }
  }

  /** Stops the ride's clock. Gives what the JVM has yet to be sent, which hangs up on the players without telling them. */
  async endRide(): Promise<Frame[]> {
    this.clock.stop();
    await this.#running;
    for (const id of this.#connections.keys()) this.#add('close', id);
    this.#connections.clear();
    this.#replaceClock(0);
    this.clock.stop();
    return this.#input.splice(0);
  }

  /** After `endRide`. */
  beginRide(): void {
    this.#input = [];
    this.#awaited = 0;
    this.#rides++;
    this.#replaceClock(0);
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
    this.#running = this.#exchange(encodeFrames([...this.#input, frameOf('run', next)])).then((output) => {
      for (const frame of output) this.#receive(frame);
      this.#running = undefined;
    }, this.#listener.error);
    this.#input = [];
    return this.#running;
  }

  #receive(frame: Frame): void {
    const { kind, time } = frame;
    if (kind === 'paused') this.#dueAt = time;
    else if (kind === 'begin') this.#replaceClock(0);
    else {
      if (this.#output.at(-1)?.time !== time) this.clock.at(time, () => this.#deliver(time));
      this.#output.push(frame);
    }
  }

  #deliver(until: number): void {
    const later = this.#output.findIndex(({ time }) => time > until);
    for (const frame of this.#output.splice(0, later < 0 ? this.#output.length : later)) {
      const { kind, connection, data } = frame;
      if (kind === 'message') this.#listener.message(data.toString());
      else if (kind === 'output') this.#line.log([frame]);
      else this.#connections.get(connection)?.push(kind === 'data' ? data : null);
      if (kind === 'close') this.#connections.delete(connection);
    }
  }
}
