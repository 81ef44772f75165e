import type { Point } from '../../../model/index.js';
import type { Features } from '../features.js';
import type { Blocks } from '../physics/world.js';
import type { Send } from './packets.js';

const PATIENCE_TICKS = 60;

/** After a login or a respawn, the player is not updated until their chunk has come. */
export class Loading {
  private waiting: { ticks: number; placed: boolean } | null = null;

  constructor(
    private readonly send: Send,
    private readonly features: Features,
  ) {}

  begin(): void {
    this.waiting = { ticks: 0, placed: false };
  }

  placed(): void {
    if (this.waiting) this.waiting.placed = true;
  }

  /** Ends the wait without a word to the server. */
  giveUp(): void {
    this.waiting = null;
  }

  /** Ends the wait if the player's chunk has come. */
  check(blocks: Blocks, at: Point): void {
    if (!this.waiting?.placed || !blocks.hasChunkAt(Math.floor(at.x), Math.floor(at.z))) return;
    if (this.features.playerLoadedPacket) this.send('player_loaded', {});
    this.waiting = null;
  }

  /** Returns whether the player is updated in this tick. */
  tick(blocks: Blocks, at: Point): boolean {
    this.check(blocks, at);
    if (this.waiting && ++this.waiting.ticks >= PATIENCE_TICKS) this.giveUp();
    return this.waiting === null;
  }
}
