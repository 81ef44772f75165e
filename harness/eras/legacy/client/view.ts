import type { Obstacle, Point, Spot } from '../../../model/index.js';
import { BlockStates } from '../../block-states.js';
import { boxAt, grown, PLAYER_SIZE, toObstacle } from '../../box.js';
import type { ClientView, Connection, Correction } from '../../era.js';
import { Hands, type Stance } from '../../hands/hands.js';
import type { Key } from '../../keys.js';
import { ABOVE_HOTBAR } from '../../screen/screen.js';
import { UnmodelledBlocks } from '../../unmodelled.js';
import { createWalker, type Deck } from '../../walker.js';
import { GAME_VERSION, gameData } from '../physics/blocks.js';
import type { ClientboundPacket, Send, ToServer } from '../physics/packets.js';
import type { Chunks } from './chunks.js';
import { GameClient, OWN_PLAYER } from './client.js';
import type { ClientBoat } from './client-boat.js';
import { freeBoat } from './free-boat.js';
import { describePacket } from './packet-notes.js';

const EYE_HEIGHT = { standing: 1.62, sneaking: 1.54 };
/** Blocks. A click hits an entity from this far beside it. */
const CLICK_MARGIN = 0.1;

/** The 1.8 client on a live connection: with its chunks, a player who walks, and all else that a rider does. */
export class LegacyView extends GameClient implements ClientView {
  standsStill = true;
  walks = false;
  readonly hands: Hands;
  unmodelled: string | undefined;
  private readonly unmodelledBlocks = new UnmodelledBlocks();

  constructor(
    readonly terrain: Chunks,
    send: Send<ToServer>,
  ) {
    const walk = createWalker(GAME_VERSION, terrain);
    const decks = (): Deck[] => (this.walks ? Array.from(this.boats.values(), deckOf) : []);
    super(terrain, (player) => this.standsStill || walk(player, this.walks ? player.keys : [], decks()), send);
    this.hands = new Hands(gameData, send as Connection['send'], this.clicks, () => this.stance());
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
    this.hands.handle(packet);
    const { name, data } = packet;
    if (name === 'block_action' && gameData.blocks[data.blockId]?.name.endsWith('piston')) {
      this.unmodelledBlocks.movePiston(data, ({ x, y, z }) => this.terrain.solidAt(x, y, z) !== undefined);
    }
  }

  advance(keys: readonly Key[]): Obstacle[] | null {
    const crash = this.tick(keys);
    this.unmodelled = this.unmodelledBlocks.tick(this.vehicle?.body.box ?? boxAt(this.player.position, PLAYER_SIZE));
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
    const boat = { blockId: gameData.itemsByName.boat?.id, itemCount: 1, itemDamage: 0 };
    this.clicks.useItem('main', boat);
    this.send('look', { yaw, pitch, onGround });
  }

  useItem(): void {
    this.clicks.useItem('main');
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

  private stance(): Stance {
    const { position, yaw, pitch, input } = this.player;
    const [turn, tilt] = [(yaw * Math.PI) / 180, (pitch * Math.PI) / 180];
    const states = new BlockStates(GAME_VERSION);
    const boats = [...this.boats.values()]
      .filter((boat) => boat !== this.vehicle)
      .map(({ id, position, body }) => ({ id, name: 'boat', position, box: body.box }));
    return {
      eye: { ...position, y: position.y + (input.sneak ? EYE_HEIGHT.sneaking : EYE_HEIGHT.standing) },
      gaze: { x: -Math.sin(turn) * Math.cos(tilt), y: -Math.sin(tilt), z: Math.cos(turn) * Math.cos(tilt) },
      sneaks: input.sneak,
      blockAt: (x, y, z) => states.libraryBlock(this.terrain.stateAt(x, y, z)),
      entities: [...boats, ...this.bystanders.clickable()].map((each) => ({
        ...each,
        box: grown(each.box, CLICK_MARGIN),
      })),
    };
  }
}

function deckOf({ body: { box } }: ClientBoat): Deck {
  return box;
}
