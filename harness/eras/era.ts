// All that differs between versions of the game, behind one interface.
import type { BlockBox, GameFacts, Hull, Obstacle, Point, RefusalCheck, Spot } from '../model/index.js';
import type { Hands } from './hands/hands.js';
import type { Key, Ticks } from './keys.js';
import type { ReplayedTick, Trace } from './trace.js';
import type { Connection, Packet } from './wire.js';

export type { Connection, Packet, WorldShape } from './wire.js';

export interface Era {
  version: string;
  /** The release with the same protocol by whose name Mineflayer and its libraries know this one. */
  dataVersion: string;
  facts: GameFacts;
  hull: Hull;
  /** How a boat goes on a course of these blocks. */
  handlingOn(blocks: readonly BlockBox[]): Handling;
  /** Somebody else's boat glides to each position that is sent over this many ticks. */
  glideTicks: number;
  /** After a hitch longer than this the client makes up no ticks, and runs slow for some seconds. */
  timerResetsAfterMs?: number;
  blocks: ReadonlyMap<string, { name: string; id?: number; displayName: string; stopsBoats: boolean }>;
  /** The block as a server takes it, from its name, the states in its brackets and its data value. */
  blockWith(name: string, states: string, data: number): Pick<BlockBox, 'block' | 'data'>;
  /** The same for a block that any version from 1.13 on has saved, if this one has its like. */
  blockLike(saved: string): Pick<BlockBox, 'block' | 'data'> | undefined;
  /** The lowest of a scenario's layers that the open sea's world has room for. */
  deepestY: number;
  items: ReadonlyMap<string, { name: string; id?: number; stackSize: number }>;
  hasBossBars: boolean;
  /** The most characters that a player may type. */
  longestChat: number;
  /** The items that place a boat. The first is the usual one. */
  boats: readonly string[];
  /** How many players the boat of this item takes. Default: the usual one. */
  seatsIn(boat?: string): number;
  /** The yaw to spawn a boat with, for a ride that starts at this heading. */
  spawnYaw(heading: number): number;
  /** Whether a player can wait at this spot, in the open sea with these blocks in it. */
  hasRoomAt(at: Spot, blocks: BlockBox[]): boolean;
  createView(connection: Connection): ClientView;
  createPilot(rider: Steerable): Pilot;
  /** The check that, by this line of the server's log, refused a move of this player's boat. */
  refusalIn(line: string, player: string): RefusalCheck | undefined;
  replay(trace: Trace): Promise<ReplayedTick[]>;
}

/**
 * Enough to estimate a route. Speeds are in blocks a tick: `topSpeed` where the course is fastest, and `slowSpeed` where
 * it is slowest. `coastBlocks` is the drift from top speed to rest.
 */
export type Handling = Record<'topSpeed' | 'slowSpeed' | 'coastBlocks' | 'turnDegreesATick', number>;

/** Such as `<%s> %s`, with the names of the parts that fill it. Without them a line is its content alone. */
export interface ChatFormat {
  formatString?: string;
  parameters?: string[];
}

/** A line that the client puts together. The parts are as encoded on the wire. */
export interface PlayerChat {
  /** Or its id among those that the server has sent. */
  format: ChatFormat | number;
  parts: Record<string, unknown>;
}

/** How a player gets the boat to go where they want: with the mouse, or with the keys. */
export interface Pilot {
  /** Call it once the rider is seated. */
  begin(heading: number): void;
  face(heading: number): Ticks;
  turn(degrees: number): Ticks;
  /** The keys for one tick of steering the shown boat to `target`, and on to the places `after` it. */
  steer(target: Spot, after: readonly Spot[]): readonly Key[];
  /** The keys for one tick of going on along the last heading. */
  row(key: 'forward' | 'back'): readonly Key[];
  /** The keys for one more tick of what the rider was doing with these. */
  keep(held: readonly Key[]): readonly Key[];
  /** The keys for one tick of doing nothing. After a `drive`, they bring the boat to a stop beside the track. */
  rest(): readonly Key[];
  drive(route: Route): Driver;
  /** Gives up the last heading, for keys that are not the pilot's. */
  letGo(): void;
  /** The keys with which a rider who held these leaves the boat. */
  leave(held: readonly Key[]): readonly Key[];
}

export interface Steerable {
  /** Of the rider's view. */
  yaw: number;
  readonly boat: ShownBoat | null;
  readonly seated: boolean;
  readonly session: { view: ClientView } | null;
}

export interface ShownBoat {
  readonly id: number;
  /** A new object whenever the boat has been moved. */
  readonly position: Point;
  readonly velocity: Point;
  readonly yaw: number;
  /** Where the packets have put the server's boat. */
  readonly serverPosition: Point;
  readonly hasPassenger: boolean;
  place(at: Point): void;
}

/** What the game's client makes of its packets and keys. It has no clock and no socket. */
export interface ClientView {
  readonly player: { readonly position: Point; readonly velocity: Point; yaw: number; pitch: number };
  readonly hands: Hands;
  readonly boats: ReadonlyMap<number, ShownBoat>;
  readonly vehicle: ShownBoat | null;
  readonly terrain: Terrain;
  /** As on a jetty. A swimmer's positions, still on their way when they board, make the server correct them again. */
  standsStill: boolean;
  /** The keys move the player on foot, and boats are in their way. */
  walks: boolean;
  /** The ridden boat stands still, in a chunk that the client lacks. */
  readonly halted?: boolean;
  /** The ridden boat is in a chunk that has not been sent, and moves on through it as through air. */
  readonly unsent?: boolean;
  /** The names of the blocks and entities that stopped the ridden boat sideways in the last tick. */
  readonly touched: readonly string[];
  /** What the rider or their boat touched in the last tick that the physics does not model, in a few words. */
  readonly unmodelled: string | undefined;
  /** Sees each packet as it arrives, and answers those that do not wait for the client's tick. */
  answerAtOnce?(packet: Packet): void;
  /** Whether the packet gets an answer that the server can have before the client's next tick. */
  answersInNextFrame?(packet: Packet): boolean;
  handle(packet: Packet): void;
  /** Gives what the ridden boat hit at breaking speed, if anything. */
  advance(keys: readonly Key[]): Obstacle[] | null;
  /** A twin of the boat that gets the same keys and no packets. Call the result before each tick for its place. */
  freeTwin(boat: ShownBoat): () => Spot;
  rightClick(boat: ShownBoat): void;
  /** Looks this way for a moment, and uses the boat item in the hand. */
  useBoatItem(look: { yaw: number; pitch: number }): void;
  /** Right-clicks the air with what is in the hand, whatever the player looks at. */
  useItem(): void;
  letGoOfKeys(): void;
  /** The chat message that the packet holds, as it is encoded on the wire. */
  chatIn(packet: Packet): unknown;
  playerChatIn?(packet: Packet): PlayerChat | undefined;
  /** What a packet, once handled, has done that the boat's position and the view's yaw do not show. */
  correctionIn?(packet: Packet): Correction | undefined;
  /** The boat that a packet, once handled, has spawned or put somewhere with no easing. */
  snapIn(packet: Packet): { boat: ShownBoat; spawned: boolean } | undefined;
  /** A few words on a packet, not yet handled, that concerns the rider or a boat. Places count from `origin`. */
  describe(packet: Packet, origin: Point): string | null;
}

export interface Correction {
  /** The server refused a move, and named the place to go back to. */
  refusal?: true;
  /** The view's yaw was wrapped, and the yaw that frames are blended from was not. They are drawn up to so far off. */
  flashDegrees?: number;
  /** The boat has not moved yet, and will over the next ticks. */
  glide?: { to: Point; ticks: number };
}

export interface Terrain {
  /** How many chunks the client has. */
  readonly count: number;
  /** How often a block has been changed. */
  readonly changes: number;
  hasChunkAt(x: number, z: number): boolean;
  /** The name of the block there, if it stops a boat. */
  solidAt(x: number, y: number, z: number): string | undefined;
}

/** What a `drive` goes round, in the server's coordinates. */
export interface Route {
  places: readonly Spot[];
  laps: number;
  /** The share of the boat's thrust that the driver uses. */
  pace: number;
}

export interface Driver {
  /** Call it once in each tick. */
  keys(): readonly Key[];
  readonly progress: RouteProgress;
}

export interface RouteProgress {
  /** The last place of the last lap has been passed. */
  readonly finished: boolean;
  /** The boat is at that place. A plugin may move it from there, or take it away, before it has gone past. */
  readonly isAtFinish: boolean;
  /** For so long the boat has got nowhere. */
  readonly stuckTicks: number;
  /** The index of the place that is next, or of the first to which no way leads. */
  readonly next: { place: number; isBlocked: boolean };
}
