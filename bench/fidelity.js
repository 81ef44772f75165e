// npm run fidelity -- --server FILE.jar|paper|docker [--only client,clocks,model,random] [OPTIONS OF A RUN] [SCENARIO...]
// Compares a real server in simulated time with the real client's figures, with the wall clock and with the model.
// `random` compares the model on --count random scenarios, drawn with --seed.
// Later versions than 1.8.8 have no model, and by default ride the real client's table. Words then choose its rows.
import { parseArgs } from 'node:util';
import { RunError, UsageError } from '../dist/index.js';
import { chooseServer } from '../dist/servers/choice.js';
import { compareWithClient } from './fidelity/client.js';
import { compareClocks } from './fidelity/clocks.js';
import { compareWithModel } from './fidelity/model.js';
import { compareWithRealClient } from './fidelity/modern-client.js';
import { compareOnRandomScenarios } from './fidelity/random.js';

const PARTS = {
  client: compareWithClient,
  clocks: compareClocks,
  model: compareWithModel,
  random: compareOnRandomScenarios,
};

const text = { type: 'string' };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...{ server: text, java: text, clock: text, workers: text, plugin: text, tps: text, only: text },
    ...{ 'repeat-each': text, seed: text, count: text },
    'accept-eula': { type: 'boolean' },
  },
});

try {
  process.exitCode = await compare(values.server ?? process.env.WAKELINE_SERVER);
} catch (error) {
  if (!(error instanceof UsageError || error instanceof RunError)) throw error;
  console.error(error.message);
  process.exitCode = error instanceof UsageError ? 2 : 3;
}

async function compare(server) {
  if (!server || server === 'embedded')
    throw new UsageError('Name the real server: --server FILE.jar, paper or docker.');
  const parts = values.only?.split(',') ?? Object.keys(PARTS);
  if (parts.some((part) => !Object.hasOwn(PARTS, part)))
    throw new UsageError(`--only takes some of ${Object.keys(PARTS).join(',')}, not "${values.only}".`);
  const options = {
    server,
    scenarios: positionals,
    java: values.java,
    clock: values.clock,
    acceptEula: values['accept-eula'],
    plugins: values.plugin?.split(','),
    tps: values.tps?.split(',').map(Number),
    workers: values.workers && Number(values.workers),
    repeatEach: Number(values['repeat-each'] ?? 1),
  };
  const { version } = await chooseServer({ server }, {}, process.cwd());
  if (version !== '1.8.8' && values.only !== 'clocks') return compareWithRealClient(options, positionals);
  const draw = { seed: Number(values.seed ?? 1), count: Number(values.count ?? 100) };
  const outcomes = [];
  for (const part of parts) {
    console.log(`\n${part}`);
    for (const { id, outcome, detail } of await PARTS[part](options, draw)) {
      console.log(`  ${id.padEnd(62)} ${outcome.padEnd(10)} ${detail}`);
      outcomes.push(outcome);
    }
  }
  const count = (wanted) => outcomes.filter((outcome) => outcome === wanted).length;
  console.log(`\n${count('agrees')} agree, ${count('DIFFERS')} differ, ${count('unmeasured')} could not be measured.`);
  return count('DIFFERS') > 0 ? 1 : count('unmeasured') > 0 ? 3 : 0;
}
