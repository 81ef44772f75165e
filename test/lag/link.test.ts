import { Duplex } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sleepUntil, wallClock } from '../../harness/lag/clock.js';
import { LaggedLink } from '../../harness/lag/link.js';
import { seededRandom } from '../../harness/lag/random.js';
import { SimulatedClock } from '../../harness/lag/simulated-clock.js';

const simulated = () =>
  new SimulatedClock((error) => {
    throw error;
  });

/** Sends a byte at each time to a far end that echoes it. */
async function echo(clock, lag, times, waitMs) {
  const origin = clock.now();
  const there = [];
  const back = [];
  const note = (list, data) => list.push(...[...data].map((byte) => ({ byte, t: clock.now() - origin })));
  const far = new Duplex({
    read() {},
    write(data, _encoding, done) {
      note(there, data);
      this.push(data);
      done();
    },
  });
  const link = new LaggedLink(far, clock, lag, seededRandom);
  link.on('data', (data) => note(back, data)).startLag(origin);
  for (const [byte, time] of times.entries()) clock.at(origin + time, () => void link.write(Buffer.from([byte])));
  await sleepUntil(clock, origin + waitMs);
  return { there, back };
}

test('whatever the lag, data comes whole, in order, never early, and with no delay piled up', async () => {
  const spell = fc.record({ atMs: fc.nat(3000), forMs: fc.integer({ min: 1, max: 2000 }) });
  const lags = fc.record({ latencyMs: fc.nat(2500), jitterMs: fc.nat(300), stalls: fc.array(spell, { maxLength: 3 }) });
  const sendings = fc.array(fc.nat(4000), { minLength: 1, maxLength: 40 }).map((times) => times.sort((a, b) => a - b));
  const property = fc.asyncProperty(lags, sendings, async (lag, times) => {
    const { there, back } = await echo(simulated(), lag, times, 30_000);
    expect(back.map(({ byte }) => byte)).toEqual([...times.keys()]);
    const stalled = lag.stalls.reduce((sum, { forMs }) => sum + forMs, 0);
    for (const { byte, t } of there) {
      expect(t - times[byte]).toBeGreaterThanOrEqual((lag.latencyMs - lag.jitterMs) / 2 - 1e-6);
      expect(t - times[byte]).toBeLessThanOrEqual((lag.latencyMs + lag.jitterMs) / 2 + stalled + 1e-6);
      expect(lag.stalls.some(({ atMs, forMs }) => t >= atMs && t < atMs + forMs)).toBe(false);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test('a link that has been quiet tells when data would arrive, and data then does', async () => {
  const lag = { latencyMs: 300, jitterMs: 40, stalls: [{ atMs: 1000, forMs: 500 }] };
  const times = [130, 900, 2010];
  const clock = simulated();
  const link = new LaggedLink(new Duplex({ read() {} }), clock, lag, seededRandom);
  link.startLag(0);
  const told = [];
  for (const time of times) clock.at(time, () => void told.push(link.nextArrival()));
  await sleepUntil(clock, 3000);
  const { there } = await echo(simulated(), lag, times, 3000);
  expect(told).toEqual(there.map(({ t }) => expect.closeTo(t, 6)));
  expect(told[1]).toBe(1500);
});

test('with jitter, other traffic changes no arrival', async () => {
  const lags = fc.record({ latencyMs: fc.nat(500), jitterMs: fc.integer({ min: 1, max: 600 }) });
  const sendings = fc.uniqueArray(fc.nat(1000), { minLength: 2, maxLength: 60 });
  const property = fc.asyncProperty(lags, sendings, async (lag, slots) => {
    const times = slots.map((slot) => slot * 3).sort((a, b) => a - b);
    const isKept = (_: unknown, index: number) => index % 3 === 1;
    const all = await echo(simulated(), lag, times, 10_000);
    const few = await echo(simulated(), lag, times.filter(isKept), 10_000);
    expect(few.there.map(({ t }) => t)).toEqual(all.there.filter(isKept).map(({ t }) => expect.closeTo(t, 6)));
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test('jitter fills its range evenly, on the way back too', async () => {
  const times = Array.from({ length: 250 }, (_, tick) => tick * 50);
  const { there, back } = await echo(simulated(), { latencyMs: 200, jitterMs: 40 }, times, 20_000);
  const up = there.map(({ byte, t }) => t - times[byte]).sort((a, b) => a - b);
  for (const share of [0.01, 0.5, 0.99]) expect(up[Math.floor(share * 250)]).toBeCloseTo(80 + 40 * share, -1);
  const down = back.map(({ byte, t }) => t - there[byte].t);
  expect(Math.max(...down) - Math.min(...down)).toBeGreaterThan(30);
});

test('latency is the round trip, half each way', async () => {
  const { there, back } = await echo(simulated(), { latencyMs: 2000 }, [0, 50], 5000);
  expect(there.map(({ t }) => t)).toEqual([1000, 1050]);
  expect(back.map(({ t }) => t)).toEqual([2000, 2050]);
});

test('a stall holds data and releases it at its end', async () => {
  const { there } = await echo(
    simulated(),
    { latencyMs: 0, stalls: [{ atMs: 100, forMs: 500 }] },
    [50, 150, 400, 700],
    1000,
  );
  expect(there.map(({ t }) => t)).toEqual([50, 600, 600, 700]);
});

test('the same link works on the wall clock', async () => {
  const { back } = await echo(wallClock, { latencyMs: 100, jitterMs: 40 }, [0, 10, 20], 2000);
  expect(back.map(({ byte }) => byte)).toEqual([0, 1, 2]);
  expect(back[0].t).toBeGreaterThanOrEqual(60);
});
