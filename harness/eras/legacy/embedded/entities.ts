// Players and boats, which refer to each other.
import type { Point } from '../../../model/index.js';
import { type Box, boxAt, PLAYER_SIZE } from '../../box.js';
import { type Boat, createBoat } from '../physics/boat.js';
import {
  type ClientboundPacket,
  type Send,
  type ServerboundPacket,
  type ToClient,
  toWirePosition,
} from '../physics/packets.js';
import { Audience, type Level, type Viewer, type Watched } from './audience.js';
import { ChunkView } from './chunk-view.js';
import { BoatTracker } from './tracker.js';

const PLAYER_RANGE_BLOCKS = 48;
/** Nothing in a ride reads a player's UUID. */
export const NO_UUID = '00000000-0000-0000-0000-000000000000';

export interface Pose extends Point {
  yaw: number;
}

export interface Arrival {
  id: number;
  name: string;
  level: Level;
  pose: Pose;
  viewDistance: number;
  send: Send<ToClient>;
}

export class ServerPlayer implements Watched {
  readonly id: number;
  readonly name: string;
  readonly send: Send<ToClient>;
  readonly view: ChunkView;
  readonly audience = new Audience(this, PLAYER_RANGE_BLOCKS);
  /** Packets that wait for the next tick. */
  readonly inbox: ServerboundPacket[] = [];
  readonly toForget = new Set<number>();
  /** A plugin's hooks on the connection. Each gives what to send in the packet's place. */
  readonly filters = new Set<(packet: ClientboundPacket) => ClientboundPacket | null>();
  level: Level;
  position: Point;
  yaw: number;
  vehicle: ServerBoat | null = null;
  forward = 0;
  sideways = 0;
  sneaking = false;
  op = false;
  permissions: string[] = [];

  /** The last place that the server sent or accepted. */
  anchor: Point;
  /** Whether the client has answered the last `position`. Until then its movement packets are ignored. */
  confirmed = true;
  lastAcceptedTick = 0;
  /** Set by every `position`: the first real movement after it is dropped. */
  justPlaced = false;
  lastMove: Pose;

  private shown: { position: Point; vehicle: ServerBoat | null };

  constructor({ id, name, level, pose, viewDistance, send }: Arrival) {
    this.id = id;
    this.name = name;
    this.send = (packetName, data) => {
      let packet: ClientboundPacket | null = { name: packetName, data } as ClientboundPacket;
      for (const filter of this.filters) packet &&= filter(packet);
      if (packet) send(packet.name, packet.data);
    };
    this.view = new ChunkView(viewDistance, send);
    this.level = level;
    this.position = { x: pose.x, y: pose.y, z: pose.z };
    this.yaw = pose.yaw;
    this.anchor = this.position;
    this.lastMove = pose;
    this.shown = { position: this.position, vehicle: null };
  }

  get box(): Box {
    return boxAt(this.position, PLAYER_SIZE);
  }

  /** Puts the player somewhere, and waits for the client to confirm it. */
  place({ x, y, z }: Point, yaw = this.yaw): void {
    this.position = { x, y, z };
    this.anchor = this.position;
    this.yaw = yaw;
    this.lastMove = { x, y, z, yaw };
    this.confirmed = false;
    this.justPlaced = true;
    this.send('position', { x, y, z, yaw, pitch: 0, flags: 0 });
  }

  tell(text: string): void {
    this.send('chat', { message: JSON.stringify({ text }), position: 1 });
  }

  attachPacket(): ToClient['attach_entity'] {
    return { entityId: this.id, vehicleId: this.vehicle?.id ?? -1, leash: false };
  }

  announce({ send }: Viewer): void {
    send('named_entity_spawn', { ...this.wirePose(), playerUUID: NO_UUID, currentItem: 0, metadata: [] });
    if (this.vehicle) send('attach_entity', this.attachPacket());
  }

  /** Other players are told what a boat needs: where this one is on foot, and what they sit in. */
  updateViewers(): void {
    const { position, vehicle, shown } = this;
    for (const { send } of this.audience.viewers) {
      if (vehicle !== shown.vehicle) send('attach_entity', this.attachPacket());
      if (!vehicle && position !== shown.position) send('entity_teleport', { ...this.wirePose(), onGround: false });
    }
    this.shown = { position, vehicle };
  }

  private wirePose(): Point & { entityId: number; yaw: number; pitch: number } {
    return { entityId: this.id, ...toWirePosition(this.position), yaw: 0, pitch: 0 };
  }
}

export const BOAT_RANGE_BLOCKS = 64;

export class ServerBoat implements Watched {
  readonly body: Boat;
  readonly tracker: BoatTracker;
  readonly audience = new Audience(this, BOAT_RANGE_BLOCKS);
  passenger: ServerPlayer | null = null;
  /** Broken or removed. It leaves the world when the entity loop next reaches it. */
  dead = false;
  /** How many ticks it has been given. */
  ticksLived = 0;
  /** A player on foot has touched it, which plugins hear of. Whoever tells them clears this. */
  bumped = false;
  /** A plugin keeps the game from moving it in this server tick. */
  withheldInTick = -1;

  constructor(
    readonly id: number,
    public level: Level,
    at: Point,
    yaw: number,
    /** What a plugin knows it by. Unlike the id, it lasts through a change of world. */
    readonly handle = id,
  ) {
    this.body = createBoat(at, yaw);
    this.tracker = new BoatTracker(id, this.body);
  }

  get position(): Point {
    return this.body.position;
  }

  /** Spigot takes an entity to another world, and there puts a copy in its place. */
  copy(id: number): ServerBoat {
    const copy = new ServerBoat(id, this.level, this.position, this.body.yaw, this.handle);
    copy.body.velocity = { ...this.body.velocity };
    copy.ticksLived = this.ticksLived;
    return copy;
  }

  /** As a plugin sets it: the clients are told at the end of the tick. */
  setVelocity(velocity: Point): void {
    this.body.velocity = { ...velocity };
    this.tracker.velocitySet = true;
  }

  announce(to: Viewer): void {
    this.tracker.announce(to.send);
  }

  readonly broadcast: Send<ToClient> = (name, data) => {
    for (const viewer of this.audience.viewers) viewer.send(name, data);
  };
}
