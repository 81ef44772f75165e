// What a plugin beside the embedded server is told. It acts through `Game`, whose methods do what Bukkit's do.
import type { Point } from '../../../model/index.js';
import type { ServerboundPacket } from '../physics/packets.js';
import type { Level } from './audience.js';
import type { ServerBoat, ServerPlayer } from './entities.js';

/** Simulated time stands still until each promise settles. A rejection takes the server down. */
export interface Extension {
  /** The scheduler phase, after the throttle's sleep. */
  tick?(): Promise<void>;
  /** A packet has reached the connection. The game handles it at the start of a later tick, changed or not. */
  packetArrived?(player: ServerPlayer, packet: ServerboundPacket): void;
  /** The player has clicked an empty boat, and is seated next. */
  boarding?(player: ServerPlayer, boat: ServerBoat): Promise<void>;
  /** `sender` is `null` for the console. Gives the reply's lines, or `null` if the command is not the plugin's. */
  command?(sender: ServerPlayer | null, line: string): Promise<string[] | null>;
  /** The plugin's own way of moving a ridden boat. Gives whether it took the request. */
  handOff?(boat: ServerBoat, level: Level, to: Point): Promise<boolean>;
  close?(): Promise<void>;
}
