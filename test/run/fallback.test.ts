import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { FallbackRunner } from '../../harness/run/runner/fallback.js';

const recording = (clock, { escapes = [], error } = {}) => ({
  header: { clock, escapes },
  entries: error ? [{ type: 'fault', fault: 'error', message: error }] : [],
});
const plugin = {};
const order = (more, name = 'one', lag = {}) => ({
  ride: { plugin, identity: { lag }, scenario: { name, course: {} } },
  ...more,
});
const runner = (ride) => ({ ride, close: async () => {} });

test.each([
  ['a ride that stays in the simulation', {}, {}, { clock: 'simulated', escapes: [] }],
  ['an escape', { escapes: ['It opened a socket.'] }, {}, { clock: 'wall', escapes: ['It opened a socket.'] }],
  [
    'an error in simulated time alone',
    { error: 'No.' },
    {},
    { clock: 'wall', escapes: ['It could not run in simulated time: No.'] },
  ],
  ['an error on both clocks', { error: 'No.' }, { error: 'No.' }, { clock: 'simulated', escapes: [] }],
])('%s', async (_, simulated, wall, header) => {
  const fallback = new FallbackRunner(
    runner(async () => recording('simulated', simulated)),
    async () => runner(async () => recording('wall', wall)),
  );
  expect((await fallback.ride(order())).header).toEqual(header);
});

test('the wall clock waits until no simulated ride is under way', async () => {
  let finish = (_recording) => {};
  let onTheWallClock = 0;
  const fallback = new FallbackRunner(
    runner(({ slow }) =>
      slow
        ? new Promise((resolve) => {
            finish = resolve;
          })
        : Promise.resolve(recording('simulated', { escapes: ['x'] })),
    ),
    async () => runner(async () => recording(++onTheWallClock)),
  );
  const rides = Promise.all([fallback.ride(order()), fallback.ride(order({ slow: true }))]);
  await setImmediate();
  expect(onTheWallClock).toBe(0);
  finish(recording('simulated'));
  expect((await rides).map(({ header }) => header.clock)).toEqual([1, 'simulated']);
});

test.each([
  ['as the server starts holds for every scenario', [], 1],
  ['in a ride holds for its scenario', [{ type: 'watching' }], 2],
])('an escape %s, whose rides then go straight to the wall clock', async (_, entries, starts) => {
  let started = 0;
  const escaped = () => ++started && { ...recording('simulated', { escapes: ['It spun.'] }), entries };
  const fallback = new FallbackRunner(
    runner(async ({ isNeedless }) => (isNeedless() ? undefined : escaped())),
    async () => runner(async () => recording('wall')),
  );
  for (const name of ['one', 'one', 'other', 'other']) {
    expect((await fallback.ride(order({}, name))).header).toEqual({ clock: 'wall', escapes: ['It spun.'] });
  }
  expect(started).toBe(starts);
});

test('rides that fail to start alike try the wall clock once between them', async () => {
  let tries = 0;
  const fallback = new FallbackRunner(
    runner(async () => recording('simulated', { error: 'No.' })),
    async () => runner(async () => recording(++tries, { error: 'No.' })),
  );
  const rides = await Promise.all(['one', 'one', 'other'].map((name) => fallback.ride(order({}, name))));
  expect([tries, ...rides.map(({ header }) => header.clock)]).toEqual([1, 'simulated', 'simulated', 'simulated']);
});

test('a ride with a fault that the wall clock lacks stays where it is, and its escape moves no other', async () => {
  const fallback = new FallbackRunner(
    runner(async ({ ride, isNeedless }) =>
      isNeedless?.() ? undefined : recording('simulated', { escapes: ride.identity.lag.order ? ['Out.'] : [] }),
    ),
    async () => runner(async () => recording('wall')),
  );
  expect((await fallback.ride(order({}, 'one', { order: 3 }))).header).toEqual({
    clock: 'simulated',
    escapes: ['Out.'],
  });
  expect((await fallback.ride(order())).header).toEqual({ clock: 'simulated', escapes: [] });
});
