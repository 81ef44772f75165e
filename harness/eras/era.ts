// All that differs between versions of the game, behind one interface.
import type { BlockBox, GameFacts, Obstacle, Point, RecordingHeader, Spot } from '../model/index.js';
import type { Key, Ticks } from './keys.js';
import type { ReplayedTick, Trace } from './trace.js';

/** With minecraft-protocol's names. */
export interface Packet {
  name: string;
  data: unknown;
}

export interface Era {
  version: string;
  facts: GameFacts;
  hull: RecordingHeader['hull'];
  handling: Handling;
  /** Somebody else's boat glides to each position that is sent over this many ticks. */
  glideTicks: number;
  blocks: ReadonlyMap<string, { name: string; id?: number; displayName: string; stopsBoats: boolean }>;
  /** Whether a player can wait at this spot, in the open sea with these blocks in it. */
  hasRoomAt(at: Spot, blocks: BlockBox[]): boolean;
  createView(send: (name: string, data: unknown) => void): ClientView;
  face(rider: Steerable, heading: number): Ticks;
  turn(rider: Steerable, degrees: number): Ticks;
  /** One tick of steering the shown boat to `target`. Gives the keys to hold. */
  steer(rider: Steerable, target: Spot): readonly Key[];
  replay(trace: Trace): Promise<ReplayedTick[]>;
}

/** Enough to estimate a route. `topSpeed` is in blocks a tick, and `coastBlocks` is the drift from it to rest. */
export type Handling = Record<'topSpeed' | 'coastBlocks' | 'turnDegreesATick', number>;

export interface Steerable {
  /** Of the rider's view. */
  yaw: number;
  readonly boat: ShownBoat | null;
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
  readonly player: { readonly position: Point; yaw: number };
  readonly boats: ReadonlyMap<number, ShownBoat>;
  readonly vehicle: ShownBoat | null;
  readonly terrain: Terrain;
  /** As on a jetty. A swimmer's positions, still on their way when they board, make the server correct them again. */
  standsStill: boolean;
  handle(packet: Packet): void;
  /** Gives what the ridden boat hit at breaking speed, if anything. */
  advance(keys: readonly Key[]): Obstacle[] | null;
  /** A twin of the boat that gets the same keys and no packets. Call the result before each tick for its place. */
  freeTwin(boat: ShownBoat): () => Spot;
  rightClick(boat: ShownBoat): void;
  /** Looks this way for a moment, and uses the boat item in the hand. */
  useBoatItem(look: { yaw: number; pitch: number }): void;
  say(text: string): void;
  letGoOfKeys(): void;
  /** The chat message that the packet holds, as it is encoded on the wire. */
  chatIn(packet: Packet): string | undefined;
  /** The boat that a packet, once handled, has spawned or put somewhere with no easing. */
  snapIn(packet: Packet): { boat: ShownBoat; spawned: boolean } | undefined;
  /** A few words on a packet, not yet handled, that concerns the rider or a boat. Places count from `origin`. */
  describe(packet: Packet, origin: Point): string | null;
}

export interface Terrain {
  /** How many chunks the client has. */
  readonly count: number;
  hasChunkAt(x: number, z: number): boolean;
  /** The name of the block there, if it stops a boat. */
  solidAt(x: number, y: number, z: number): string | undefined;
}
