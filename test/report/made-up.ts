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

export function ride({ metrics = {}, tps = 10, ...fields } = {}): RideResult {
  const { scenario = 'straight', plugin = 'classic', repeat = 1, heading = 0 } = fields;
  const id = `${scenario}/${plugin}/${tps}tps${heading ? `/${heading}deg` : ''}${repeat > 1 ? `/${repeat}` : ''}`;
  return {
    ...{ id, scenario, plugin, repeat, heading, lag: { tps, latencyMs: 0 }, status: 'passed', seconds: 10 },
    ...{ repeatable: true, escapes: [], checks: 0, outcomes: [], findings: [], recording: recordingPath(id) },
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

/** The shown boat makes 7 blocks a second along z, and the server's as much less as its ticks are slower. */
export function recordingOf({ id, plugin, lag, heading, repeat, scenario, seconds }, extras = {}): Recording {
  const entries: Entry[] = [{ t: 0, type: 'step', index: 0, text: 'forward' }, ...(extras.entries ?? [])];
  const pose = (z) => ({ boat: { id: 5, x: 0.5, y: 0, z, yaw: 0 }, rider: { x: 0.5, y: 0, z, vehicle: 5 } });
  for (let tick = 0; tick <= seconds * lag.tps; tick++) {
    const timing = { tick, lateMs: 0, sleptMs: 0, busyMs: 1, pluginMs: 0 };
    entries.push({ t: (tick * 1000) / lag.tps, type: 'held', ...pose(tick * 0.35), boats: 1, ...timing });
  }
  for (let tick = 0; tick <= seconds * 20; tick++) {
    entries.push({ t: tick * 50, type: 'shown', ...pose(tick * 0.35), lateMs: 0 });
  }
  entries.push({ t: seconds * 1000, type: 'mark', mark: 'stop' });
  const parsed = parseScenario(
    { ride: [{ forward: `${seconds}s` }], ...extras.scenario },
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
        repeatable: true,
        escapes: [],
        tickMs: 50,
      },
      hull: { width: 1.5, height: 0.6 },
      scenario: { ...parsed, name: scenario, description: extras.description ?? 'Straight ahead.' },
    },
    entries: entries.sort((a, b) => a.t - b.t),
  };
}

export async function store(folder: string, results: Results, extrasOf = (_ride) => ({})) {
  await writeResults(folder, results);
  for (const each of results.rides)
    await writeRecording(join(folder, each.recording), recordingOf(each, extrasOf(each)));
  return folder;
}
