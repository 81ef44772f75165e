import type { Clock, PluginSetup, ServerInfo } from '../../../model/index.js';
import type { Extension } from './extension.js';
import type { Game } from './game.js';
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
