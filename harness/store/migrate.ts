// Brings what earlier releases stored into today's shape, which is the only one that the rest of the harness knows.
import {
  entriesOf,
  type GameFacts,
  LAG_KINDS,
  METRIC_NAMES,
  type Recording,
  type RecordingHeader,
  type Results,
  type ServerInfo,
} from '../model/index.js';

/** The first release rode only Minecraft 1.8.8, and named no facts. */
const FIRST_GAME: GameFacts = { usualGap: 7, routineTeleportTicks: 320 };
const SILENT_MS = 1000;
const SILENT_TICKS = 3;

type Facts = Pick<RecordingHeader, 'game' | 'clock' | 'repeatable' | 'escapes'>;

export function migrateRecording(recording: Recording): Recording {
  const { header } = recording;
  if (!header.game) {
    header.alsoCounts = ['transit', 'frozen recovery'];
    markSilentEnd(recording);
  }
  fillInFacts(header.server, [header]);
  // Blocks go by name.
  for (const box of header.scenario.course.blocks) Reflect.deleteProperty(box, 'id');
  return recording;
}

export function migrateResults(results: Results): Results {
  fillInFacts(results.server, results.rides);
  results.clock ??= results.server.real ? 'wall' : 'simulated';
  // A metric that is younger than the run was not measured in it.
  const riders = results.rides.flatMap((ride) => [ride, ...(ride.riders ?? [])]);
  for (const { metrics } of riders) for (const name of METRIC_NAMES) metrics[name] ??= null;
  return results;
}

/**
 * The first release's one model was the embedded server, and only that repeated. Until rides named their clock, a real
 * server's ride was simulated if and only if it was repeatable.
 */
function fillInFacts(server: ServerInfo, rides: Facts[]): void {
  server.real ??= server.kind !== 'embedded';
  for (const ride of rides) {
    ride.game ??= FIRST_GAME;
    ride.repeatable ??= !server.real;
    ride.escapes ??= [];
    ride.clock ??= ride.repeatable || !server.real ? 'simulated' : 'wall';
  }
}

/** The first release awaited no sign of life, so a hang at a ride's end left no trace. It becomes a gap in the ticks. */
function markSilentEnd(recording: Recording): void {
  const { lag, scenario } = recording.header;
  const last = entriesOf(recording, 'held').at(-1);
  if (!last || lag.ticks || recording.entries.some(({ type }) => type === 'fault' || type === 'alive')) return;
  const plannedMs =
    (LAG_KINDS.freezes.delayMs?.(lag.freezes ?? []) ?? 0) +
    (lag.spikes?.maxMs ?? 0) +
    (scenario.course.regions?.freezeMs ?? 0) +
    (SILENT_TICKS * 1000) / Math.min(lag.tps, lag.ramp?.to ?? lag.tps);
  const t = recording.entries.at(-1)?.t ?? 0;
  const sleptMs = (entriesOf(recording, 'shown').at(-1)?.t ?? 0) - last.t;
  if (sleptMs <= plannedMs + SILENT_MS) return;
  recording.entries.push({ type: 'alive', t, tick: last.tick + 2, lateMs: 0, sleptMs, busyMs: 0, pluginMs: 0 });
}
