import type { Plan } from '../run/plan/plan.js';
import { runnerFor } from '../run/run.js';
import type { RideRunner } from '../run/runner/runner.js';
import { capabilitiesOf } from '../servers/choice.js';

/** The real servers that the tests of one file share, so that only the first pays for a start. */
export class WarmRunners {
  private readonly open = new Map<string, Promise<RideRunner>>();

  /** Gives none where a start is cheap, or can't be shared. `signal` closes the one that it gives. */
  async for(plan: Plan, signal: AbortSignal): Promise<RideRunner | undefined> {
    const { choice, workers } = plan.settings;
    const { info, repeatable } = capabilitiesOf(choice);
    if (!info.real || !repeatable) return undefined;
    const key = JSON.stringify([choice, Math.min(workers, plan.rides.length), process.env]);
    const runner = this.open.get(key) ?? runnerFor(plan, signal);
    const forget = (): void => void (this.open.get(key) === runner && this.open.delete(key));
    this.open.set(key, runner);
    signal.addEventListener('abort', forget);
    runner.catch(forget);
    return runner;
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.open.values()].map(async (runner) => (await runner).close()));
  }
}
