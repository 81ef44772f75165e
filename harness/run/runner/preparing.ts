// `prepare`: an operator's ride, done once. The files that it leaves are kept in the cache, and other rides start from them.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { judge } from '../../analysis/judge.js';
import type { PlannedRide, Prepared, Recording } from '../../model/index.js';
import type { Capabilities } from '../../servers/choice.js';
import { cacheFolder } from '../../support/paths.js';
import { faultRecording } from './header.js';
import { type Stage, stagesOf } from './preparations.js';
import type { RideOrder, RideRunner } from './runner.js';

type Outcome = Prepared | { fault: 'step' | 'error'; message: string } | undefined;

export class PreparingRunner implements RideRunner {
  /** By the stages' keys. One that failed is forgotten with its plan, so that `--watch` tries it again. */
  private readonly outcomes = new WeakMap<object, Map<string, Promise<Outcome>>>();
  private readonly stages = new WeakMap<object, WeakMap<object, Promise<Stage[]>>>();
  private readonly temporary: string[] = [];

  /** `server` tells this server from any other. */
  constructor(
    private readonly inner: RideRunner,
    private readonly capabilities: Capabilities,
    private readonly server: string,
  ) {}

  async ride(order: RideOrder): Promise<Recording | undefined> {
    const { ride } = order;
    if (!ride.plugin.prepare && !ride.scenario.prepare) return this.inner.ride(order);
    const known = this.outcomes.get(ride.plugin) ?? new Map<string, Promise<Outcome>>();
    this.outcomes.set(ride.plugin, known);
    let prepared: Prepared | undefined;
    for (const stage of await this.stagesFor(ride)) {
      if (!known.has(stage.key)) known.set(stage.key, this.prepare(stage, prepared, order.logFile));
      const outcome = await known.get(stage.key);
      if (!outcome) return undefined;
      if ('fault' in outcome) return faultRecording(ride, this.capabilities, outcome.message, outcome.fault);
      prepared = outcome;
    }
    return this.inner.ride({ ...order, ride: { ...ride, prepared } });
  }

  async close(): Promise<void> {
    await this.inner.close();
    await Promise.all(this.temporary.map((folder) => rm(folder, { recursive: true, force: true })));
  }

  private stagesFor(ride: PlannedRide): Promise<Stage[]> {
    const byScenario = this.stages.get(ride.plugin) ?? new WeakMap<object, Promise<Stage[]>>();
    this.stages.set(ride.plugin, byScenario);
    if (!byScenario.has(ride.scenario)) byScenario.set(ride.scenario, stagesOf(ride, this.server));
    return byScenario.get(ride.scenario) as Promise<Stage[]>;
  }

  private async prepare(stage: Stage, before: Prepared | undefined, logFile: string): Promise<Outcome> {
    const folder = join(cacheFolder(), 'prepared', stage.key);
    const prepared = { folder, hasCourse: stage.hasCourse };
    if (!stage.isCached) this.temporary.push(folder);
    if (existsSync(folder)) return prepared;

    const partial = `${folder}.${randomUUID().slice(0, 8)}.partial`;
    try {
      const preparing = { ...stage.preparing, folder: partial, worlds: stage.preparing.worlds || !!before };
      const recording = await this.inner.ride({ ride: { ...stage.ride, prepared: before, preparing }, logFile });
      if (!recording) return undefined;
      const { status, reason } = judge(recording);
      // With no lag to keep to, a late tick spoils nothing.
      if (status === 'failed' || status === 'error' || !existsSync(partial)) {
        return { fault: status === 'failed' ? 'step' : 'error', message: `${stage.title} did not succeed. ${reason}` };
      }
      await rename(partial, folder).catch((error) => {
        // Another run may have been quicker.
        if (!existsSync(folder)) throw error;
      });
      return prepared;
    } finally {
      await rm(partial, { recursive: true, force: true });
    }
  }
}
