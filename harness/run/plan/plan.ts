import { basename, resolve } from 'node:path';
import { closest } from 'fastest-levenshtein';
import { goesBy, namesOf } from '../../analysis/expectations.js';
import { eraOf, knownVersionOf } from '../../eras/index.js';
import { codeOf, type PlannedRide, type PluginSetup, type Scenario, type Unapplied } from '../../model/index.js';
import { withImports } from '../../scenario/code-file.js';
import { loadScenarios, parseScenario, type ScenarioContext } from '../../scenario/load.js';
import { findPluginName } from '../../scenario/plugin-names.js';
import { resolvePlugins } from '../../scenario/plugins.js';
import { loadProject } from '../../scenario/project.js';
import { tickFileOf } from '../../scenario/schema/tick-file.js';
import { capabilitiesOf } from '../../servers/choice.js';
import { refuseStrangers, withDefaultPlugins } from '../../servers/clients.js';
import { UsageError } from '../../support/errors.js';
import { inRange } from '../../support/versions.js';
import type { RunOptions } from '../options.js';
import { commandOf, type Settings, settingsOf } from '../settings.js';
import { pluginsLeftOut, refuseStrayPlugins } from './known-plugins.js';
import { fingerprint, planMatrix, takeShard } from './matrix.js';
import { hasOwnFunction, objectOrWord, programCommand } from './objects.js';
import { type Coverage, findUnapplied } from './unapplied.js';

export interface Plan {
  cwd: string;
  settings: Settings;
  /** This shard's. */
  rides: PlannedRide[];
  /** The names of the scenarios that are for other versions of the game. */
  leftOut: string[];
  /** The scenarios and the rides of all shards, as a `when` sees them. */
  coverage: Coverage;
  unapplied: Unapplied[];
  /** A line for each lag file of these rides, which says what was read. */
  notes: string[];
  /** The files that the scenarios and the plugins' set-ups are read from. */
  inputs: string[];
  matrix: string;
  command: string[];
  /** By their ids, for the rides that only the running program can plan. */
  commands?: Record<string, string[]>;
}

/** Reads and checks all of a run's input. It starts no server and writes nothing. */
export async function planRun(options: RunOptions, program = programCommand()): Promise<Plan> {
  const cwd = resolve(options.cwd ?? '.');
  const project = await loadProject(cwd);
  const settings = await settingsOf(options, project, cwd);
  const { defaultPlugins } = capabilitiesOf(settings.choice);
  const plugins = await resolvePlugins(
    options.plugins,
    withDefaultPlugins(project, settings.version),
    cwd,
    defaultPlugins,
  );
  refuseStrangers(settings.version, plugins);
  const others = await pluginsLeftOut(plugins, project, cwd);
  const pluginNames = [...new Set([...others, ...plugins].flatMap(namesOf))];
  const all = await gatherScenarios((options.scenarios ?? []).map(objectOrWord), {
    cwd,
    pluginNames,
    era: eraOf(knownVersionOf(settings.version)),
  });
  refuseStrayPlugins(all, [...plugins, ...others], cwd);
  const scenarios = all.filter(({ minecraft = '*' }) => inRange(settings.version, minecraft));
  const leftOut = all.filter((each) => !scenarios.includes(each)).map(({ name }) => name);
  if (scenarios.length === 0 && all.length > 0) {
    const ranges = [...new Set(all.map(({ minecraft }) => minecraft))].join(' or ');
    throw new UsageError(
      `There is nothing to ride: the server is Minecraft ${settings.version}, and these scenarios are for ${ranges}. Choose another with --server.`,
    );
  }
  if (settings.against) settings.against = referenceOf(settings.against, plugins);

  const { info: server } = capabilitiesOf(settings.choice);
  const whole = planMatrix(scenarios, plugins, settings);
  const chosen = options.ride === undefined ? whole : [findRide(whole, options.ride)];
  const rides = options.shard ? takeShard(chosen, options.shard) : chosen;
  const notes = [...new Set(rides.flatMap(({ identity }) => tickFileOf(identity.lag)?.note ?? []))];
  const coverage = {
    scenarios: options.ride === undefined ? scenarios : chosen.map(({ scenario }) => scenario),
    rides: chosen.map((ride) => ({
      ...ride.identity,
      scenario: ride.scenario,
      declaredName: ride.plugin.declaredName,
      server,
    })),
    version: settings.version,
    leftOutPlugins: others.flatMap(namesOf).filter((name) => !plugins.some((plugin) => goesBy(plugin, [name]))),
  };
  const own = rides.filter(hasOwnFunction);
  // Only on the wall clock are all the workers in this process.
  if (own.length > 0 && !capabilitiesOf(settings.choice).keepsRealTime) settings.workers = 1;
  return {
    cwd,
    settings,
    rides,
    leftOut,
    coverage,
    unapplied: findUnapplied(coverage),
    notes,
    inputs: inputsOf(all, plugins),
    matrix: fingerprint(chosen),
    command: commandOf(options, settings, cwd),
    ...(own.length > 0 && { commands: Object.fromEntries(own.map(({ identity }) => [identity.id, program])) }),
  };
}

function inputsOf(scenarios: Scenario[], plugins: PluginSetup[]): string[] {
  const code = scenarios.flatMap((scenario) =>
    plugins.flatMap((plugin) => codeOf(scenario, plugin).flatMap(({ source }) => source?.file ?? [])),
  );
  return [
    ...[...new Set([...scenarios.flatMap(({ file }) => file ?? []), ...code])].flatMap(withImports),
    ...scenarios.flatMap(({ lag }) => lag.flatMap((each) => tickFileOf(each)?.file ?? [])),
    ...scenarios.flatMap(({ course }) => course.schematic?.file ?? []),
    ...[...scenarios, ...plugins].flatMap(({ serverFiles }) => Object.values(serverFiles)),
    ...plugins.flatMap(({ files }) => Object.values(files)),
  ];
}

async function gatherScenarios(
  given: Required<RunOptions>['scenarios'],
  context: ScenarioContext,
): Promise<Scenario[]> {
  const words = given.filter((each) => typeof each === 'string');
  const written = given.filter((each) => typeof each !== 'string').map((input) => parseScenario(input, context));
  const scenarios =
    words.length > 0 || written.length === 0 ? [...(await loadScenarios(words, context)), ...written] : written;
  const names = scenarios.map(({ name }) => name);
  const twin = written.find(({ name }) => names.indexOf(name) !== names.lastIndexOf(name));
  if (twin) throw new UsageError(`Two scenarios are named ${twin.name}. Give each a name of its own.`);
  return scenarios;
}

function referenceOf(typed: string, plugins: PluginSetup[]): string {
  const names = plugins.map(({ name }) => name);
  const name = findPluginName(typed, names) ?? findPluginName(basename(typed).replace(/\.jar$/i, ''), names);
  if (!name)
    throw new UsageError(`--against names ${typed}, which is not among this run's plugins: ${names.join(', ')}.`);
  if (names.length === 1) throw new UsageError(`--against ${name} needs a second plugin to compare with it.`);
  return name;
}

function findRide(rides: PlannedRide[], id: string): PlannedRide {
  const ride = rides.find(({ identity }) => identity.id === id);
  if (ride) return ride;
  const nearest = closest(
    id,
    rides.map(({ identity }) => identity.id),
  );
  throw new UsageError(`No ride has the id ${id}. The nearest is ${nearest}, and --list shows them all.`);
}
