import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { FallbackRunner } from '../../harness/run/runner/fallback.js';

const recording = (clock, { escapes = [], error } = {}) => ({
  header: { clock, escapes },
  entries: error ? [{ type: 'fault', fault: 'error', message: error }] : [],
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
  expect((await fallback.ride({})).header).toEqual(header);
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
  const rides = Promise.all([fallback.ride({}), fallback.ride({ slow: true })]);
  await setImmediate();
  expect(onTheWallClock).toBe(0);
  finish(recording('simulated'));
  expect((await rides).map(({ header }) => header.clock)).toEqual([1, 'simulated']);
});
