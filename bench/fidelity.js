// npm run fidelity -- --server FILE.jar|paper|docker [--clock CLOCK] [--workers N] [--repeat-each N] [FILTER...]
// On 1.8.8, rides the shipped scenarios with no plugin and with `classic`, embedded and on the real server, and compares
// the two. Later versions have no embedded server, and are compared with the real client.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { RunError, readRecording, run, UsageError } from '../dist/index.js';
import { chooseServer } from '../dist/servers/choice.js';
import { compareWithRealClient } from './real-client.js';

const USUAL = { share: 0.1, blocks: 1 };
/** The stall after the routine teleport turns on a single tick. */
const WITH_ROUTINE_TELEPORT = { share: 0.25, blocks: 3 };
/** A teleport that comes this many server ticks or more after the last one, or after the spawn, is the routine one. */
const ROUTINE_TICKS = 390;

const text = { type: 'string' };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    server: text,
    java: text,
    clock: text,
    workers: text,
    'repeat-each': text,
    'accept-eula': { type: 'boolean' },
  },
});

try {
  const server = values.server ?? process.env.WAKELINE_SERVER;
  if (!server || server === 'embedded')
    throw new UsageError('Name the real server: --server FILE.jar, paper or docker.');
  const options = {
    server,
    java: values.java,
    clock: values.clock,
    workers: values.workers && Number(values.workers),
    acceptEula: values['accept-eula'],
    repeatEach: Number(values['repeat-each'] ?? 1),
  };
  const { version } = await chooseServer({ server }, {}, process.cwd());
  process.exitCode = await (version === '1.8.8' ? compareServers : compareWithRealClient)(options, positionals);
} catch (error) {
  if (!(error instanceof UsageError || error instanceof RunError)) throw error;
  console.error(error.message);
  process.exitCode = error instanceof UsageError ? 2 : 3;
}

async function compareServers(options, scenarios) {
  const common = { scenarios, plugins: ['none', 'classic'], java: options.java, repeatEach: options.repeatEach };
  const real = await run({ ...options, ...common, output: 'reports/fidelity/real' });
  const model = await run({ ...common, server: 'embedded', output: 'reports/fidelity/embedded' });

  const rows = [];
  for (const { id } of model.results.rides.filter(({ repeat }) => repeat === 1)) {
    rows.push(verdict(id, await summarise(real, id), await summarise(model, id)));
  }
  for (const { id, outcome, detail } of rows) console.log(`${id.padEnd(62)} ${outcome.padEnd(10)} ${detail}`);
  const count = (outcome) => rows.filter((row) => row.outcome === outcome).length;
  console.log(`\n${count('agrees')} agree, ${count('DIFFERS')} differ, ${count('unmeasured')} could not be measured.`);
  return count('DIFFERS') > 0 ? 1 : count('unmeasured') > 0 ? 3 : 0;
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
