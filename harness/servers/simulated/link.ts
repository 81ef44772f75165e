// The link to a probe whose JVM keeps simulated time. Orders, news, the log and the players all go through the agent.
import type { Duplex } from 'node:stream';
import type { Clock } from '../../model/index.js';
import { messageOf, RunError } from '../../support/errors.js';
import { type LinkEnds, ProbeLink } from '../real/probe-link.js';
import { Escaped } from '../real/server-process.js';
import { AgentLine, asideOf } from './agent-line.js';
import { Lockstep } from './lockstep.js';
import { Openings, type Reset, type ResetOptions, resetTo } from './openings.js';

export class SimulatedLink extends ProbeLink {
  readonly closed: Promise<void>;
  readonly openings: Openings;
  readonly #line: AgentLine;
  readonly #lockstep: Lockstep;

  constructor({ port, secret, onNews, onLine, onFailure }: LinkEnds) {
    super(onNews);
    this.#line = new AgentLine(port, secret, {
      line: onLine,
      pulse: onNews,
      escape: (cause) => onFailure(new Escaped(cause)),
    });
    this.openings = new Openings(this.#line);
    const error = (cause: unknown): void => onFailure(new RunError(messageOf(cause), { cause }));
    this.#lockstep = new Lockstep(this.#line, { message: (text) => this.hear(text), error }, this.openings.exchange);
    this.closed = this.#line.closed;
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

  /** Ends the ride, if there is one. */
  async reset(checkpoint: number, { logs = true, ...more }: ResetOptions & { logs?: boolean } = {}): Promise<Reset> {
    const unsent = await this.#lockstep.endRide();
    this.openings.end();
    const reset = await this.#line.answerTo<Reset>([...unsent, resetTo(checkpoint, more)], logs);
    if (!reset.refusal) this.openings.noteResetTo(checkpoint);
    return reset;
  }

  /** After a reset. */
  beginRide(differs: boolean): void {
    this.restartOrders();
    this.#lockstep.beginRide();
    this.openings.begin(differs);
  }

  /** Ends the opening. All chance from here on follows this seed. */
  follow(seed: number): void {
    this.openings.end();
    this.#lockstep.send(asideOf('seed', { seed }).data.toString());
  }

  /** After a reset. The JVM goes back to the bare server by itself, and then waits for another harness. */
  leave(searchesMemory: boolean): Promise<void> {
    return this.#line.leave([resetTo(0, { searchesMemory, awaitsHarness: true })]);
  }

  /** For a JVM that was left: how its reset went. */
  takeOver(): Promise<Reset> {
    return this.#line.answerTo([]);
  }

  close(): void {
    this.#lockstep.clock.stop();
    this.#line.close();
  }

  protected send(message: string): void {
    this.#lockstep.send(message);
  }
}
