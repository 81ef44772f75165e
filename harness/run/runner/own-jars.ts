import { copyFile, mkdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { ScratchSpace } from '../../java/scratch-space.js';
import type { PluginSetup, Recording } from '../../model/index.js';
import { messageOf, UsageError } from '../../support/errors.js';
import type { RideOrder, RideRunner } from './runner.js';

/** Rides with copies of the user's jars, made once for each plan. A build that ends meanwhile is no part of the run. */
export class OwnJarsRunner implements RideRunner {
  private readonly copies = new WeakMap<PluginSetup, Promise<PluginSetup>>();
  private place: ScratchSpace | undefined;
  private count = 0;

  constructor(private readonly inner: RideRunner) {}

  /** Copies them now, and not at their first ride. */
  async keep(plugin: PluginSetup): Promise<PluginSetup> {
    if (!plugin.jar && plugin.with.length === 0) return plugin;
    if (!this.copies.has(plugin)) this.copies.set(plugin, this.copyOf(plugin));
    return this.copies.get(plugin) as Promise<PluginSetup>;
  }

  async ride(order: RideOrder): Promise<Recording | undefined> {
    return this.inner.ride({ ...order, ride: { ...order.ride, plugin: await this.keep(order.ride.plugin) } });
  }

  async close(): Promise<void> {
    await this.inner.close();
    await this.place?.close();
  }

  private async copyOf(plugin: PluginSetup): Promise<PluginSetup> {
    const copies = new Map<string, string>();
    for (const jar of new Set([plugin.jar ?? [], plugin.with].flat())) copies.set(jar, await this.copy(jar));
    return {
      ...plugin,
      jar: plugin.jar && copies.get(plugin.jar),
      with: plugin.with.map((jar) => copies.get(jar) as string),
    };
  }

  private async copy(jar: string): Promise<string> {
    this.place ??= new ScratchSpace();
    const folder = join(this.place.folder, `${++this.count}`);
    await mkdir(folder);
    await copyFile(jar, join(folder, basename(jar))).catch((error) => {
      throw new UsageError(`Could not copy ${jar}: ${messageOf(error)}.`);
    });
    return join(folder, basename(jar));
  }
}
