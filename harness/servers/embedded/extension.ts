// What a plugin beside the embedded server is told. It acts through `Game`, whose methods do what Bukkit's do.
import type { Clock } from '../../lag/clock.js';
import type { ServerboundPacket } from '../../physics/packets.js';
import type { Point } from '../../support/geometry.js';
import type { PluginSetup, ServerInfo } from '../types.js';
import type { ServerBoat } from './boat.js';
import type { Game, Level } from './game.js';
import type { ServerPlayer } from './player.js';

/** Simulated time stands still until each promise settles. A rejection takes the server down. */
export interface Extension {
  /** The scheduler phase, after the throttle's sleep. */
  tick?(): Promise<void>;
  /** A packet has reached the connection. The game handles it at the start of a later tick, changed or not. */
  packetArrived?(player: ServerPlayer, packet: ServerboundPacket): void;
  /** `sender` is `null` for the console. Gives the reply's lines, or `null` if the command is not the plugin's. */
  command?(sender: ServerPlayer | null, line: string): Promise<string[] | null>;
  /** The plugin's own way of moving a ridden boat. Gives whether it took the request. */
  handOff?(boat: ServerBoat, level: Level, to: Point): Promise<boolean>;
  close?(): Promise<void>;
}

export interface ExtensionContext {
  game: Game;
  clock: Clock;
  plugin: PluginSetup;
  log(line: string): void;
  /** The plugin threw. The server goes on, as Spigot does. */
  exception(message: string): void;
}

/** Runs EvenKeel, one ride at a time. It is opened once in each process, when the first ride needs it. */
export interface ExtensionHost {
  readonly info: Pick<ServerInfo, 'java' | 'jars'>;
  load(context: ExtensionContext): Promise<Extension>;
  close(): Promise<void>;
}
