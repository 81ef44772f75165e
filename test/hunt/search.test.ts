import { expect, test, vi } from 'vitest';
import { faultsOf } from '../../harness/hunt/lags.js';
import { USUAL_RANGES } from '../../harness/model/index.js';
import { freezeAt, huntBug, twoFreezes } from './made-up-bugs.js';

vi.mock('../../harness/hunt/outcome.js', () => ({
  judgeTrial: (recording) => ({
    recording,
    outcome: recording.header.outcome,
    result: {
      metrics: { maxJump: recording.header.value },
      checks: 1,
      escapes: [],
      status: 'passed',
      reason: 'Why. And so.',
      findings: ['Why.', 'And so.'].map((message) => ({ severity: 'failure', message })),
    },
  }),
}));

test.each([
  ['One freeze of 0.4 s fails it, if it starts between 3.3 and 3.9 s.', freezeAt(3300, 3900, 350)],
  ['One freeze of 1.2 s fails it, whenever it starts.', freezeAt(0, 99_000, 1150)],
  ['A steady 12 TPS fails it.', ({ tps }) => tps <= 12],
  ['A latency of 300 ms fails it.', ({ latencyMs }) => latencyMs > 260],
  [
    'One stall of 2 s fails it, if it starts between 6 and 7 s.',
    ({ stalls }) => freezeAt(6000, 7000, 2000)({ freezes: stalls }),
  ],
  [
    'With a latency of 200 ms, one freeze of 0.5 s fails it, if it starts between 2 and 2.5 s.',
    (lag) => lag.latencyMs >= 200 && freezeAt(2000, 2500, 500)(lag),
  ],
])('it finds, shrinks and says: %s', async (sentence, bug) => {
  const { verdict, words } = await huntBug(bug);
  expect([verdict, words[0], words[1]]).toEqual(['found', sentence, 'Why. The ride has 1 more failure.']);
});

test('a bug that needs two faults keeps both, each as short as it can be', async () => {
  const { smallest } = await huntBug(twoFreezes(800, 1500));
  expect(smallest.lag).toMatchObject({ tps: 20, latencyMs: 0 });
  expect(faultsOf(smallest.lag)).toMatchObject([1, 2].map(() => ({ kind: 'freezes', forMs: 800 })));
});

test('a fault that only moves what another hits is shrunk away', async () => {
  const bug = (lag) => (lag.stalls ? freezeAt(3100, 3100, 300) : freezeAt(3000, 3000, 300))(lag);
  const lag = { tps: 20, latencyMs: 0, freezes: [{ atMs: 3100, forMs: 2000 }], stalls: [{ atMs: 0, forMs: 1500 }] };
  const { words } = await huntBug(bug, { candidates: () => [[{ lag, heading: 0 }]] });
  expect(words[0]).toBe('One freeze of 0.3 s fails it, if it starts at 3 s.');
});

test('a narrow window just before a signal is found at once, however long the ride', async () => {
  const { failure, trials } = await huntBug(freezeAt(41_700, 41_900, 600), { lengthMs: 90_000, signalsMs: [41_950] });
  expect(trials.seen.indexOf(failure)).toBeLessThan(20);
});

const both = (one, other) => (lag) => one(lag) && other(lag);
test.each([
  ['a middling latency', both(({ latencyMs }) => latencyMs >= 150 && latencyMs <= 300, freezeAt(5500, 6000, 500))],
  ['a middling rate', both(({ tps }) => tps >= 13 && tps <= 17, freezeAt(5000, 6000, 500))],
  ['a long freeze before each of two signals', both(freezeAt(1700, 2000, 2000), freezeAt(7700, 8000, 2000))],
  ['a freeze after each of two signals', both(freezeAt(2000, 2500, 1000), freezeAt(6000, 6500, 1000))],
  ['two long freezes close together', twoFreezes(3000, 500)],
  ['one latency and no other', ({ tps, latencyMs }) => tps === 20 && latencyMs === 250],
])('a bug that needs %s is found with any seed', async (_, bug) => {
  for (const seed of [1, 2, 3]) {
    expect((await huntBug(bug, { seed, signalsMs: [2000, 6000, 8000], shrinks: false })).verdict).toBe('found');
  }
});

test('the same seed gives the same hunt with any number of workers, and another seed another', async () => {
  const lagsOf = async (options) =>
    (await huntBug(freezeAt(3300, 3600, 900), options)).trials.seen.map(({ lag }) => lag);
  const alone = await lagsOf({ workers: 1 });
  expect(await lagsOf({ workers: 5 })).toEqual(alone);
  expect(await lagsOf({ seed: 2 })).not.toEqual(alone);
});

test('with no bug it takes all its rides, none twice and all within the ranges, and says what they covered', async () => {
  const ranges = {
    ...USUAL_RANGES,
    tps: [10, 18],
    stalls: { most: 0, forMs: [100, 200] },
    hitches: { most: 1, forMs: [250, 650] },
  };
  const { verdict, words, trials } = await huntBug(() => false, { ranges, rides: 200 });
  expect(new Set(trials.seen.map(({ lag }) => JSON.stringify(lag))).size).toBe(200);
  expect(trials.seen.slice(1).filter(({ lag }) => lag.tps < 10 || lag.tps > 18 || lag.stalls)).toEqual([]);
  expect([verdict, words[0]]).toEqual(['nothing found', 'Nothing failed in 200 rides.']);
  expect(words[1]).toMatch(/0 to 500 ms of latency; up to 3 freezes of 0.\d to 5 s.*; one hitch of 0.\d+ to 0.65 s/);
});

test('it ends early when the ranges hold no more lags', async () => {
  const none = { most: 0, forMs: [100, 100] };
  const ranges = { ...USUAL_RANGES, tps: [18, 20], latencyMs: [0, 0], freezes: none, stalls: none, hitches: none };
  expect((await huntBug(() => false, { ranges })).words[0]).toMatch(/^Nothing failed in 3 rides, after which/);
});

test('a failure with no lag ends the hunt', async () => {
  const { verdict, trials } = await huntBug(() => true);
  expect([verdict, trials.seen.length]).toEqual(['fails with no lag', 1]);
});

test('a failure that does not repeat is not shrunk, and is not green', async () => {
  let rides = 0;
  expect(await huntBug(() => ++rides === 4, { rides: 20 })).toMatchObject({
    verdict: 'did not repeat',
    smallest: undefined,
  });
});

test('rides that could not be judged are not green', async () => {
  expect((await huntBug((lag) => (lag.freezes ? 'unjudged' : false), { rides: 30 })).verdict).toBe('unsure');
});

test('a starved ride gives way to a bug, and is reported only if there is none', async () => {
  const starved = ({ tps }) => tps < 9 && 'starved';
  const bug = await huntBug((lag) => freezeAt(3000, 4000, 400)(lag) || starved(lag));
  expect(bug.words[0]).toMatch(/^One freeze of 0.4 s/);
  const { verdict, words } = await huntBug(starved);
  expect([verdict, words[0], words[2]]).toEqual([
    'found',
    'A steady 8 TPS fails it.',
    expect.stringContaining('too little time'),
  ]);
});

test("it finds a metric's largest value, and the mildest lag that gives it", async () => {
  const value = ({ freezes = [] }) =>
    Math.min(30, Math.max(0, ...freezes.map(({ atMs, forMs }) => (atMs >= 5000 ? forMs / 100 : 0))));
  const { words } = await huntBug(() => false, { value, rides: 60 });
  expect(words[0]).toMatch(/^The largest maxJump was 30 blocks, with a freeze of 3 s at/);
});
