// The embedded server against a real one, on seeded random scenarios. Each that differs is left as a file to ride.
import { rm } from 'node:fs/promises';
import fc from 'fast-check';
import { stringify } from 'yaml';
import { writeAtomically } from '../../dist/support/files.js';
import { compareRides, rideOnBoth } from './model.js';
import { randomScenario } from './scenarios.js';

const FOLDER = 'reports/fidelity/random';

export async function compareOnRandomScenarios(options, { seed, count }) {
  const scenarios = fc
    .sample(randomScenario, { seed, numRuns: count })
    .map((scenario, index) => ({ name: `random-${seed}-${index + 1}`, ...scenario }));
  const plugins = [...new Set(scenarios.map((each) => each.plugins))];
  const pairs = await rideOnBoth({ ...options, scenarios, plugins, tps: undefined }, FOLDER);
  await rm(`${FOLDER}/differs`, { recursive: true, force: true });
  const rows = [];
  for (const [real, model] of pairs) {
    const { scenario } = model[0];
    const row = { ...compareRides(real, model), id: scenario };
    const written = stringify(scenarios.find(({ name }) => name === scenario));
    if (row.outcome === 'DIFFERS') await writeAtomically(`${FOLDER}/differs/${scenario}.yaml`, written);
    rows.push(row);
  }
  return rows;
}
