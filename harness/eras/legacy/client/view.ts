import type { Obstacle, Point, Spot } from '../../../model/index.js';
import { toObstacle } from '../../box.js';
import type { ClientView, Correction } from '../../era.js';
import type { Key } from '../../keys.js';
import { ABOVE_HOTBAR } from '../../screen/screen.js';
import { createWalker, type Deck } from '../../walker.js';
import { GAME_VERSION, gameData } from '../physics/blocks.js';
import type { ClientboundPacket, Send, ToServer } from '../physics/packets.js';
import type { Chunks } from './chunks.js';
import { GameClient, OWN_PLAYER } from './client.js';
import type { ClientBoat } from './client-boat.js';
import { freeBoat } from './free-boat.js';
import { describePacket } from './packet-notes.js';

/** The 1.8 client on a live connection: with its chunks, a player who walks, and all else that a rider does. */
export class LegacyView extends GameClient implements ClientView {
  standsStill = true;
  walks = false;

  constructor(
    readonly terrain: Chunks,
    send: Send<ToServer>,
  ) {
    const walk = createWalker(GAME_VERSION, terrain);
    const decks = (): Deck[] => (this.walks ? Array.from(this.boats.values(), deckOf) : []);
    super(terrain, (player) => this.standsStill || walk(player, this.walks && player.input.forward > 0, decks()), send);
  }

  get unsent(): boolean {
    const at = this.vehicle?.position;
    return at !== undefined && !this.terrain.hasChunkAt(Math.floor(at.x), Math.floor(at.z));
  }

  get touched(): string[] {
    return this.vehicle?.body.stoppedBy.map(({ name }) => name) ?? [];
  }

  override handle(packet: ClientboundPacket): void {
    this.terrain.handle(packet);
    super.handle(packet);
  }

  advance(keys: readonly Key[]): Obstacle[] | null {
    const crash = this.tick(keys);
    // A correction can put the rider in their own boat's way for a tick. That stops it, but is no crash.
    const crashed = crash?.cause === 'collision' && crash.touching.some(({ name }) => name !== OWN_PLAYER);
    return crashed ? crash.touching.map(toObstacle) : null;
  }

  freeTwin(boat: ClientBoat): () => Spot {
    return freeBoat(boat.body, this.terrain, this);
  }

  useBoatItem(look: { yaw: number; pitch: number }): void {
    const { yaw, pitch, onGround } = this.player;
    this.send('look', { ...look, onGround });
    this.useItem({ blockId: gameData.itemsByName.boat?.id, itemCount: 1, itemDamage: 0 });
    this.send('look', { yaw, pitch, onGround });
  }

  /** The server goes by its own idea of what is held. */
  useItem(heldItem: object = { blockId: -1 }): void {
    const intoTheAir = { location: { x: -1, y: -1, z: -1 }, direction: -1, cursorX: 0, cursorY: 0, cursorZ: 0 };
    this.send('block_place', { ...intoTheAir, heldItem });
  }

  letGoOfKeys(): void {
    if (this.vehicle) this.send('steer_vehicle', { sideways: 0, forward: 0, jump: 0 });
  }

  chatIn({ name, data }: ClientboundPacket): string | undefined {
    return name === 'chat' && (data as { position?: number }).position !== ABOVE_HOTBAR ? data.message : undefined;
  }

  correctionIn({ name }: ClientboundPacket): Correction | undefined {
    const { yaw, blendedFromYaw } = this.player;
    // A blend through a whole turn passes the opposite direction.
    return name === 'position' && yaw !== blendedFromYaw ? { flashDegrees: 180 } : undefined;
  }

  snapIn({ name, data }: ClientboundPacket): { boat: ClientBoat; spawned: boolean } | undefined {
    const spawned = name === 'spawn_entity';
    const boat = spawned || name === 'entity_teleport' ? this.boats.get(data.entityId) : undefined;
    return boat && (spawned || boat.hasPassenger) ? { boat, spawned } : undefined;
  }

  describe(packet: ClientboundPacket, origin: Point): string | null {
    return describePacket(packet, this, origin);
  }
}

function deckOf({ body: { box } }: ClientBoat): Deck {
  return box;
}
