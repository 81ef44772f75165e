import type { Point, Spot } from '../../../model/index.js';
import { boxAt } from '../../box.js';
import type { ClientView, Connection, Correction } from '../../era.js';
import { Hands, type Stance } from '../../hands/hands.js';
import type { Key } from '../../keys.js';
import { ABOVE_HOTBAR } from '../../screen/screen.js';
import { createWalker } from '../../walker.js';
import type { Game } from '../game.js';
import { hullOf } from '../physics/body.js';
import { Chunks } from './chunks.js';
import { GameClient } from './client.js';
import type { Entity } from './entity.js';
import { freeBoat } from './free-boat.js';
import { describePacket } from './packet-notes.js';
import type { ClientboundPacket } from './packets.js';
import type { Player } from './player.js';
import { playerChatIn } from './player-chat.js';

const ANSWERED = new Set(['vehicle_move', 'position', 'player_rotation', 'entity_teleport', 'ping', 'transaction']);

/** The client from 1.9 on, on a live connection: with its chunks, a player who walks, and all else that a rider does. */
export class ModernView extends GameClient implements ClientView {
  standsStill = true;
  walks = false;
  touched: string[] = [];
  readonly terrain: Chunks;
  readonly hands: Hands;
  /** The boat that the last packet put somewhere with no glide. */
  private snapped: Entity | undefined;
  private readonly libraryWalk: ReturnType<typeof createWalker> | undefined;

  constructor(game: Game, { send, worldShape }: Connection) {
    const terrain = new Chunks(game, worldShape);
    super(game, terrain, send);
    this.libraryWalk = game.features.modelledWalking ? undefined : createWalker(game.version, terrain);
    this.terrain = terrain;
    this.hands = new Hands(game.data, send, this.clicks, () => this.stance());
  }

  get boats(): ReadonlyMap<number, Entity> {
    return this.entities.boats;
  }

  get vehicle(): Entity | null {
    return this.mount?.isBoat ? this.mount : null;
  }

  get halted(): boolean {
    return this.vehicle !== null && !this.entities.isTicking(this.vehicle);
  }

  answerAtOnce({ name }: ClientboundPacket): void {
    if (name === 'chunk_batch_finished') this.terrain.answerBatch(this.outbox.send);
  }

  answersInNextFrame({ name }: ClientboundPacket): boolean {
    return ANSWERED.has(name);
  }

  override handle(packet: ClientboundPacket): void {
    const about = (): Entity | undefined =>
      this.boats.get((packet.data as { entityId?: number } | undefined)?.entityId ?? -1);
    const before = about()?.position;
    this.terrain.handle(packet);
    super.handle(packet);
    this.hands.handle(packet);
    this.snapped = about()?.position === before ? undefined : about();
    // A client is loaded long before a ride begins to tick it.
    this.loading.check(this.terrain, this.player.position);
  }

  /** No crash breaks a boat. */
  advance(keys: readonly Key[]): null {
    this.touched = this.tick(keys).map(({ name }) => name);
    return null;
  }

  protected override walk(player: Player): void {
    const { position, depths } = player;
    const keys = [...player.keys].filter((key) => this.walks || key === 'sneak');
    const treads = (depths.water !== null || depths.lava !== null) && !keys.includes('sneak');
    player.keys = new Set(treads ? [...keys, 'jump'] : keys);
    if (this.standsStill || !this.terrain.hasChunkAt(Math.floor(position.x), Math.floor(position.z))) return;
    if (this.libraryWalk) this.libraryWalk(player, keys, Array.from(this.boats.values(), hullOf));
    else super.walk(player);
  }

  freeTwin(boat: Entity): () => Spot {
    return freeBoat(boat, this.terrain, this);
  }

  useBoatItem(look: { yaw: number; pitch: number }): void {
    const { player, outbox } = this;
    outbox.place(null, look, player.onGround);
    this.clicks.useItem('main', undefined, false, look);
    outbox.place(null, { yaw: player.yaw, pitch: player.pitch }, player.onGround);
  }

  useItem(): void {
    this.clicks.useItem('main');
  }

  /** The server does not move a boat by its rider's keys, so they may stay as they are. */
  letGoOfKeys(): void {}

  chatIn({ name, data }: ClientboundPacket): unknown {
    if (name === 'chat') return data.position === ABOVE_HOTBAR ? undefined : data.message;
    if (name === 'system_chat') return data.isActionBar || data.type === ABOVE_HOTBAR ? undefined : data.content;
    return undefined;
  }

  playerChatIn = playerChatIn;

  correctionIn({ name, data }: ClientboundPacket): Correction | undefined {
    const { driven } = this;
    if (name === 'vehicle_move') return { refusal: true };
    if (name !== 'entity_teleport' || data.entityId !== driven?.id || this.snapped || !driven.body.glide)
      return undefined;
    return { glide: { to: driven.body.glide.target, ticks: driven.body.glide.steps } };
  }

  snapIn({ name }: ClientboundPacket): { boat: Entity; spawned: boolean } | undefined {
    return this.snapped && { boat: this.snapped, spawned: name === 'spawn_entity' };
  }

  describe(packet: ClientboundPacket, origin: Point): string | null {
    return describePacket(packet, this, origin);
  }

  private stance(): Stance {
    const { entities, mount, game, terrain } = this;
    const { eye, gaze, sneaks } = this.player;
    const others = [...entities.all.values()].filter(
      (each) => !mount || entities.rootOf(each) !== entities.rootOf(mount),
    );
    return {
      eye,
      gaze,
      sneaks,
      blockAt: (x, y, z) => game.palette.libraryBlock(terrain.stateAt(x, y, z)),
      entities: others.flatMap(({ id, kind, position, target }) =>
        target ? [{ id, name: kind.name, position, box: boxAt(position, target) }] : [],
      ),
    };
  }
}
