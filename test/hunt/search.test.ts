import { expect, test, vi } from 'vitest';
import { faultsOf } from '../../harness/hunt/lags.js';
import { lcovOf } from '../../harness/hunt/lcov.js';
import { USUAL_RANGES } from '../../harness/model/index.js';
import { scratchFolder } from '../helpers.js';
import { freezeAt, huntBug, twoFreezes, workUnder } from './made-up-bugs.js';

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
      findings: ['Why.', 'And so.'].map((message) => ({
        severity: 'failure',
        message,
        kind: recording.header.lag.drops && 'cut-short',
      })),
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

const PURSE = [
  [1010, 'storage', 'Purse.java:20', 'read Purse/Alex.yml'],
  [4020, 'task', 'Purse.java:38', 'Purse.onQuit'],
  [4020, 'storage', 'Purse.java:40', 'query a database'],
  [4020, 'storage', 'Purse.java:41', 'update a database'],
  [4020, 'storage', 'Purse.java:42', 'query a database'],
  [4020, 'storage', 'Purse.java:43', 'update a database'],
  [7000, 'storage', 'Purse.java:60', 'write Purse/all.yml'],
];
const purse = (lag) => ({ work: workUnder(lag, PURSE), coverage: { reached: [], usesThreads: true } });
const held = (site, leastMs) => (_, work) => work.some((each) => each.site === site && each.heldMs >= leastMs);

test.each([
  ['It fails if the save at Purse.java:60 takes over 1.1 s.', held('Purse.java:60', 1150)],
  ['It fails if the load at Purse.java:20 takes 0.05 s.', held('Purse.java:20', 1)],
  ['It fails if the task at Purse.java:38 starts over 0.3 s late.', held('Purse.java:38', 400)],
  ['It fails if the save at Purse.java:41 takes over 1.9 s.', held('Purse.java:41', 2000)],
  ['It fails if the save at Purse.java:43 takes over 1.9 s.', held('Purse.java:43', 2000)],
  ['Thread order 3 fails it.', ({ order }) => order % 5 === 3],
])('it finds, shrinks and says of a plugin that stores: %s', async (sentence, bug) => {
  const { words } = await huntBug(bug, { plugin: purse });
  expect(words[0].replace(/order \d*[38]\b/, 'order 3')).toBe(sentence);
});

test('a crash has a time and no length', async () => {
  const ranges = { ...USUAL_RANGES, crashes: { most: 1, forMs: [0, 0] } };
  const bug = ({ crashes }) => crashes?.some(({ atMs }) => atMs > 3000 && atMs < 3700);
  const { words, smallest } = await huntBug(bug, { ranges, signalsMs: [3000] });
  expect(words[0]).toBe('One crash fails it, if it comes between 3.1 and 3.6 s.');
  expect(smallest.lag.crashes).toMatchObject([{ forMs: 0 }]);
});

test('a ride that reached a new branch is varied, so that a bug behind three narrow ones is found', async () => {
  const stages = [freezeAt(2000, 2200, 100), (lag) => freezeAt(9100, 9400, 100)({ freezes: lag.stalls })];
  const depthOf = (lag) => [...stages, () => false].findIndex((passes) => !passes(lag));
  const plugin = (lag) => ({
    work: workUnder(lag, depthOf(lag) > 1 ? [[12_000, 'storage', 'Deep.java:9', 'write deep.yml']] : []),
    coverage: {
      reached: [
        [1, 2000],
        [2, 9200],
        [3, 12_000],
      ].slice(0, depthOf(lag) + 1),
      usesThreads: false,
    },
  });
  for (const seed of [1, 2, 3]) {
    const { verdict } = await huntBug(held('Deep.java:9', 500), { plugin, seed, lengthMs: 30_000, shrinks: false });
    expect(verdict).toBe('found');
  }
});

test('a plugin with no threads and no storage gets no such faults, and a hunt that finds nothing says what never ran', async () => {
  const map = [
    [1, 'a/Race.java', 10, 0, true, 'Race.onEnable', null],
    [2, 'a/Race.java', 20, 0, false, 'Race.onMove', 'handler'],
    [3, 'a/Race.java', 20, 3, false],
    [4, 'a/Race.java', 20, 3, false],
    [5, 'a/Race.java', 30, 0, false, 'Race.onQuit', 'handler'],
    [6, 'a/Race.java', 40, 0, false, 'Race.onCommand', 'command'],
  ];
  const plugin = ({ freezes }) => ({
    coverage: {
      reached: freezes
        ? [
            [2, 0],
            [3, 0],
          ]
        : [],
      usesThreads: false,
      map,
    },
  });
  const { words, trials } = await huntBug(() => false, { plugin, rides: 40 });
  expect(trials.seen.filter(({ lag }) => lag.storage || lag.tasks || lag.order)).toEqual([]);
  expect(words.slice(2)).toEqual([
    "In the plugin's own code they reached 2 of 4 lines (50%) and 1 of 2 branches (50%).",
    'This handler never ran: Race.onQuit (Race.java:30).',
    'This command never ran: Race.onCommand (Race.java:40).',
  ]);
  const rides = trials.seen.filter(({ lag }) => lag.freezes).length;
  const project = scratchFolder({ 'core/src/main/java/a/Race.java': '' });
  expect((await lcovOf(new Map([['my race', trials.coverage]]), project)).split('\n')).toEqual([
    ...['TN:my_race', 'SF:core/src/main/java/a/Race.java', `BRDA:20,0,0,${rides}`, 'BRDA:20,0,1,0', 'BRF:2', 'BRH:1'],
    ...['DA:10,40', `DA:20,${rides}`, 'DA:30,0', 'DA:40,0', 'LF:4', 'LH:2', 'end_of_record', ''],
  ]);
});

test('work that only a fault brings about is delayed wherever that fault comes', async () => {
  const plugin = (lag) => {
    const spikes = (lag.freezes ?? []).filter(({ forMs }) => forMs >= 1000);
    const pieces = spikes.map(({ atMs, forMs }) => [atMs + forMs, 'storage', 'Backup.java:7', 'write backup.yml']);
    return {
      work: workUnder(lag, pieces),
      coverage: { reached: pieces.slice(0, 1).map(([t]) => [1, t]), usesThreads: false },
    };
  };
  const bug = (lag, work) =>
    lag.freezes?.length === 1 && freezeAt(6000, 7500, 1000)(lag) && held('Backup.java:7', 2500)(lag, work);
  for (const seed of [1, 2, 3]) {
    expect((await huntBug(bug, { plugin, seed, rides: 80, shrinks: false })).verdict).toBe('found');
  }
});

test('rides that their own faults cut short are counted, and alone prove nothing', async () => {
  const dropped = (atMs) => ({ lag: { tps: 20, latencyMs: 0, drops: [{ atMs, forMs: 100 }] }, heading: 0 });
  const huntOf = (...round) => huntBug(() => false, { candidates: () => [round] });
  expect((await huntOf(dropped(0), dropped(50))).verdict).toBe('unsure');
  const { verdict, words } = await huntOf(dropped(0), { lag: { tps: 10, latencyMs: 0 }, heading: 0 });
  expect([verdict, words[1]]).toEqual([
    'nothing found',
    expect.stringMatching(/^In 1 of them a fault cut the steps short/),
  ]);
});
