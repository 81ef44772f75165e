// Packets wait for the client's main thread, which gets to them before each frame that it draws.
import type { Packet } from '../eras/era.js';
import { type Cancel, type Clock, TICK_MS } from '../model/index.js';

/** 60 frames a second. */
const FRAMES_A_TICK = 3;
const FRAME_MS = TICK_MS / FRAMES_A_TICK;

/**
 * Only a packet that is answered makes a difference between two ticks, so only such a packet is given a frame. An
 * answer that reaches the server within the same tick of its own can be refused again, and that echo is real.
 */
export class Inbox {
  private waiting: Packet[] = [];
  /** Until the client ticks, packets do not wait. */
  private tickedAt: number | undefined;
  private cancelFrame: Cancel | undefined;
  private failure: { error: unknown } | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly handle: (packet: Packet) => void,
  ) {}

  add(packet: Packet, isAnswered = false): void {
    if (this.tickedAt === undefined) {
      this.handle(packet);
      return;
    }
    this.waiting.push(packet);
    if (!isAnswered || this.cancelFrame) return;
    // Frames count from the last tick, so a client that has stopped draws none.
    const frame = Math.floor((this.clock.now() - this.tickedAt) / FRAME_MS + 1e-6) + 1;
    if (frame < FRAMES_A_TICK)
      this.cancelFrame = this.clock.at(this.tickedAt + frame * FRAME_MS, () => this.drawFrame());
  }

  /** Also throws what went wrong in a frame, which has no caller of its own. */
  beginTick(): void {
    if (this.failure) throw this.failure.error;
    this.tickedAt = this.clock.now();
    this.empty();
  }

  close(): void {
    this.cancelFrame?.();
    this.cancelFrame = undefined;
    this.waiting = [];
  }

  drawFrame(): void {
    try {
      this.empty();
    } catch (error) {
      this.failure = { error };
    }
  }

  private empty(): void {
    const packets = this.waiting;
    this.close();
    for (const packet of packets) this.handle(packet);
  }
}
