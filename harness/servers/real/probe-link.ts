// The harness's end of the probe's channel: orders and their answers, and news.
import type { Duplex } from 'node:stream';
import type {
  Clock,
  CrashReport,
  HandOffReport,
  PluginReport,
  SignalReport,
  TickReport,
  TickTiming,
  WorkReport,
} from '../../model/index.js';
import { RunError } from '../../support/errors.js';

/** What the probe says unasked. `t` is on its own clock. */
export type News =
  | { type: 'tick'; t: number; timing: TickTiming; lanes: LaneState[] }
  | ({ t: number; lane: number } & (CrashReport | HandOffReport | SignalReport))
  /** `refused`: the sealed server's refusal caused it. */
  | ({ t: number; refused?: boolean } & PluginReport)
  | ({ t: number } & WorkReport)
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
  /** The thread that is stuck, and where. Empty if none is. */
  where: string;
}

type Answer = { type: 'answer'; id: number; value?: unknown; error?: string };

export interface LinkEnds {
  port: number;
  gamePort: number;
  secret: string;
  onNews(news: News): void;
  /** A line of the log that came through the link. */
  onLine(line: string): void;
  onFailure(error: RunError): void;
}

/** There is one kind for each clock. */
export abstract class ProbeLink {
  abstract readonly clock: Clock;
  abstract readonly closed: Promise<void>;
  readonly #waiting = new Map<number, (answer: Answer) => void>();
  readonly #onNews: LinkEnds['onNews'];
  #orders = 0;

  constructor(onNews: LinkEnds['onNews']) {
    this.#onNews = onNews;
  }

  /** Never settles if the link closes: the caller watches for that. */
  async order<Value = unknown>(order: string, fields: object = {}): Promise<Value> {
    const id = ++this.#orders;
    this.send(JSON.stringify({ ...fields, order, id }));
    const { value, error } = await this.waitFor(new Promise<Answer>((resolve) => this.#waiting.set(id, resolve)));
    this.#waiting.delete(id);
    if (error !== undefined) throw new RunError(error);
    return value as Value;
  }

  /** For what only the server can bring about. */
  waitFor<Value>(promise: Promise<Value>): Promise<Value> {
    return promise;
  }

  async syncClocks(): Promise<void> {}

  toProbeTime(time: number): number {
    return time;
  }

  toHarnessTime(time: number): number {
    return time;
  }

  /** A game connection. */
  abstract connect(): Promise<Duplex>;

  abstract close(): void;

  protected abstract send(message: string): void;

  protected restartOrders(): void {
    this.#orders = 0;
    this.#waiting.clear();
  }

  protected hear(line: string): void {
    const message = parse(line);
    if (message?.type === 'answer') this.#waiting.get(message.id)?.(message);
    else if (message) this.#onNews(message);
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
