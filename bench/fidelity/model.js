// The embedded server against a real one: the shipped scenarios with no plugin and with `classic`.
import { join } from 'node:path';
import { readRecording, run } from '../../dist/index.js';

const USUAL = { share: 0.1, blocks: 1 };
/** The stall after the routine teleport turns on a single tick. */
const WITH_ROUTINE_TELEPORT = { share: 0.25, blocks: 3 };
/** A teleport that comes this many server ticks or more after the last one, or after the spawn, is the routine one. */
const ROUTINE_TICKS = 390;

export async function compareWithModel(options) {
  const common = { ...options, plugins: ['none', 'classic'] };
  const real = await run({ ...common, output: 'reports/fidelity/real' });
  const model = await run({ ...common, server: 'embedded', output: 'reports/fidelity/embedded' });
  const rows = [];
  for (const { id } of model.results.rides.filter(({ repeat }) => repeat === 1)) {
    rows.push(verdict(id, await summarise(real, id), await summarise(model, id)));
  }
  return rows;
}

/** The mean over the repeats that can be trusted. */
async function summarise({ folder, results }, id) {
  const repeats = results.rides.filter((ride) => ride.id.replace(/\/repeat\d+$/, '') === id);
  const trusted = repeats.filter(
    ({ status, metrics }) => /passed|failed/.test(status) && metrics.meanDivergence !== null,
  );
  if (trusted.length === 0) return { reason: repeats[0]?.reason };
  const mean = (metric) => trusted.reduce((sum, { metrics }) => sum + metrics[metric], 0) / trusted.length;
  const routine = meetsRoutineTeleport(await readRecording(join(folder, trusted[0].recording)));
  return { divergence: mean('meanDivergence'), breaks: mean('breaks'), routine };
}

function meetsRoutineTeleport({ entries }) {
  let ticks = 0;
  for (const { type, name, mark } of entries) {
    if (type === 'mark' && (mark === 'leave' || mark === 'stop')) break;
    if (type === 'held') ticks++;
    if (type !== 'packet' || name !== 'entity_teleport') continue;
    if (ticks >= ROUTINE_TICKS) return true;
    ticks = 0;
  }
  return false;
}

function verdict(id, real, model) {
  if (real.divergence === undefined || model.divergence === undefined) {
    return { id, outcome: 'unmeasured', detail: real.reason ?? model.reason ?? '' };
  }
  const routine = real.routine || model.routine;
  const { share, blocks } = routine ? WITH_ROUTINE_TELEPORT : USUAL;
  const allowed = Math.max(blocks, share * real.divergence);
  const agrees = Math.abs(real.divergence - model.divergence) <= allowed && real.breaks === model.breaks;
  const detail =
    `real ${real.divergence.toFixed(2)}, embedded ${model.divergence.toFixed(2)}, allowed ${allowed.toFixed(2)}` +
    `${routine ? ' (routine teleport)' : ''}; breaks ${real.breaks} and ${model.breaks}`;
  return { id, outcome: agrees ? 'agrees' : 'DIFFERS', detail };
}
