import type { Program, ScratchSpace } from '../../java/scratch-space.js';
import type { Remapping } from './remapping.js';

/** Where a real server runs: on this machine's Java, or in a container. */
export interface Host {
  kind: 'jar' | 'docker';
  /** The game's. */
  version: string;
  /** The address that the server binds, as it sees the network. */
  bind: string;
  /** Absent where no server of this version remaps its plugins. */
  remapping?: Remapping;
  /** The SHA-256 of the server's jar, by its file name. */
  hashes: Record<string, string>;
  /** Present if its JVMs are kept for later commands. It differs with all that they depend on, besides their plan. */
  keptAs?: string;
  /** Wakeline's own plugins, built for this server. */
  pluginJars(withEvenKeel: boolean): Promise<string[]>;
  /** How to run the server that is laid out in `folder`, with `env` and what Java needs as its only variables. */
  launch(place: ScratchSpace, folder: string, env: Record<string, string>): Promise<Launch>;
  close(): Promise<void>;
}

export interface Launch {
  program: Program;
  /** The ports on this machine's loopback, once the probe has named its own. */
  ports(probePort: number): Promise<{ game: number; probe: number }>;
}

/** What a container's job `prepare` prints. The plugins' jars are in Base64. */
export type Prepared = Record<'serverHash' | 'probe' | 'evenKeel', string>;

export const LOOPBACK = '127.0.0.1';
/** Where a server listens on its container's own network. Compose publishes the ports on loopback alone. */
export const CONTAINER = { bind: '0.0.0.0', game: 25565, probe: 25566 };
