// The link to a probe whose JVM keeps simulated time. Orders, news, the log and the players all go through the agent.
import type { Duplex } from 'node:stream';
import type { Clock } from '../../model/index.js';
import { messageOf, RunError } from '../../support/errors.js';
import { type LinkEnds, ProbeLink } from '../real/probe-link.js';
import { Escaped } from '../real/server-process.js';
import { Lockstep } from './lockstep.js';

export class SimulatedLink extends ProbeLink {
  readonly closed: Promise<void>;
  readonly #lockstep: Lockstep;

  constructor({ port, secret, onNews, onLine, onFailure }: LinkEnds) {
    super(onNews);
    this.#lockstep = new Lockstep(port, secret, {
      message: (text) => this.hear(text),
      line: onLine,
      pulse: onNews,
      escape: (cause) => onFailure(new Escaped(cause)),
      error: (error) => onFailure(new RunError(messageOf(error), { cause: error })),
    });
    this.closed = this.#lockstep.closed;
  }

  get clock(): Clock {
    return this.#lockstep.clock;
  }

  async connect(): Promise<Duplex> {
    return this.#lockstep.connect();
  }

  override waitFor<Value>(promise: Promise<Value>): Promise<Value> {
    return this.#lockstep.runUntil(promise);
  }

  endRide(): void {
    this.#lockstep.endRide();
  }

  close(): void {
    this.#lockstep.close();
  }

  protected send(message: string): void {
    this.#lockstep.send(message);
  }
}
