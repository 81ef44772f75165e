// A ride's opening is all that comes before its first login: the plugins' start, and the course. Given the same input,
// a JVM goes through it in the same way. So it waits at a checkpoint, and the next ride hears what the last one did.
import { setImmediate } from 'node:timers/promises';
import type { Outage } from '../../model/index.js';
import { RunError } from '../../support/errors.js';
import { type AgentLine, asideOf, type Exchange } from './agent-line.js';
import { encodeFrames, type Frame } from './frames.js';

interface Step {
  input: Buffer;
  output: Frame[];
  /** How many rides in a row have come this way. */
  rides: number;
}

/** What the probe says of a reset. */
export interface Reset {
  /** What makes the JVM unfit for another ride. */
  leftover: string | null;
  /** Why it could not go back to this checkpoint. It can still go back to the bare server. */
  refusal: string | null;
  anyViewDistance: boolean;
}

export interface ResetOptions {
  searchesMemory?: boolean;
  awaitsHarness?: boolean;
  /** The ride goes on afterwards, with what this has left. */
  outage?: Outage;
}

export function resetTo(checkpoint: number, more: ResetOptions = {}): Frame {
  return asideOf('reset', { checkpoint, searchesMemory: false, awaitsHarness: false, ...more });
}

export class Openings {
  readonly #line: AgentLine;
  /** The latest ride's. */
  #steps: Step[] = [];
  /** How many steps come before each of the JVM's checkpoints. The first is the bare server. */
  #checkpoints = [0];
  /** How many steps the JVM has taken, and the ride. The ride has no count outside its opening. */
  #taken = 0;
  #heard: number | undefined;
  #asides: Frame[] = [];

  constructor(line: AgentLine) {
    this.#line = line;
  }

  get isUnderWay(): boolean {
    return this.#heard !== undefined;
  }

  /** How many rides in a row have really come this far, with this one. 0 while the JVM is ahead of it. */
  get ridesSoFar(): number {
    return this.#heard === this.#taken && this.#checkpoints.at(-1) !== this.#taken
      ? (this.#steps[this.#taken - 1]?.rides ?? 0)
      : 0;
  }

  get lastCheckpoint(): number {
    return this.#checkpoints.length - 1;
  }

  /** `differs` says that the same input no longer means the same. The JVM must be bare then. */
  begin(differs: boolean): void {
    if (differs) this.#steps = [];
    this.#heard = 0;
  }

  end(): void {
    this.#heard = undefined;
  }

  /** It goes before the next input, and is no part of it. */
  sendAside(frame: Frame): void {
    this.#asides.push(frame);
  }

  noteCheckpoint(): void {
    this.#checkpoints.push(this.#taken);
  }

  noteResetTo(checkpoint: number): void {
    this.#checkpoints.length = checkpoint + 1;
    this.#taken = this.#checkpoints[checkpoint] as number;
  }

  readonly exchange: Exchange = (input) =>
    this.#heard === undefined ? this.#line.exchange(input) : this.#step(this.#heard++, input);

  async #step(index: number, input: Buffer): Promise<Frame[]> {
    const known = this.#steps[index]?.input.equals(input) ? this.#steps[index] : undefined;
    if (known && index < this.#taken) {
      known.rides++;
      return setImmediate(known.output);
    }
    if (index < this.#taken) await this.#goBackTo(index);
    if (!known) this.#steps.length = index;
    const output = await this.#line.exchange(Buffer.concat([encodeFrames(this.#asides.splice(0)), input]));
    this.#steps[index] = { input, output, rides: (known?.rides ?? 0) + 1 };
    this.#taken = index + 1;
    return output;
  }

  async #goBackTo(index: number): Promise<void> {
    const checkpoint = this.#checkpoints.findLastIndex((steps) => steps <= index);
    const { leftover, refusal } = await this.#line.answerTo<Reset>([resetTo(checkpoint)], false);
    if (leftover ?? refusal) throw new RunError(`The server could not be put back: ${leftover ?? refusal}.`);
    this.noteResetTo(checkpoint);
    for (const { input } of this.#steps.slice(this.#taken, index)) await this.#line.exchange(input);
  }
}
