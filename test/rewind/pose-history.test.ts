import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PoseHistory } from '../../harness/rewind/index.js';

const at = (x) => ({ position: { x, y: 0, z: 0 } });
const yawed = (degrees) => {
  const half = (degrees * Math.PI) / 360;
  return { ...at(0), rotation: { x: 0, y: Math.sin(half), z: 0, w: Math.cos(half) } };
};
const yawOf = ({ rotation }) => ((Math.atan2(rotation.y, rotation.w) * 360) / Math.PI + 720) % 360;

function historyOf(samples, capacity = samples.length) {
  const history = new PoseHistory({ capacity });
  for (const [time, pose] of samples) history.record(time, pose);
  return history;
}

test('an empty history has no pose and no span', () => {
  const history = new PoseHistory({ capacity: 3 });
  expect([history.at(0), history.span]).toEqual([null, null]);
});

test('a history agrees with a plain list of its last poses, however unevenly they came', () => {
  const samples = fc.array(fc.tuple(fc.nat(40), fc.integer({ min: -99, max: 99 })), { minLength: 1, maxLength: 40 });
  const property = fc.property(samples, fc.integer({ min: 1, max: 20 }), (gaps, capacity) => {
    let now = -100;
    const all = gaps.map(([gap, x]) => {
      now += gap;
      return [now, at(x)];
    });
    const history = historyOf(all, capacity);
    const kept = all.slice(-capacity);
    expect(history.span).toEqual({ from: kept[0][0], to: now });
    let worst = 0;
    for (let time = kept[0][0] - 2; time < now + 2; time += 0.5) {
      const [t0, a] = kept.findLast(([t]) => t <= time) ?? kept[0];
      const [t1, b] = kept.find(([t]) => t > time) ?? kept.at(-1);
      const x = t0 === t1 ? a.position.x : (a.position.x * (t1 - time) + b.position.x * (time - t0)) / (t1 - t0);
      worst = Math.max(worst, Math.abs(history.at(time).position.x - x));
    }
    expect(worst).toBeLessThan(1e-9);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('rotation turns at a steady rate, the short way round', () => {
  const history = historyOf([
    [0, yawed(350)],
    [10, yawed(110)],
  ]);
  for (const time of [1, 2.5, 5, 9]) expect(yawOf(history.at(time))).toBeCloseTo(12 * time - 10, 9);
});

test('a second pose at the same time is a jump', () => {
  const history = historyOf([
    [0, at(0)],
    [10, at(1)],
    [10, at(500)],
    [20, at(501)],
  ]);
  expect([5, 10, 15].map((time) => history.at(time).position.x)).toEqual([0.5, 500, 500.5]);
});

test('poses are copied, and rotations normalised', () => {
  const pose = { ...at(1), rotation: { x: 0, y: 0, z: 0, w: 5 } };
  const history = historyOf([[0, pose]]);
  pose.position.x = 2;
  history.at(0).position.x = 3;
  expect(history.at(0)).toEqual({ ...at(1), rotation: { x: 0, y: 0, z: 0, w: 1 } });
});

test('a refused pose leaves a full history as it was', () => {
  const history = historyOf([[5, at(1)]]);
  expect(() => history.record(4, at(2))).toThrow('no earlier than the last one recorded, 5, but got 4.');
  expect(() => history.record(6, at(Number.NaN))).toThrow('but got { x: NaN, y: 0, z: 0 }.');
  expect([history.span, history.at(9).position.x]).toEqual([{ from: 5, to: 5 }, 1]);
});
