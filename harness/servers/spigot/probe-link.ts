// The harness's end of the probe's channel: orders and their answers, news, and the offset between the two clocks.
import { connect, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { wallClock } from '../../lag/clock.js';
import type { CrashReport, HandOffReport, TickReport, TickTiming } from '../../model/index.js';
import { RunError } from '../../support/errors.js';
import { LOOPBACK } from './host.js';

/** What the probe says unasked. `t` is on its own clock. */
export type News =
  | { type: 'tick'; t: number; timing: TickTiming; lanes: LaneState[] }
  | ({ t: number; lane: number } & (CrashReport | HandOffReport))
  | { type: 'exception'; t: number; message: string }
  | Pulse;

type LaneState = { lane: number } & Pick<TickReport, 'boat' | 'rider' | 'boats'>;

/** From a thread of its own, twice a second. */
export interface Pulse {
  type: 'pulse';
  /** Since the main thread last got anywhere. A throttle's sleep does not count. */
  stuckMs: number;
  /** The tested plugin's share of that, and where it was last seen. */
  pluginMs: number;
  frame: string;
}

type Answer = { type: 'answer'; id: number; value?: unknown; error?: string };

const PINGS = 12;

export class ProbeLink {
  readonly closed: Promise<void>;
  readonly #socket: Socket;
  readonly #waiting = new Map<number, (answer: Answer) => void>();
  #orders = 0;
  /** Added to the probe's time, it gives the harness's, to within `errorMs`. */
  #clock = { offsetMs: 0, errorMs: Number.POSITIVE_INFINITY };

  constructor(port: number, secret: string, onNews: (news: News) => void) {
    this.#socket = connect({ host: LOOPBACK, port, noDelay: true });
    this.#socket.write(`${secret}\n`);
    this.closed = new Promise((resolve) => this.#socket.on('close', () => resolve()));
    createInterface({ input: this.#socket })
      .on('error', () => {})
      .on('line', (line) => {
        const message = parse(line);
        if (message?.type === 'answer') this.#waiting.get(message.id)?.(message);
        else if (message) onNews(message);
      });
    this.#socket.on('error', () => {});
  }

  /** Never settles if the link closes: the caller watches for that. */
  async order<Value = unknown>(order: string, fields: object = {}): Promise<Value> {
    const id = ++this.#orders;
    this.#socket.write(`${JSON.stringify({ ...fields, order, id })}\n`);
    const { value, error } = await new Promise<Answer>((resolve) => this.#waiting.set(id, resolve));
    this.#waiting.delete(id);
    if (error !== undefined) throw new RunError(error);
    return value as Value;
  }

  /** The quickest of some pings was the least delayed either way. A container's clock may drift, so this is redone. */
  async syncClocks(): Promise<void> {
    let best = { offsetMs: 0, errorMs: Number.POSITIVE_INFINITY };
    for (let ping = 0; ping < PINGS; ping++) {
      const sentAt = wallClock.now();
      const { t } = await this.order<{ t: number }>('ping');
      const errorMs = (wallClock.now() - sentAt) / 2;
      if (errorMs < best.errorMs) best = { offsetMs: sentAt + errorMs - t, errorMs };
    }
    const drifted = Math.abs(best.offsetMs - this.#clock.offsetMs) > best.errorMs + this.#clock.errorMs;
    if (drifted || best.errorMs < this.#clock.errorMs) this.#clock = best;
  }

  toProbeTime(time: number): number {
    return time - this.#clock.offsetMs;
  }

  toHarnessTime(time: number): number {
    return time + this.#clock.offsetMs;
  }

  close(): void {
    this.#socket.destroy();
  }
}

// A line is cut short when the server dies, and is no JSON if a plugin made a position NaN. Either leaves a gap.
function parse(line: string): News | Answer | undefined {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
