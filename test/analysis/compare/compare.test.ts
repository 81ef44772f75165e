import { expect, test } from 'vitest';
import { compare, refuseEmptyComparison } from '../../../harness/analysis/compare/compare.js';
import { comparisonStatus, exitStatus } from '../../../harness/report/exit-status.js';
import { embedded, ride, run, spigot } from '../../report/made-up.js';

const repeats = (list, server, fields) =>
  run(
    [list].flat().map((metrics, i) => ride({ metrics, repeat: i + 1, repeatable: !server.real, ...fields })),
    { server },
  );

function changes(before, after, server = spigot, fields = {}) {
  const [{ worse, better }] = compare(repeats(after, server, fields), repeats(before, server, fields)).contrasts;
  return [...worse.map(({ metric }) => `worse ${metric}`), ...better.map(({ metric }) => `better ${metric}`)];
}

const LONG = { tps: 15, seconds: 30 };
const named = ([meanDivergence, p95Divergence, maxDivergence, finalDivergence, jumps, maxJump, ejectError]) => ({
  ...{ meanDivergence, p95Divergence, maxDivergence, finalDivergence, jumps, maxJump, ejectError },
});

// The two ends of what identical rides gave on Spigot: the real client's, and then the harness's own.
test.each([
  ['no plugin at 20 TPS', [1.8, 3.2, 3.2, 3.2, 1, 0.7, 2.8], [2.5, 5.9, 6.6, 5.2, 1, 1.7, 5.9]],
  ['no plugin at 15 TPS', [17, 38.6, 41.4, 1.6, 1, 41, 0.9], [18.5, 41.1, 43.9, 2.3, 1, 43.5, 3.3]],
  ['a correcting plugin at 15 TPS', [6, 11.9, 12.9, 0.4, 3, 2.7, 0.1], [6.3, 12.1, 13, 12.3, 4, 3.4, 2.4]],
  ['a correcting plugin at 20 TPS', [0.5, 0.7, 0.7, 0.2, 0, 0, 1.5], [2.6, 6.6, 6.6, 6.6, 1, 2.1, 7.9]],
])('single rides that differ as identical ones do are no change: %s', (_, low, high) => {
  expect(changes(named(low), named(high), spigot, LONG)).toEqual([]);
  expect(changes(named(high), named(low), spigot, LONG)).toEqual([]);
});

test('a change beyond the floor is called in either direction', () => {
  expect(changes({ maxDivergence: 11, jumps: 9 }, { maxDivergence: 25, jumps: 3 })).toEqual([
    'worse maxDivergence',
    'better jumps',
  ]);
});

test('a ride too short to meet the routine teleport has a narrower floor', () => {
  expect(changes({ maxDivergence: 1 }, { maxDivergence: 5 })).toEqual(['worse maxDivergence']);
  expect(changes({ maxDivergence: 1 }, { maxDivergence: 5 }, spigot, LONG)).toEqual([]);
});

test('interference adds up over the teleports of a ride, and so does its floor', () => {
  const over = (seconds) => changes({ interference: 2 }, { interference: 20 }, spigot, { tps: 20, seconds });
  expect([over(30), over(90)]).toEqual([['worse interference'], []]);
});

test('the embedded server has no noise with one seed, so a smaller change counts', () => {
  expect(changes({ maxDivergence: 1 }, { maxDivergence: 2 }, embedded)).toEqual(['worse maxDivergence']);
  expect(changes({ maxDivergence: 1 }, { maxDivergence: 2 }, spigot)).toEqual([]);
  expect(compare(run([ride({ metrics: { maxDivergence: 2 } })], { seed: 2 }), run([ride()])).regressions).toBe(0);
});

test('repeats that scatter widen the noise, and more of them narrow it again', () => {
  const gaps = (...values) => values.map((maxDivergence) => ({ maxDivergence }));
  expect(changes(gaps(5, 15, 25), gaps(15, 25, 35))).toEqual([]);
  const many = (list) => Array(8).fill(list).flat();
  expect(changes(many(gaps(5, 15, 25)), many(gaps(15, 25, 35)))).toEqual(['worse maxDivergence']);
});

test('one phantom break is a regression, but a break in place of a missed one is not', () => {
  expect(changes({ phantomBreaks: 0 }, { phantomBreaks: 1 })).toEqual(['worse phantomBreaks']);
  const [missed, earned] = [
    { breaks: 0, missedBreaks: 1, boatsLeft: 1 },
    { breaks: 1, missedBreaks: 0, boatsLeft: 0 },
  ];
  expect(changes(missed, earned)).toEqual(['better missedBreaks']);
  expect(changes({ boatsLeft: 1 }, { boatsLeft: 2 })).toEqual(['worse boatsLeft']);
});

test('the figures of an inconclusive ride are not compared', () => {
  const next = run([ride({ status: 'inconclusive', metrics: { maxDivergence: 99 } })]);
  const comparison = compare(next, run([ride()]));
  expect(comparison).toMatchObject({ regressions: 0, contrasts: [{ compared: 0, unmeasured: 1 }] });
  expect(comparisonStatus(run([ride()]), compare(run([ride()]), next))).toBe(3);
});

test('failures are sorted, and new rides, gone rides and differences in the making are listed', () => {
  const rides = (statuses) =>
    Object.entries(statuses).map(([scenario, status]) => ride({ scenario, status, id: scenario }));
  const base = run(rides({ a: 'passed', b: 'failed', c: 'failed', d: 'passed', old: 'passed' }), {
    server: spigot,
    commit: 'c1',
  });
  const next = run(rides({ a: 'failed', b: 'failed', c: 'passed', d: 'error', young: 'failed' }), {
    server: { ...spigot, jars: { 'a.jar': 'a2' } },
    commit: 'c2',
  });
  const { failures, contrasts } = compare(next, base);
  expect(failures).toEqual({ new: ['a', 'young'], ongoing: ['b'], fixed: ['c'], infrastructure: ['d'] });
  expect(contrasts[0]).toMatchObject({ added: ['young'], gone: ['old'] });
  expect(contrasts[0].differences).toEqual([
    { what: 'commit', before: 'c1', after: 'c2' },
    { what: 'jar a.jar', before: 'a1', after: 'a2' },
  ]);
});

test('rides match whatever the order of the fields in their lag, and no match at all is refused', () => {
  const next = run([ride({ lag: { latencyMs: 0, tps: 10 } })]);
  expect(compare(next, run([ride()])).contrasts[0].compared).toBe(1);
  expect(() => refuseEmptyComparison(next, compare(next, run([ride({ tps: 5 })])))).toThrow('No rides match');
});

test('--against compares the other plugins with one, and no plugin only if there is no other', () => {
  const gaps = (byPlugin) =>
    Object.entries(byPlugin).map(([plugin, maxDivergence]) => ride({ plugin, metrics: { maxDivergence } }));
  const worse = (byPlugin) =>
    compare(run(gaps(byPlugin), { against: 'release' })).contrasts[0].worse.map(({ trial }) => trial.plugin);
  expect(worse({ none: 90, release: 5, dev: 20, same: 5 })).toEqual(['dev']);
  expect(worse({ none: 90, release: 5 })).toEqual(['none']);
  const alone = run(gaps({ dev: 1 }), { against: 'release' });
  expect(() => refuseEmptyComparison(alone, compare(alone))).toThrow('--against expects "release"');
});

test('the exit status is 1 for a failure or a regression, else 3 for any ride without a verdict', () => {
  const of = (...statuses) => run(statuses.map((status) => ride({ status })));
  expect(
    [of('passed'), of('error', 'failed'), of('error'), of('inconclusive')].map((each) => exitStatus(each)),
  ).toEqual([0, 1, 3, 3]);
  expect(exitStatus(run([ride()], { unfinished: ['x'] }))).toBe(3);
  const slower = run([ride({ metrics: { maxDivergence: 9 } })]);
  expect(exitStatus(slower, compare(slower, of('passed')))).toBe(1);
  expect(comparisonStatus(of('failed'), compare(of('failed'), of('failed')))).toBe(0);
  expect(comparisonStatus(of('failed'), compare(of('failed'), of('passed')))).toBe(1);
});
