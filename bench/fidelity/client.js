// Simulated time against the real client: Minecraft 1.8.9 on Spigot 1.8.8, straight ahead for 30 s.
import { run } from '../../dist/index.js';

const GAP_SHARE = 0.05;
const JUMPS_OFF = 1;
/** By the start of a plugin's name, and by TPS: the range of 8 rides. */
const MEASURED = {
  none: {
    10: { meanDivergence: [44.8, 45.2], maxDivergence: [96.7, 97.2], jumps: [0, 0] },
    5: { meanDivergence: [58.9, 59.6], maxDivergence: [135.2, 136], jumps: [0, 0] },
  },
  lesslaggyboats: {
    10: { meanDivergence: [5.2, 5.2], maxDivergence: [11.2, 11.4], jumps: [9, 9] },
    5: { meanDivergence: [5.5, 5.6], maxDivergence: [14.4, 15.3], jumps: [12, 12] },
  },
};
const STRAIGHT = { name: 'straight', ride: [{ forward: '30s' }, 'dismount'] };

export async function compareWithClient({ plugins = [], ...options }) {
  const { results } = await run({
    ...options,
    scenarios: [STRAIGHT],
    plugins: ['none', ...plugins.filter((plugin) => /lesslaggyboats[^/\\]*$/i.test(plugin))],
    tps: [10, 5],
    output: 'reports/fidelity/client',
  });
  return results.rides.map(verdict);
}

function verdict({ id, plugin, lag, status, reason, metrics }) {
  if (status !== 'passed') return { id, outcome: 'unmeasured', detail: reason };
  const figures = Object.entries(MEASURED[plugin === 'none' ? 'none' : 'lesslaggyboats'][lag.tps]);
  const holds = figures.every(([name, [least, most]]) => {
    const slack = (value) => (name === 'jumps' ? JUMPS_OFF : GAP_SHARE * value);
    return metrics[name] >= least - slack(least) && metrics[name] <= most + slack(most);
  });
  const detail = figures.map(([name, range]) => `${name} ${+metrics[name].toFixed(2)} (real ${range.join(' to ')})`);
  return { id, outcome: holds ? 'agrees' : 'DIFFERS', detail: detail.join(', ') };
}
