import type { ClockName, PluginSetup } from '../model/index.js';

/** wakeline.yaml after loading: defaults for the options of `run`, with paths made absolute. */
export interface Project {
  file?: string;
  server?: string;
  acceptEula?: boolean;
  java?: string;
  clock?: ClockName;
  keep?: boolean;
  /** The default for `--plugin`. */
  plugin?: string[];
  tps?: number[];
  latencyMs?: number[];
  seed?: number;
  repeatEach?: number;
  workers?: number;
  output?: string;
  baseline?: string;
  against?: string;
  /** A set-up's `jar` and `with` may still hold a `*`: they are looked for only when it is chosen. */
  plugins: PluginSetup[];
}
