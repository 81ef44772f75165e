// Kicks, lost connections, restarts and crashes, and the checks that go with them, on real servers.
import { expect, test } from 'vitest';
import { onEachEra, onEveryRealServer } from '../signals/real.js';
import { ask, marksOf, pursersLines, ridePurser, sharedRun, verdictOf } from './helpers.js';

const CONFIG = 'Purser/config.yml';
const KICK = { say: '/purser kick' };
const drop = (at, length) => ({ drops: [{ at, for: length }] });
const crashes = (...times) => ({ crashes: times.map((at) => ({ at })) });
const earned = (fields) => ({ event: 'EarnEvent', with: fields });
const boatAt = ({ entries }, t) => entries.find((each) => each.type === 'held' && each.t >= t).boat;
const expectPassed = (...rides) => expect(rides.map(verdictOf)).toEqual(rides.map(() => 'passed'));

const onCourse = (...ride) => ({
  course: { viewDistance: 2, blocks: [{ block: 'stone', from: [6, 0, 0], to: [6, 0, 5] }] },
  ride: [...ride.flat(), { forward: '2s' }, 'dismount'],
  expect: { sees: { block: 'stone', at: [6, 0, 2], times: 1 }, never: { block: 'air', at: [6, 0, 2] } },
});
const work = [...['earn', 'save', 'earn', 'pay', 'build'].flatMap((word) => ask(word)), { forward: '2s' }];
const RIDES = {
  plain: onCourse(ask('show', '0 coins, 0 diamonds, AIR'), work),
  restart: onCourse(work, 'restart', ask('show', '2 coins, 1 diamonds, GOLD')),
  crash: onCourse(work, 'crash', ask('show', '1 coins, 0 diamonds, AIR')),
};

onEachEra((on) => {
  const riding = sharedRun(on);

  const back = [KICK, { coast: '1s' }, { reconnect: { after: '3s' } }, ...ask('show')];
  const kicks = {
    seen: { ride: back, expect: { sees: [{ kick: 'stay away', times: 1 }, { chat: 'Goodbye' }] } },
    elsewhere: { ride: back, lag: [{ tps: 20 }, { tps: 10 }], expect: { sees: { kick: 'Off' }, when: { tps: 10 } } },
    refused: {
      ride: [
        ...ask('close'),
        'reconnect',
        { until: { kick: 'Closed' } },
        { reconnect: { after: '5s' } },
        ...ask('show'),
      ],
    },
    awaited: {
      ride: async ({ rider }) => {
        await rider.say('/purser kick');
        await rider.coast('1s');
        await rider.until({ kick: /^Off/ });
        await rider.reconnect();
      },
    },
    careless: { ride: ({ rider }) => rider.say('/purser kick').then(() => rider.coast('1s')) },
  };
  test(
    'a kick fails the ride unless it is looked for, and a reconnect may follow it',
    riding(kicks, ({ seen, elsewhere, refused, awaited, careless }) => {
      expectPassed(seen, refused, awaited, elsewhere[1]);
      for (const ride of [elsewhere[0], careless])
        expect(verdictOf(ride)).toMatch(/^failed: The rider was kicked: Off you go/);
      expect(marksOf(seen, 'online')[0]).toBeGreaterThan(4000);
      expect(marksOf(seen, 'online')[0]).toBeLessThan(6000);
      expect(seen.metrics).toMatchObject({ forcedDismounts: 0, boatsLeft: 1 });
    }),
  );

  const dropped = {
    ride: [{ forward: '2s' }, { goto: [0, 30] }, 'dismount'],
    lag: [drop('1s', '2s'), drop('1s', '32s')],
  };
  test(
    'the server learns of a lost connection only from the next login, or by waiting',
    riding({ dropped }, ({ dropped: [short, long] }) => {
      expectPassed(short, long);
      expect(pursersLines(short).slice(0, 2)).toEqual(['Login with 1 online', 'Quit']);
      expect(pursersLines(long).slice(0, 2)).toEqual(['Quit', 'Login with 0 online']);
      expect(marksOf(short, 'offline')).toEqual([1000]);
      const [, second] = short.entries.filter(({ type }) => type === 'step');
      expect(second.t - marksOf(short, 'online')[0]).toBeCloseTo(1000, -2.1);
      expect(short.metrics).toMatchObject({ forcedDismounts: 0, jumps: 0, boatsLeft: 1 });
    }),
  );

  const later = [{ say: '/purser later' }, { until: { chat: 'At last', within: '3s' } }];
  const losses = {
    unheard: { ride: later, lag: drop('500ms', '2s') },
    cut: { ride: later, lag: drop('200ms', '100ms'), expect: { sees: { chat: 'At last' } } },
    sunk: {
      ride: [...ask('sink'), { forward: '2s' }, ...ask('show')],
      lag: drop('1s', '1s'),
      expect: { atMost: { forcedDismounts: 0 } },
    },
    closed: { ride: [...ask('close'), { coast: '2s' }, ...ask('show')], lag: drop('1s', '1s') },
    wrong: { ride: [{ coast: '2s' }, ...ask('show', '1 coins')], lag: drop('1s', '1s') },
  };
  test(
    'what a lost connection takes from a ride is not held against the plugin',
    riding(losses, ({ unheard, cut, sunk, closed, wrong }) => {
      expectPassed(unheard, sunk, closed);
      expect(unheard.entries.find(({ text }) => text === 'At last')).toMatchObject({ lost: true });
      expect(verdictOf(cut)).toMatch(/^inconclusive: After the lost connection at 200ms, the step "until: chat "At/);
      expect(cut.signalChecks.map(({ met }) => met)).toEqual([null, null]);
      expect(verdictOf(wrong)).toMatch(/^failed: .*the wait for chat "show: 1 coins" ran out/);
    }),
  );

  const earnTwice = [...ask('earn'), ...ask('earn')];
  const right = { lapTime: [3100, 3200], coins: 1, note: 'done, {rider}', first: true, state: 'not_paid' };
  const checks = {
    met: {
      ride: earnTwice,
      expect: {
        sees: [{ ...earned(right), times: 1 }, { file: CONFIG }, { file: CONFIG, text: '/^coins: 2$/' }],
        never: [earned({ state: '/^PAID/' }), earned({ state: 'PAID' }), earned({ broken: 0 }), { file: 'Purser/no' }],
      },
    },
    unmet: {
      ride: earnTwice,
      expect: {
        sees: [earned({ lapTime: [1, 3150] }), { file: CONFIG, text: 'coins: 3' }, { file: 'Purser/confg.yml' }],
        never: [earned({ lapTme: 1 }), earned({ state: 'PAYD' }), earned({ note: [1, 2] })],
      },
    },
    reads: {
      ride: async ({ rider, server }) => {
        expect(await server.file(CONFIG)).toBeNull();
        await rider.say('/purser earn');
        await rider.restart();
        expect(await server.file(CONFIG)).toContain('coins: 1');
        await rider.say('/purser earn');
        const { fields } = await rider.until(earned({ coins: [2, 2] }));
        expect(fields).toMatchObject({ lapTime: 3150.5, first: false });
      },
    },
  };
  test(
    'fields and files are checked, and a failure shows what was there',
    riding(checks, ({ met, unmet, reads }) => {
      expectPassed(met, reads);
      expect(reads.repeatable).toBe(true);
      for (const words of [
        'EarnEvent with lapTime 1 to 3150, but it never came. The nearest: EarnEvent with lapTime 3150.5 (Alex)',
        '"coins: 2" in Purser/config.yml',
        /Purser\/confg.yml, but it never came. The nearest: [^"]*Purser\/config.yml/,
        'EarnEvent has no getter for lapTme that gives a number, text, flag or enum. Did you mean lapTime?',
        'state of EarnEvent is never "PAYD". Did you mean PAID?',
        'note of EarnEvent is no number',
      ])
        expect(unmet.reason).toMatch(words);
    }),
  );

  const doubled = {
    ride: [...ask('double'), { coast: '2s' }],
    lag: [{ tps: 10 }, drop('1s', '1s')],
    expect: { atMost: { extraItems: 0 } },
  };
  test(
    'extraItems counts what a fault has added, wherever it lies',
    riding({ doubled }, ({ doubled: rides }) => {
      expect(rides.map(({ metrics }) => metrics.extraItems)).toEqual([0, 15]);
      expect(rides.map(({ status }) => status)).toEqual(['passed', 'failed']);
      const { message } = rides[1].findings.find(({ kind }) => kind === 'extra-items');
      expect(message).toContain('30 of emerald, where the ride with no fault had 15');
    }),
  );

  const outages = {
    restart: { ...RIDES.restart, onlookers: [{ at: [-5, 10] }] },
    crash: RIDES.crash,
    kept: {
      rider: { name: 'Alex', items: 'stick' },
      ride: [
        { command: 'op Alex' },
        ...['pay', 'keep', 'pay'].flatMap((word) => ask(word)),
        'crash',
        ...ask('show', '0 coins, 1 diamonds'),
        { say: '/say Still an operator' },
      ],
      expect: { sees: [{ item: 'stick', times: 1 }, { item: 'diamond', count: 1, times: 2 }, { log: 'Alex] Still' }] },
    },
  };
  test(
    'a restart keeps all that a clean stop saves, and a crash only what was written',
    riding(outages, ({ restart, crash, kept }) => {
      expectPassed(restart, crash, kept);
      expect(pursersLines(restart).slice(0, 2)).toEqual([
        'Stopping with 2 online',
        'Start 1 with 2 coins, later: true',
      ]);
      expect(pursersLines(crash).slice(0, 2)).toEqual(['Start 1 with 1 coins, later: true', 'Login with 0 online']);
      expect(boatAt(restart, marksOf(restart, 'online')[0]).z).toBeGreaterThan(3);
      expect(boatAt(crash, marksOf(crash, 'online')[0]).z).toBeLessThan(1);
      expect(restart.entries.findLast(({ type, boat }) => type === 'seen' && boat).boat.z).toBeGreaterThan(10);
      for (const { metrics } of [restart, crash])
        expect(metrics).toMatchObject({ forcedDismounts: 0, boatsLeft: 1, jumps: 0 });
      expect(restart.log.match(/Starting minecraft server/g)).toHaveLength(1);
    }),
  );

  const alike = { lag: { tps: 10, latency: '100ms' }, pin: { seed: 1, name: 'alike' } };
  const twice = Object.entries(RIDES).flatMap(([name, each]) =>
    [1, 2].map((round) => [`${name}${round}`, { ...each, ...alike }]),
  );
  test(
    'such rides repeat, and leave nothing to the next',
    riding(Object.fromEntries(twice), (rides) => {
      for (const name of Object.keys(RIDES)) {
        expectPassed(rides[`${name}1`]);
        expect(rides[`${name}2`].entries).toEqual(rides[`${name}1`].entries);
      }
    }),
  );

  const faults = {
    crashed: {
      ride: [{ goto: [0, 25] }, ...ask('show')],
      riders: [{ name: 'Sam', start: { at: [10, 0] }, ride: [{ forward: '1s' }, 'reconnect', { forward: '2s' }] }],
      lag: [
        crashes('1500ms'),
        crashes('2050ms', '3100ms', '6s'),
        { ...crashes('2s'), ...drop('1s', '3s'), freezes: [{ at: '1500ms', for: '1s' }] },
      ],
      expect: { atMost: { forcedDismounts: 0, boatsLeft: 1 } },
    },
    corrupt: { ride: [...ask('corrupt'), { coast: '2s' }], lag: crashes('1s') },
  };
  test(
    'a crash as a fault suspends the steps of all, and a plugin that cannot start again fails',
    riding(faults, ({ crashed, corrupt }) => {
      expectPassed(...crashed);
      expect(verdictOf(corrupt)).toMatch(/^failed: After the crash at 1s: .*The purse is corrupt/s);
    }),
  );
});

onEveryRealServer((on) => {
  test('a new process takes over where a JVM cannot', async () => {
    const saved = [...ask('build'), ...ask('world'), { coast: '1s' }, ...ask('earn')];
    const { all } = await ridePurser(on, {
      all: onCourse(
        saved,
        'crash',
        ask('show', '0 coins, 0 diamonds, GOLD'),
        ask('earn'),
        'restart',
        ask('show', '1 coins'),
      ),
    });
    expect(
      all.signalChecks.filter(({ met }) => !met),
      all.reason,
    ).toEqual([]);
    expect(all.status).toMatch(on.clock === 'wall' ? /passed|inconclusive/ : /passed/);
    expect(all.metrics.boatsLeft).toBe(1);
    expect(all.log.match(/Starting minecraft server/g).length).toBeGreaterThanOrEqual(3);
  });
});
