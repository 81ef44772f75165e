import { expect, test } from 'vitest';
import { momentShown } from '../../harness/analysis/moment-shown.js';
import { judgeShots, readShots } from '../../harness/analysis/shots.js';

const EYE = { x: 20, y: 0.3, z: 0 };
const times = (from, to, step) => Array.from({ length: (to - from) / step + 1 }, (_, index) => from + index * step);
const boatAt = (z) => (z === null ? null : { x: 0, y: 0, z });

/** `held` and `seen` give the boat's z at a time. Shots go along -x from EYE, at the z that is theirs. */
function recordingOf({ held, seen, shots, latencyMs = 300 }) {
  const entries = [
    ...times(-5000, 5000, 50).map((t) => ({ type: 'held', t, boat: boatAt(held(t)) })),
    ...times(-5000, 5000, 50).map((t) => ({ type: 'seen', t, onlooker: 0, boat: boatAt(seen(t)) })),
    ...shots.map(({ t, z, ...rest }) => ({
      type: 'shot',
      t,
      onlooker: 0,
      from: { ...EYE, z },
      direction: { x: -1, y: 0, z: 0 },
      arrivedAt: t + latencyMs / 2,
      easeTicks: 8,
      ...rest,
    })),
  ];
  const header = {
    hull: { width: 1.5, height: 0.6 },
    tickMs: 50,
    scenario: { onlookers: [{ at: [20, 0], latencyMs }] },
  };
  return { header, entries: entries.sort((a, b) => a.t - b.t) };
}

// 7 blocks a second, seen 150 ms of link and 7 ticks of easing late.
const crossing = { held: (t) => 0.007 * t, seen: (t) => 0.007 * (t - 500) };
const still = { held: () => 0, seen: () => 0 };
const onlookerMetrics = (recording) => readShots(recording).metrics;
const outcomes = (ride) => judgeShots(recordingOf(ride)).map((s) => [s.wellAimed, s.hitPresent, s.hitRewound]);

test('a ride with no onlookers has no shots and no onlooker metrics', () => {
  const recording = { header: { scenario: { onlookers: [] } }, entries: [] };
  expect(judgeShots(recording)).toEqual([]);
  expect(onlookerMetrics(recording)).toEqual({ observerError: null, lostHits: null, rewoundHits: null });
});

test('an onlooker who only watches has an error but no shares', () => {
  const metrics = onlookerMetrics(recordingOf({ ...crossing, shots: [] }));
  expect(metrics).toEqual({ observerError: expect.closeTo(3.5, 9), lostHits: null, rewoundHits: null });
});

test('a shot at a crossing boat misses the present and hits the past, right up to the edges of the hull', () => {
  const shots = [-0.76, -0.74, 0.74, 0.76].map((off) => ({ t: 1000, z: 3.5 + off }));
  const [lost, wide] = [
    [true, false, true],
    [false, false, false],
  ];
  expect(outcomes({ ...crossing, shots })).toEqual([wide, lost, lost, wide]);
});

test('a verdict tells where the shot met the hull that was shown', () => {
  const [verdict] = judgeShots(recordingOf({ ...still, shots: [{ t: 1000, z: 0 }] }));
  expect(verdict).toMatchObject({ seconds: 1, from: EYE, to: { x: 0.75, y: 0.3, z: 0 }, hitPresent: true });
});

test('the shares count well-aimed shots only', () => {
  const shots = [3.5, 8].map((z) => ({ t: 1000, z }));
  expect(outcomes({ ...crossing, shots })[1]).toEqual([false, true, false]);
  expect(onlookerMetrics(recordingOf({ ...crossing, shots }))).toMatchObject({ lostHits: 1, rewoundHits: 1 });
});

test("the rewind uses the server's history, so it misses a boat that was shown where the server never had it", () => {
  const recording = recordingOf({ held: () => 0, seen: () => 5, shots: [{ t: 1000, z: 5 }] });
  expect(onlookerMetrics(recording)).toEqual({ observerError: 5, lostHits: 0, rewoundHits: 0 });
});

test('the rewind knows the round trip but not how late one shot was', () => {
  expect(outcomes({ ...crossing, shots: [{ t: 1000, z: 3.5, arrivedAt: 1400 }] })).toEqual([[true, false, false]]);
});

test('a projectile must lead the boat, and flies on through the rewound history', () => {
  const projectile = { speed: 38.5, gravity: 0 };
  const shots = [3.5, 7].map((z) => ({ t: 1000, z, projectile }));
  expect(outcomes({ ...crossing, shots })).toEqual([
    [false, false, false],
    [true, false, true],
  ]);
});

test('gravity takes a level projectile under the hull', () => {
  const shots = [0, 20].map((gravity) => ({ t: 0, z: 0, projectile: { speed: 60, gravity } }));
  expect(outcomes({ ...still, shots }).map(([wellAimed]) => wellAimed)).toEqual([true, false]);
});

test('a boat that has just broken can be hit only in the past, and later not at all', () => {
  const ride = { held: (t) => (t < 1000 ? 0 : null), seen: (t) => (t < 1150 ? 0 : null) };
  expect(outcomes({ ...ride, shots: [1100, 3000].map((t) => ({ t, z: 0 })) })).toEqual([
    [true, false, true],
    [false, false, false],
  ]);
});

test("a shot that arrives after the server's record ends is not judged", () => {
  expect(outcomes({ ...still, shots: [4800, 4900].map((t) => ({ t, z: 0 })) })).toHaveLength(1);
});

test('a client trails by 7 ticks at full rate, and catches up with a frozen server', () => {
  const ticks = times(0, 10_000, 50).map((t) => ({ t }));
  expect(momentShown(ticks, 9000, 8, 50)).toBeCloseTo(8650, 1);
  expect(momentShown(ticks, 10_400, 8, 50)).toBeCloseTo(10_000, 9);
});

test('a teleport brings a client up to date at once, and the rewind with it', () => {
  const ride = { held: crossing.held, seen: (t) => 0.007 * (t - (t === 1000 ? 150 : 500)) };
  const recording = recordingOf({ ...ride, shots: [{ t: 1000, z: 5.95 }] });
  expect(judgeShots(recording)).toMatchObject([{ wellAimed: true, hitRewound: false }]);
  recording.entries.find(({ type, t }) => type === 'seen' && t === 1000).snapped = true;
  expect(judgeShots(recording)).toMatchObject([{ wellAimed: true, hitRewound: true }]);
});
