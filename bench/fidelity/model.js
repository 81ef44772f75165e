// The embedded server against a real one: the shipped scenarios with no plugin and with `classic`.
import { run } from '../../dist/index.js';

const SHARE = 0.1;
/** Besides that share of the real figure, what each may differ by: a block, or no break at all. */
const SLACK = { meanDivergence: 1, ejectError: 1, breaks: 0, forcedDismounts: 0 };

export async function compareWithModel(options) {
  const pairs = await rideOnBoth({ ...options, plugins: ['none', 'classic'] }, 'reports/fidelity');
  return pairs.map(([real, model]) => compareRides(real, model));
}

/** For each ride, its repeats on the real server and on the embedded one. */
export async function rideOnBoth(options, folder) {
  const real = await run({ ...options, output: `${folder}/real` });
  const model = await run({ ...options, server: 'embedded', clock: undefined, output: `${folder}/embedded` });
  const repeatsOf = ({ results }, id) => results.rides.filter((ride) => ride.id.replace(/\/repeat\d+$/, '') === id);
  const firsts = model.results.rides.filter(({ repeat }) => repeat === 1);
  return firsts.map(({ id }) => [repeatsOf(real, id), repeatsOf(model, id)]);
}

export function compareRides(...sides) {
  const [[{ id }]] = sides.toReversed();
  const [real, model] = sides.map((repeats) => repeats.filter(({ status }) => /passed|failed/.test(status)));
  if (real.length === 0 || model.length === 0) {
    return { id, outcome: 'unmeasured', detail: sides.flat().find(({ reason }) => reason)?.reason ?? '' };
  }
  const figures = Object.entries(SLACK).map(([name, slack]) => {
    const [a, b] = [meanOf(real, name), meanOf(model, name)];
    const agrees = a === b || (a !== null && b !== null && Math.abs(a - b) <= Math.max(slack, SHARE * a));
    return { agrees, text: `${name} ${a?.toFixed(2) ?? '-'} and ${b?.toFixed(2) ?? '-'}` };
  });
  const [a, b] = [real[0].status, model[0].status];
  const rows = [...figures, { agrees: a === b, text: `${a} and ${b}` }];
  const detail = rows.filter(({ agrees }, index) => index === 0 || !agrees).map(({ text }) => text);
  return { id, outcome: rows.every(({ agrees }) => agrees) ? 'agrees' : 'DIFFERS', detail: detail.join(', ') };
}

function meanOf(repeats, name) {
  const values = repeats.flatMap(({ metrics }) => metrics[name] ?? []);
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : null;
}
