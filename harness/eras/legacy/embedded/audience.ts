import type { Point } from '../../../model/index.js';
import type { BoxWorld } from '../physics/box-world.js';
import type { Send, ToClient } from '../physics/packets.js';
import type { ChunkView } from './chunk-view.js';
import type { LoadedChunks } from './loaded-chunks.js';

/** An entity is shown again, or hidden, only once it or the player has moved this far. */
const RESCAN_BLOCKS = 4;

export interface Level {
  name: string;
  blocks: BoxWorld;
  /** Without this, all of it is loaded. */
  loaded?: LoadedChunks;
}

export interface Viewer extends Omit<Watched, 'announce'> {
  readonly view: ChunkView;
  readonly send: Send<ToClient>;
  /** Entities that the client is told to destroy when the player is next ticked. */
  readonly toForget: Set<number>;
}

export interface Watched {
  readonly id: number;
  readonly level: Level;
  readonly position: Point;
  /** Sends the packets that make it appear. */
  announce(to: Viewer): void;
}

/** The players who have been sent an entity. */
export class Audience {
  readonly viewers = new Set<Viewer>();
  private scannedAt: Point | null = null;

  constructor(
    private readonly entity: Watched,
    private readonly rangeBlocks: number,
  ) {}

  /** Considers every player if the entity has moved far enough, and says whether it had. */
  rescan(players: Viewer[]): boolean {
    const { x, y, z } = this.entity.position;
    const last = this.scannedAt;
    if (last && (x - last.x) ** 2 + (y - last.y) ** 2 + (z - last.z) ** 2 <= RESCAN_BLOCKS ** 2) return false;
    this.scannedAt = { x, y, z };
    for (const player of players) this.consider(player);
    return true;
  }

  consider(player: Viewer): void {
    const { id, level, position } = this.entity;
    if (player.id === id) return;
    const range = Math.min(this.rangeBlocks, (player.view.distance - 1) * 16);
    const inRange =
      player.level === level &&
      Math.abs(player.position.x - position.x) <= range &&
      Math.abs(player.position.z - position.z) <= range;
    if (!inRange) {
      if (this.viewers.delete(player)) player.toForget.add(id);
    } else if (!this.viewers.has(player) && player.view.hasSent(position)) {
      this.viewers.add(player);
      player.toForget.delete(id);
      this.entity.announce(player);
    }
  }

  dismiss(): void {
    for (const player of this.viewers) player.toForget.add(this.entity.id);
    this.viewers.clear();
    this.scannedAt = null;
  }
}
