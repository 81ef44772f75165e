import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { goesBy } from '../../analysis/expectations.js';
import { knownVersionOf } from '../../eras/index.js';
import { type Lag, MAX_RIDES, type PlannedRide, type PluginSetup, type Scenario } from '../../model/index.js';
import { expectedMs } from '../../steps/route.js';
import { withPaths } from '../../store/portable.js';
import { UsageError } from '../../support/errors.js';
import { rideId } from './ride-id.js';

export interface MatrixOptions {
  tps?: number[];
  latencyMs?: number[];
  seed: number;
  repeatEach: number;
  version: string;
}

export interface Shard {
  index: number;
  count: number;
}

/** Every scenario, with every plugin, lag, heading and repeat. */
export function planMatrix(scenarios: Scenario[], plugins: PluginSetup[], options: MatrixOptions): PlannedRide[] {
  const { repeatEach } = options;
  const version = knownVersionOf(options.version);
  const forced = lagsFromFlags(options);
  const rows = scenarios.flatMap((scenario) =>
    plugins
      .filter((plugin) => goesBy(plugin, scenario.plugins))
      .map((plugin) => ({ scenario, plugin, lags: (!scenario.pin && forced) || scenario.lag })),
  );
  const size = rows.reduce(
    (sum, { scenario, lags }) => sum + lags.length * scenario.start.headings.length * repeatEach,
    0,
  );
  if (size > MAX_RIDES) {
    throw new UsageError(`This matrix has ${size} rides, and the limit is ${MAX_RIDES}. Choose fewer of something.`);
  }
  if (size === 0) {
    const wanted = new Set(scenarios.flatMap((scenario) => scenario.plugins ?? []));
    throw new UsageError(
      `There is nothing to ride: these scenarios are only for the plugins ${[...wanted].join(', ')}.`,
    );
  }

  const rides: PlannedRide[] = [];
  for (const { scenario, plugin, lags } of rows) {
    const seed = scenario.pin?.seed ?? options.seed;
    const otherPlugins = plugins.filter((other) => other !== plugin);
    for (const lag of lags) {
      for (const heading of scenario.start.headings) {
        for (let repeat = 1; repeat <= repeatEach; repeat++) {
          const apart = { plugin: plugin.name, lag, heading, repeat };
          rides.push({
            identity: { id: rideId(scenario.name, apart), ...apart, seed },
            scenario,
            plugin,
            version,
            otherPlugins,
          });
        }
      }
    }
  }
  return rides;
}

/** The same on every machine that plans the same rides, wherever its files lie. */
export function fingerprint(rides: PlannedRide[]): string {
  const hash = createHash('sha256');
  for (const { identity } of rides) hash.update(`${identity.id} ${identity.seed}\n`);
  for (const scenario of new Set(rides.map((ride) => ride.scenario))) {
    const { course, serverFiles } = scenario;
    const portable = {
      file: null,
      course: { ...course, world: Boolean(course.world), schematic: undefined },
      serverFiles: Object.keys(serverFiles),
    };
    hash.update(JSON.stringify({ ...withPaths(scenario, (path) => basename(path)), ...portable }));
  }
  for (const { mode, settings, setup, client } of new Set(rides.map((ride) => ride.plugin))) {
    hash.update(JSON.stringify([mode, settings, setup, ...(client ? [client] : [])]));
  }
  return hash.digest('hex').slice(0, 16);
}

/** Rides are dealt out in turn, the longest first, so that each shard takes about as long. */
export function takeShard(rides: PlannedRide[], { index, count }: Shard): PlannedRide[] {
  const byLength = rides.map((ride) => ({ ride, ms: expectedMs(ride) })).sort((a, b) => b.ms - a.ms);
  const own = new Set(byLength.filter((_, place) => place % count === index - 1).map(({ ride }) => ride));
  return rides.filter((ride) => own.has(ride));
}

function lagsFromFlags({ tps, latencyMs }: MatrixOptions): Lag[] | undefined {
  if (!tps && !latencyMs) return undefined;
  return [...new Set(tps ?? [20])].flatMap((rate) =>
    [...new Set(latencyMs ?? [0])].map((latency) => ({ tps: rate, latencyMs: latency })),
  );
}
