import { join } from 'node:path';
import { type Entry, METRIC_NAMES, type Recording, type Results, type RideResult } from '../../harness/model/index.js';
import { parseScenario } from '../../harness/scenario/load.js';
import { recordingPath } from '../../harness/store/names.js';
import { writeRecording } from '../../harness/store/recording.js';
import { writeResults } from '../../harness/store/results.js';

export const embedded = { kind: 'embedded', real: false, version: '1.8.8', brand: 'Wakeline embedded', jars: {} };
export const spigot = {
  kind: 'jar',
  real: true,
  version: '1.8.8',
  brand: 'git-Spigot-21fe707',
  jars: { 'a.jar': 'a1' },
};

export const paper = { ...spigot, version: '1.21.4', brand: 'Paper' };

export const FINISHES = {
  checks: 1,
  signalChecks: [{ verb: 'sees', text: 'sees chat "Finished"', met: true, outcome: 'once, at 5.0 s', seconds: 5 }],
};

/** Of the scenario gate with the plugin dev. */
export function huntOf(verdict, rideId) {
  const lagOf = (atMs, forMs) => ({ tps: 20, latencyMs: 0, freezes: [{ atMs, forMs }] });
  const tried = (lag, outcome) => ({ lag, heading: 0, phase: 'search', outcome });
  const target = { scenario: 'gate', plugin: 'dev' };
  const find = {
    ...target,
    file: 'found/gate.yaml',
    ride: rideId,
    lag: lagOf(4000, 1000),
    heading: 0,
    windowMs: [3500, 4500],
  };
  const isFound = verdict === 'found';
  const words = [isFound ? 'One freeze of 1 s fails it.' : 'Nothing failed in 2 rides.'];
  const rides = [tried(lagOf(1000, 500), 'held'), tried(find.lag, isFound ? 'failed' : 'held')];
  const searches = [{ ...target, verdict, words, seconds: 10, tried: rides }];
  return { format: 1, seed: 1, rides: 2, found: isFound ? [find] : [], unrepeated: [], worst: [], searches };
}

export function ride({ metrics = {}, tps = 10, ...fields } = {}): RideResult {
  const { scenario = 'straight', plugin = 'classic', repeat = 1, heading = 0 } = fields;
  const id = `${scenario}/${plugin}/${tps}tps${heading ? `/${heading}deg` : ''}${repeat > 1 ? `/${repeat}` : ''}`;
  return {
    ...{ id, scenario, plugin, repeat, heading, lag: { tps, latencyMs: 0 }, status: 'passed', seconds: 10 },
    ...{
      clock: 'simulated',
      repeatable: true,
      escapes: [],
      game: { usualGap: 7, routineTeleportTicks: 320 },
      checks: 0,
      outcomes: [],
      findings: [],
      recording: recordingPath(id),
    },
    metrics: { ...Object.fromEntries(METRIC_NAMES.map((name) => [name, null])), maxDivergence: 1, ...metrics },
    ...fields,
  };
}

export function check(fields = {}) {
  const outcome = { metric: 'maxDivergence', bound: 'atMost', limit: 2, value: 1, met: true, control: false };
  return { checks: 1, outcomes: [{ ...outcome, ...fields }] };
}

export function run(rides: RideResult[], fields = {}): Results {
  return {
    ...{
      format: 1,
      server: embedded,
      clock: 'simulated',
      seed: 1,
      startedAt: '2026-01-02T03:04:05.000Z',
      wallSeconds: 3,
    },
    ...{ versions: { wakeline: '0.1.0', node: '20.20.0' }, command: ['npx', 'wakeline', 'run'], matrix: 'm' },
    ...{ unfinished: [], rides, ...fields },
  };
}

/** The shown boat makes 7 blocks a second along z, unless `extras` says otherwise, and the server's as much less as its ticks are slower. */
export function recordingOf({ id, plugin, lag, heading, repeat, scenario, seconds }, extras = {}): Recording {
  const entries: Entry[] = [{ t: 0, type: 'step', index: 0, text: 'forward' }, ...(extras.entries ?? [])];
  const { blocksATick = 0.35, along = 'z', others = [] } = extras;
  const pose = (tick) => {
    const at = { x: 0.5, y: 0, z: 0.5, [along]: tick * blocksATick };
    return { boat: { id: 5, ...at, yaw: 0 }, rider: { ...at, vehicle: 5 } };
  };
  for (let tick = 0; tick <= seconds * lag.tps; tick++) {
    const timing = { tick, lateMs: 0, sleptMs: 0, busyMs: 1, pluginMs: 0 };
    entries.push({ t: (tick * 1000) / lag.tps, type: 'held', ...pose(tick), boats: 1, ...timing });
  }
  for (let tick = 0; tick <= seconds * 20; tick++) {
    entries.push({ t: tick * 50, type: 'shown', ...pose(tick), lateMs: 0 });
  }
  entries.push({ t: seconds * 1000, type: 'mark', mark: 'stop' });
  entries.push(...others.flatMap((name) => entries.map((entry) => ({ t: entry.t, type: 'other', name, entry }))));
  const riders = others.map((name) => ({ name, start: { at: [8.5, 0.5] } }));
  const parsed = parseScenario(
    { ride: [{ forward: `${seconds || 1}s` }], ...(others[0] && { riders }), ...extras.scenario },
    { cwd: '.', pluginNames: [] },
  );
  return {
    header: {
      ...{
        format: 1,
        id,
        plugin,
        lag,
        heading,
        repeat,
        seed: 1,
        server: embedded,
        clock: 'simulated',
        repeatable: true,
        escapes: [],
        game: { usualGap: 7, routineTeleportTicks: 320 },
        tickMs: 50,
      },
      hull: { width: 1.5, height: 0.6 },
      ...extras.header,
      scenario: {
        ...parsed,
        course: { ...parsed.course, blocks: extras.course ?? parsed.course.blocks },
        name: scenario,
        description: extras.description ?? 'Straight ahead.',
      },
    },
    entries: extras.bare ? extras.entries : entries.sort((a, b) => a.t - b.t),
  };
}

export async function store(folder: string, results: Results, extrasOf = (_ride) => ({})) {
  await writeResults(folder, results);
  for (const each of results.rides)
    await writeRecording(join(folder, each.recording), recordingOf(each, extrasOf(each)));
  return folder;
}
