// Simulated time against the wall clock, with a second run on the wall clock as the measure of what is close.
import { run } from '../../dist/index.js';

/** Two runs can agree by luck, so this much is allowed on top of their difference: a tick's way, or one event. */
const SLACK = { meanDivergence: 0.35, maxDivergence: 0.35, ejectError: 0.35, jumps: 1, breaks: 0 };

export async function compareClocks({ scenarios, plugins = ['none', 'catch-up'], tps = [15, 10, 5], ...options }) {
  const common = { ...options, scenarios: scenarios.length > 0 ? scenarios : ['straight'], plugins, tps };
  const ride = async (clock, folder, workers) =>
    (await run({ ...common, clock, workers, output: `reports/fidelity/${folder}` })).results.rides;
  const simulated = await ride('simulated', 'simulated');
  const walls = [await ride('wall', 'wall-1', options.workers), await ride('wall', 'wall-2', options.workers)];

  const groups = new Map();
  for (const [index, each] of simulated.entries()) {
    const id = `${each.scenario}/${each.plugin}/${each.lag.tps}tps`;
    groups.set(id, [...(groups.get(id) ?? []), [each, ...walls.map((rides) => rides[index])]]);
  }
  return [...groups].map(([id, trios]) => ({ id, ...verdict(trios) }));
}

/** Each trio is one ride: simulated, and twice on the wall clock. Differences are means over the rides. */
function verdict(trios) {
  const doubted = trios.flat().find(({ status }) => !/passed|failed/.test(status));
  const [escaped] = trios.flatMap(([{ escapes }]) => escapes);
  if (doubted || escaped) return { outcome: 'unmeasured', detail: escaped ?? doubted.reason };
  const rows = Object.entries(SLACK).map(([name, slack]) => {
    const apart = (a, b) =>
      trios.reduce((sum, trio) => sum + Math.abs(trio[a].metrics[name] - trio[b].metrics[name]), 0) / trios.length;
    const [clocks, walls] = [(apart(0, 1) + apart(0, 2)) / 2, apart(1, 2)];
    return { agrees: clocks <= walls + slack, text: `${name} ${clocks.toFixed(2)} (wall ${walls.toFixed(2)})` };
  });
  const outcome = rows.every(({ agrees }) => agrees) ? 'agrees' : 'DIFFERS';
  return { outcome, detail: rows.map(({ text }) => text).join(', ') };
}
