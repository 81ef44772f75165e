import type { Program, ScratchSpace } from '../../java/scratch-space.js';

/** Where a real server runs: on this machine's Java, or in a container. */
export interface Host {
  kind: 'jar' | 'docker';
  /** The game's. */
  version: string;
  /** The address that the server binds, as it sees the network. */
  bind: string;
  /** SHA-256 by file name, of the jars that the host brings by itself. */
  hashes(withEvenKeel: boolean): Record<string, string>;
  /** Wakeline's own plugins, unless the host brings them. */
  pluginJars(withEvenKeel: boolean): Promise<string[]>;
  /** How to run the server that is laid out in `folder`, with `env` for the probe. */
  launch(place: ScratchSpace, folder: string, env: Record<string, string>): Promise<Launch>;
  close(): Promise<void>;
}

/** For the downloads and builds that come before any server, which can take minutes. */
export interface Opening {
  /** Ends them. */
  signal?: AbortSignal;
  /** Is told what is being done, a line at a time. */
  onProgress?: (line: string) => void;
}

export interface Launch {
  program: Program;
  /** The ports on this machine's loopback, once the probe has named its own. */
  ports(probePort: number): Promise<{ game: number; probe: number }>;
}

export const LOOPBACK = '127.0.0.1';
