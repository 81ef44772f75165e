import { expect, test } from 'vitest';
import { startTicker } from '../../harness/lag/ticker.js';
import { simulate } from './simulate.js';

async function ticksUntil(endMs, hitches) {
  const ticks = [];
  await simulate(endMs, (clock) =>
    startTicker(clock, 0, 50, (lateMs) => void ticks.push({ t: clock.now(), lateMs }), hitches),
  );
  return ticks;
}

test.each([
  [300, 7, 100],
  [700, 10, 95],
  [3000, 10, 49],
])('after a hitch of %i ms the client runs %i ticks at once, and %i in 5 s', async (forMs, burst, all) => {
  const ticks = await ticksUntil(4990, { pauses: [{ atMs: 1000, forMs }] });
  expect(ticks.filter(({ t }) => t >= 1000 && t < 1000 + forMs)).toEqual([]);
  expect(ticks.filter(({ t }) => t === 1000 + forMs)).toHaveLength(burst);
  expect(ticks).toHaveLength(all);
  expect(ticks.filter(({ lateMs }) => lateMs !== 0)).toEqual([]);
});

test('a timer that resets makes up nothing, and then runs at 18 or 19 ticks a second for a while', async () => {
  const ticks = await ticksUntil(30_000, { pauses: [{ atMs: 1000, forMs: 1500 }], timerResetsAfterMs: 1000 });
  const rateFrom = (fromMs) => ticks.filter(({ t }) => t >= fromMs && t < fromMs + 5000).length / 5;
  expect(ticks.filter(({ t }) => t === 2500)).toHaveLength(1);
  expect(rateFrom(3500)).toBeGreaterThan(18);
  expect(rateFrom(3500)).toBeLessThan(19);
  expect(rateFrom(20_000)).toBe(20);
});
