import { expect, test } from 'vitest';
import { LineWatch } from '../../harness/signals/lines.js';

const START = {
  start: [
    [-6, 0],
    [6, 0],
  ],
};

/** Each place is where the boat is a tick later. */
function crossings(lines, ...places) {
  const watch = new LineWatch(lines);
  const fixes = places.map(([x, z], tick) => ({ x, z, t: tick * 50 }));
  return fixes.slice(1).flatMap((to, index) => watch.crossings(fixes[index], to));
}

test('a crossing is timed between two ticks', () => {
  expect(crossings(START, [0, -1], [0, 3])).toEqual([{ kind: 'line', text: 'start', t: 12.5 }]);
});

test('a boat that passes beside the line, or only touches it, has not crossed', () => {
  expect(crossings(START, [7, -1], [7, 1])).toEqual([]);
  expect(crossings(START, [0, -1], [0, 0], [0, -1])).toEqual([]);
  expect(crossings(START, [0, 0], [0, 1])).toEqual([]);
});

test('a boat that is on the line at the end of a tick crosses it once', () => {
  expect(crossings(START, [0, -1], [0, 0], [0, 1]).map(({ t }) => t)).toEqual([50]);
});

test('a lap is from one crossing to the next in the same direction', () => {
  const laps = crossings(START, [0, -1], [0, 1], [0, -1], [0, 3]).map(({ lapMs }) => lapMs);
  expect(laps).toEqual([undefined, undefined, 87.5]);
});

test('two lines within one tick come in the order in which they were crossed', () => {
  const lines = {
    far: [
      [-6, 2],
      [6, 2],
    ],
    ...START,
  };
  expect(crossings(lines, [0, -1], [0, 3]).map(({ text }) => text)).toEqual(['start', 'far']);
});
