import { expect, test } from 'vitest';
import { TICK_WORK_MS, TickLoop } from '../../harness/eras/legacy/embedded/tick-loop.js';
import { seededRandom } from '../../harness/lag/random.js';
import { scheduleTicks } from '../../harness/lag/schedule.js';
import { simulate } from './simulate.js';

/** The times at which the embedded loop finishes its ticks under a lag. */
async function ticksUnder(lag, untilMs, seed = 1, sent = []) {
  const times = [];
  const { holds } = scheduleTicks(lag, { origin: 0, fromMs: 0, untilMs: untilMs + 1000 }, seededRandom(seed));
  await simulate(untilMs + 1, (clock) =>
    new TickLoop(clock, {
      packets: async () => {},
      freezeMs: () => 0,
      rest: async () => void times.push(clock.now()),
      ended: () => {},
      setWorking: (working) => working || sent.push(clock.now()),
    }).follow(holds),
  );
  return times.filter((time) => time > 0);
}

test.each([20, 19, 15, 10, 5, 0.5])('%s TPS gives that many ticks a second', async (tps) => {
  expect(await ticksUnder({ tps }, 20_000)).toHaveLength(tps * 20);
});

// Measured on Spigot 1.8.8, which repays at most a second.
test.each([
  [200, 4],
  [500, 10],
  [1000, 20],
  [2000, 21],
  [5000, 21],
])('a freeze of %i ms at full speed ends in a burst of %i ticks', async (forMs, burst) => {
  // At a tick's start, so that the server sleeps for all of it, as it did there.
  const atMs = 1000 - TICK_WORK_MS;
  const times = await ticksUnder({ tps: 20, freezes: [{ atMs, forMs }] }, 8000);
  const backToBack = times.filter((time, index) => time - times[index - 1] === TICK_WORK_MS);
  expect(backToBack[0]).toBe(atMs + forMs + TICK_WORK_MS);
  expect(backToBack).toHaveLength(burst);
});

test("a burst's packets leave together at its end, as Spigot's do", async () => {
  const sent = [];
  await ticksUnder({ tps: 20, freezes: [{ atMs: 999, forMs: 3000 }] }, 4050, 1, sent);
  expect(sent.filter((time) => time > 999)).toEqual([3999 + 22 * TICK_WORK_MS]);
});

test('a throttled server goes on at its own pace after a freeze', async () => {
  const times = await ticksUnder({ tps: 10, freezes: [{ atMs: 250, forMs: 1000 }] }, 1500);
  expect(times).toEqual([100, 200, 1250, 1350, 1450]);
});

test('a ramp slows the ticks steadily, and stays at its end', async () => {
  const times = await ticksUnder({ tps: 20, ramp: { to: 5, atMs: 1000, overMs: 10_000 } }, 15_000);
  const inSecond = (second) => times.filter((time) => Math.ceil(time / 1000) === second).length;
  expect([1, 14].map(inSecond)).toEqual([20, 5]);
  expect(Math.abs(inSecond(6) - 13.25)).toBeLessThan(1);
});

test('recorded tick lengths are played as they are', async () => {
  const times = await ticksUnder({ tps: 10, ticks: { name: 'x', lengthsMs: [60, 400, 5, 5, 120] } }, 700);
  expect(times).toEqual([60, 460, 465, 470, 590, 690]);
});

test('spikes follow the seed', async () => {
  const lag = { tps: 20, spikes: { everyMs: 3000, minMs: 200, maxMs: 900 } };
  const times = await ticksUnder(lag, 30_000);
  const pauses = times
    .slice(1)
    .map((time, i) => time - times[i])
    .filter((ms) => ms > 100);
  expect(pauses.length).toBeGreaterThan(6);
  expect(Math.max(...pauses)).toBeLessThanOrEqual(950);
  expect(await ticksUnder(lag, 30_000)).toEqual(times);
  expect(await ticksUnder(lag, 30_000, 2)).not.toEqual(times);
});
