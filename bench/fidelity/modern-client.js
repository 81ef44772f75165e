// What the real 1.21.4 client rode against Paper with no plugin, and how Wakeline's figures compare with its own.
import { join } from 'node:path';
import { readRecording, run, UsageError } from '../../dist/index.js';

/** A figure agrees within this share of the real one, or within the way that the boat makes in one tick. */
const SHARE = 0.15;
const COURSES = {
  water: { blocks: [], step: 0.4 },
  'blue ice': { blocks: [{ block: 'blue_ice', from: [-6, -1, -6], to: [6, -1, 1000] }], step: 3.5 },
};
const pause = (kind, length, at = '10s') => ({ [kind]: [{ at, for: length }] });
const STRAIGHT = [{ forward: '14s' }, 'dismount'];
const EXIT_IN_FREEZE = [{ forward: '10500ms' }, 'dismount'];
const tap = (after, length) => [{ forward: after }, { hold: { keys: 'sneak', for: length } }, { coast: '1s' }];

/** The real client's figures: one value, or the least and the most of its rides. */
const TABLE = [
  ['water', 'none', {}, 0.4, 0, 0, 0, 0.4],
  ['water', '10 TPS', { tps: 10 }, 0.8, 0, 0, 0, 1.6],
  ['water', '5 TPS', { tps: 5 }, 1.6, 0, 0, 0.8, 3.2],
  ['water', '200 ms', { latency: '200ms' }, [1.2, 1.6], 0, 0, 0, 2],
  ['water', '3 s freeze', pause('freezes', '3s'), 24, [4, 4.4], [10, 11], 0, 0.4],
  ['water', '2 s stall', pause('stalls', '2s'), 16, 0, 0, 0, 0.4],
  ['blue ice', 'none', {}, 3.5, 0, 0, [1.8, 4.9], [2.2, 5.7]],
  ['blue ice', '10 TPS', { tps: 10 }, [7.7, 10.3], 0, 0, 1.3, 12.6],
  ['blue ice', '5 TPS', { tps: 5 }, 13.9, 0, 0, 8.3, 26.6],
  ['blue ice', '200 ms', { latency: '200ms' }, 10.4, 0, 0, [1.3, 4.8], [16, 20]],
  ['blue ice', '3 s freeze', pause('freezes', '3s'), [156, 160], [91, 94], [27, 53], 1.7, 5.6],
  ['blue ice', '2 s stall', pause('stalls', '2s'), 136, 70, [21, 126], [1.8, 5.3], 2.2],
].map(([course, label, lag, maxDivergence, maxJump, warnings, ejectError, exitPull]) => ({
  name: `${course}, ${label}`,
  course,
  lag,
  ride: STRAIGHT,
  real: { maxDivergence, setbacks: maxJump ? 1 : 0, maxJump, warnings, ejectError, exitPull },
}));

const HARMS = [
  ['blue ice', '0.9 s freeze', pause('freezes', '900ms'), STRAIGHT, { setbacks: 0 }],
  ['blue ice', '1.2 s freeze', pause('freezes', '1200ms'), STRAIGHT, { maxJump: [13, 20] }],
  [
    'blue ice',
    '3 s freeze at 200 ms',
    { ...pause('freezes', '3s'), latency: '200ms' },
    STRAIGHT,
    { maxJump: 101, thrownForward: 70 },
  ],
  ['water', '10 s freeze', pause('freezes', '10s', '3s'), STRAIGHT, { maxJump: 60 }],
  ['water', '300 ms tap in a 1 s freeze', pause('freezes', '1s'), tap('10300ms', '300ms'), { lostExits: 1 }],
  ['blue ice', '300 ms tap in a 1 s freeze', pause('freezes', '1s'), tap('10300ms', '300ms'), { lostExits: 1 }],
  ['water', 'exit in a 3 s freeze', pause('freezes', '3s'), EXIT_IN_FREEZE, { ejectError: 16 }],
  ['blue ice', 'exit in a 3 s freeze', pause('freezes', '3s'), EXIT_IN_FREEZE, { ejectError: [35, 38] }],
  // Eight taps, each a client tick later than the one before.
  ...[20, 5].map((tps) => {
    const rides = Array.from({ length: 8 }, (_, index) => tap(`${2000 + index * 50}ms`, '100ms'));
    return ['water', `8 taps of 100 ms at ${tps} TPS`, { tps }, undefined, { lostExits: tps === 5 ? 4 : 0 }, rides];
  }),
].map(([course, label, lag, ride, real, summed]) => ({ name: `${course}, ${label}`, course, lag, ride, real, summed }));

const MEETINGS = [
  ['200ms', { maxJump: [1.4, 1.7], othersMaxJump: [1.4, 1.7], warnings: [8, 11] }],
  ['0ms', { setbacks: 0, othersSetbacks: 0 }],
].map(([latency, real]) => {
  const ride = { forward: '4s' };
  const riders = [{ name: 'Sam', start: { at: [0.5, 20.5], heading: 180 }, latency, ride }];
  return { name: `water, head-on at ${latency}`, course: 'water', lag: { latency }, ride, riders, real };
});

/** `filters` are `table`, `harms` or parts of a row's name. Returns the exit status. */
export async function compareWithRealClient(options, filters) {
  const rows = Object.entries({ table: TABLE, harms: [...HARMS, ...MEETINGS] }).flatMap(([part, all]) =>
    all.filter(({ name }) => filters.length === 0 || filters.some((word) => word === part || name.includes(word))),
  );
  if (rows.length === 0)
    throw new UsageError('No row has that name. Name table, harms or a part of a row, such as ice.');
  const scenarios = rows.flatMap(({ name, course, lag, ride, riders, summed }) =>
    (summed ?? [ride]).map((steps, index) => ({
      name: `${name} #${index + 1}`,
      minecraft: '1.21.4',
      course: { blocks: COURSES[course].blocks },
      lag,
      ride: steps,
      riders,
    })),
  );
  const { folder, results } = await run({ ...options, scenarios, plugins: ['none'], output: 'reports/fidelity/real' });

  const tally = { agree: 0, differ: 0, unmeasured: 0 };
  for (const row of rows) {
    const rides = results.rides.filter(({ scenario }) => scenario.startsWith(`${row.name} #`));
    const spoilt = rides.find(({ status }) => status !== 'passed');
    if (spoilt) {
      tally.unmeasured++;
      console.log(`${row.name}: not measured. ${spoilt.reason}`);
      continue;
    }
    const figures = await Promise.all(rides.map((ride) => figuresOf(ride, folder)));
    const cells = Object.entries(row.real).map(([metric, real]) => {
      const all = figures.map((each) => each[metric]);
      const mean = (all.reduce((sum, each) => sum + each, 0) / all.length) * (row.summed?.length ?? 1);
      const agrees = isNear(mean, [real].flat(), slackOf(metric, row));
      tally[agrees ? 'agree' : 'differ']++;
      return `${metric} ${mean.toFixed(1)} (${[real].flat().join('-')})${agrees ? '' : ' DIFFERS'}`;
    });
    console.log(`${row.name.padEnd(38)} ${cells.join(', ')}`);
  }
  console.log(`\nThe real client's figures are in brackets. Clock: ${results.clock}.`);
  console.log(`${tally.agree} figures agree, ${tally.differ} differ, and ${tally.unmeasured} rows were not measured.`);
  return tally.differ > 0 ? 1 : tally.unmeasured > 0 ? 3 : 0;
}

async function figuresOf({ metrics, riders, recording }, folder) {
  const { entries } = await readRecording(join(folder, recording));
  const refused = entries.filter(({ type, refusal }) => type === 'moved' && refusal);
  return {
    ...metrics,
    // As in the server's log, of all riders.
    warnings: entries.filter((each) => (each.entry ?? each).type === 'refusal').length,
    thrownForward: Math.max(0, ...refused.map(({ from, to }) => to.z - from.z)),
    othersMaxJump: riders?.[0].metrics.maxJump,
    othersSetbacks: riders?.[0].metrics.setbacks,
  };
}

/** What one tick more or less makes of a figure. */
function slackOf(metric, { course, real }) {
  if (metric === 'warnings') return real.warnings === 0 ? 0 : 1;
  return ['setbacks', 'othersSetbacks', 'lostExits'].includes(metric) ? 0 : COURSES[course].step;
}

function isNear(value, [least, most = least], slack) {
  // The real figures have one decimal.
  const rounded = Math.round(value * 10) / 10;
  const margin = (figure) => Math.max(slack, SHARE * figure) + 1e-9;
  return rounded >= least - margin(least) && rounded <= most + margin(most);
}
