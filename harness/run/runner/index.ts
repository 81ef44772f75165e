import type { PluginSetup } from '../../model/index.js';
import { capabilitiesOf, openLauncher, type ServerChoice } from '../../servers/choice.js';
import { FallbackRunner } from './fallback.js';
import { PoolRunner } from './pool.js';
import type { RideRunner } from './runner.js';
import { WaveRunner } from './waves.js';
/** Does the slow, shared work: finding Java, downloads, builds. `signal` ends that. */
export async function openRunner(
  choice: ServerChoice,
  plugins: PluginSetup[],
  workers: number,
  signal?: AbortSignal,
  onProgress?: (line: string) => void,
): Promise<RideRunner> {
  const launcher = await openLauncher(choice, plugins, signal, onProgress);
  const capabilities = capabilitiesOf(choice);
  if (capabilities.keepsRealTime) return new WaveRunner(launcher, capabilities, workers);
  const pool = new PoolRunner(launcher, choice, workers);
  // A model has no wall clock, and a debugger stays with the server that it is attached to.
  if (!capabilities.info.real || choice.debugPort !== undefined) return pool;
  const wall: ServerChoice = { ...choice, clock: 'wall' };
  return new FallbackRunner(pool, () =>
    openRunner(wall, plugins, Math.min(workers, capabilitiesOf(wall).workers), signal),
  );
}
