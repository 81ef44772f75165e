// The link to a probe on the wall clock: a socket, and the offset between the two ends' clocks.
import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type { Duplex } from 'node:stream';
import { wallClock } from '../../lag/clock.js';
import type { Clock } from '../../model/index.js';
import { messageOf, RunError } from '../../support/errors.js';
import { LOOPBACK } from './host.js';
import { type LinkEnds, ProbeLink } from './probe-link.js';

const PINGS = 12;

export class WallLink extends ProbeLink {
  readonly clock: Clock = wallClock;
  readonly closed: Promise<void>;
  readonly #socket: Socket;
  readonly #gamePort: number;
  /** Added to the probe's time, it gives the harness's, to within `errorMs`. */
  #offset = { offsetMs: 0, errorMs: Number.POSITIVE_INFINITY };

  constructor({ port, gamePort, secret, onNews }: LinkEnds) {
    super(onNews);
    this.#gamePort = gamePort;
    this.#socket = connect({ host: LOOPBACK, port, noDelay: true });
    this.#socket.write(`${secret}\n`);
    this.closed = new Promise((resolve) => this.#socket.on('close', () => resolve()));
    createInterface({ input: this.#socket })
      .on('error', () => {})
      .on('line', (line) => this.hear(line));
    this.#socket.on('error', () => {});
  }

  /** The quickest of some pings was the least delayed either way. A container's clock may drift, so this is redone. */
  override async syncClocks(): Promise<void> {
    let best = { offsetMs: 0, errorMs: Number.POSITIVE_INFINITY };
    for (let ping = 0; ping < PINGS; ping++) {
      const sentAt = wallClock.now();
      const { t } = await this.order<{ t: number }>('ping');
      const errorMs = (wallClock.now() - sentAt) / 2;
      if (errorMs < best.errorMs) best = { offsetMs: sentAt + errorMs - t, errorMs };
    }
    const drifted = Math.abs(best.offsetMs - this.#offset.offsetMs) > best.errorMs + this.#offset.errorMs;
    if (drifted || best.errorMs < this.#offset.errorMs) this.#offset = best;
  }

  override toProbeTime(time: number): number {
    return time - this.#offset.offsetMs;
  }

  override toHarnessTime(time: number): number {
    return time + this.#offset.offsetMs;
  }

  async connect(): Promise<Duplex> {
    const socket = connect({ host: LOOPBACK, port: this.#gamePort, noDelay: true });
    void this.closed.then(() => socket.connecting && socket.destroy());
    await once(socket, 'connect').catch((error) => {
      throw new RunError(`Could not connect to the server: ${messageOf(error)}.`);
    });
    return socket;
  }

  close(): void {
    this.#socket.destroy();
  }

  protected send(message: string): void {
    this.#socket.write(`${message}\n`);
  }
}
