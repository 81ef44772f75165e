import type { Launcher, PluginSetup } from '../../model/index.js';
import { capabilitiesOf, openLauncher, type ServerChoice } from '../../servers/choice.js';
import { CalmItemsRunner } from './calm-items.js';
import { FallbackRunner } from './fallback.js';
import { OwnJarsRunner } from './own-jars.js';
import { PoolRunner } from './pool.js';
import { PreparingRunner } from './preparing.js';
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
  const runner = runnerOn(launcher, choice, workers, (wall) => openLauncher(wall, plugins, signal));
  const whole = new OwnJarsRunner(
    new PreparingRunner(runner, capabilities, JSON.stringify([launcher.build, choice.clock])),
  );
  await Promise.all(plugins.map((plugin) => whole.keep(plugin))).catch(async (error) => {
    await whole.close();
    throw error;
  });
  return new CalmItemsRunner(whole, capabilities.info);
}

function runnerOn(
  launcher: Launcher,
  choice: ServerChoice,
  workers: number,
  open: (choice: ServerChoice) => Promise<Launcher>,
): RideRunner {
  const capabilities = capabilitiesOf(choice);
  if (capabilities.keepsRealTime) return new WaveRunner(launcher, capabilities, workers);
  const pool = new PoolRunner(launcher, choice, workers);
  // A model has no wall clock, and a debugger stays with the server that it is attached to.
  if (!capabilities.info.real || choice.debugPort !== undefined) return pool;
  const wall: ServerChoice = { ...choice, clock: 'wall', keep: false };
  const wallWorkers = Math.min(workers, capabilitiesOf(wall).workers);
  return new FallbackRunner(pool, async () => runnerOn(await open(wall), wall, wallWorkers, open));
}
