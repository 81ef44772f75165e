// The operator's rides that come before a ride: its set-up's `prepare`, and then its scenario's.
import { createHash, randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { eraOf } from '../../eras/index.js';
import type { PlannedRide, Preparation, Preparing, Scenario, ServerPlan } from '../../model/index.js';
import { withImports } from '../../scenario/code-file.js';
import { parseScenario } from '../../scenario/load.js';
import { sha256OfTree } from '../../support/files.js';
import { wakelineVersion } from '../../support/paths.js';

export interface Stage {
  title: string;
  ride: PlannedRide;
  preparing: Omit<Preparing, 'folder'>;
  hasCourse: boolean;
  /** It changes with all that could change the outcome, that of the stage before too. */
  key: string;
  /** A function that was handed to the API may hold anything, so what it did is kept only for this run. */
  isCached: boolean;
}

const OPERATOR = { name: 'Operator', op: true, permissions: [], clip: false };
const HOUR_MS = 3_600_000;
const functionIds = new WeakMap<object, string>();

export async function stagesOf(ride: PlannedRide, server: string): Promise<Stage[]> {
  const { plugin, scenario } = ride;
  const stages: Stage[] = [];
  const add = async (title: string, place: Scenario, preparation: Preparation, hours: number): Promise<void> => {
    const operators = operatorsRide(ride, place, preparation, hours);
    const before = stages.at(-1);
    stages.push({
      title,
      ride: operators,
      preparing: { worlds: preparation.ride.length > 0, earlierMs: hours * HOUR_MS },
      hasCourse: place === scenario && preparation.ride.length > 0,
      key: await keyOf(operators, before?.key ?? server),
      isCached: (before?.isCached ?? true) && !preparation.ride.some((step) => 'run' in step),
    });
  };
  if (plugin.prepare) await add(`The prepare of ${plugin.name}`, placeFor(ride), plugin.prepare, 2);
  if (scenario.prepare) await add(`The prepare of ${scenario.name}`, scenario, scenario.prepare, 1);
  return stages;
}

/** The files that the ride's server starts with. What was prepared holds those that it began with itself. */
export function filesOf({ plugin, scenario, prepared }: PlannedRide): Pick<ServerPlan, 'plugin' | 'serverFiles'> {
  if (!prepared) return { plugin, serverFiles: scenario.serverFiles };
  const inside = (folder: string): Record<string, string> =>
    Object.fromEntries(readdirSync(folder).map((name) => [name, join(folder, name)]));
  const { plugins, ...others } = inside(prepared.folder);
  const isLeft = ([target]: [string, string]): boolean =>
    !['plugins', ...Object.keys(others)].includes(target.split('/')[0] ?? '');
  const left = (files: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(files).filter(isLeft));
  return {
    plugin: {
      ...plugin,
      files: plugins ? inside(plugins) : {},
      serverFiles: { ...left(plugin.serverFiles), ...others },
    },
    serverFiles: prepared.hasCourse ? left(scenario.serverFiles) : scenario.serverFiles,
  };
}

/** A set-up is prepared on the open sea, or once for each world that it has steps to take in. */
function placeFor({ plugin, scenario: { course, start }, version }: PlannedRide): Scenario {
  const sea = parseScenario({ ride: { coast: '1s' } }, { cwd: '.', pluginNames: [], era: eraOf(version) });
  if (!course.world || !plugin.prepare?.ride.length) return sea;
  return { ...sea, course: { ...sea.course, world: course.world }, start };
}

function operatorsRide(
  ride: PlannedRide,
  place: Scenario,
  { reach, ride: steps }: Preparation,
  seed: number,
): PlannedRide {
  const { plugin, version, otherPlugins } = ride;
  const { course, start, serverFiles, handOffs } = place;
  const lag = { tps: 20, latencyMs: 0 };
  const [heading = 0] = start.headings;
  return {
    // No run has such a repeat, so a ride never draws the ids that were drawn here.
    identity: { id: 'prepare', plugin: plugin.name, lag, heading, repeat: 0, seed },
    scenario: {
      name: 'prepare',
      description: '',
      course: { ...course, entities: [], regions: undefined },
      start: { ...start, headings: [heading], board: { by: start.board.by === 'none' ? 'none' : 'click' } },
      rider: OPERATOR,
      setup: [],
      serverFiles,
      handOffs,
      onlookers: [],
      ride: steps,
      lag: [lag],
      expect: [],
    },
    plugin: { ...plugin, prepare: undefined, setup: [], reach: [...(plugin.reach ?? []), ...reach], isolate: true },
    version,
    otherPlugins,
  };
}

async function keyOf({ plugin, scenario }: PlannedRide, before: string): Promise<string> {
  const files = [
    [plugin.jar ?? [], plugin.with, scenario.course.world ?? []],
    [plugin.files, plugin.serverFiles, scenario.serverFiles].map(Object.values),
    scenario.ride.map((step) => ('source' in step && step.source ? withImports(step.source.file) : [])),
  ].flat(2);
  const idOf = (run: object): string => functionIds.get(run) ?? (functionIds.set(run, randomUUID()).get(run) as string);
  const setup = { ...plugin, jar: plugin.jar && basename(plugin.jar), with: plugin.with.map((jar) => basename(jar)) };
  const all = [wakelineVersion, before, setup, scenario, await Promise.all(files.map(sha256OfTree))];
  const text = JSON.stringify(all, (_, value) => (typeof value === 'function' ? idOf(value) : value));
  return createHash('sha256').update(text).digest('hex').slice(0, 20);
}
