import { expect, test } from 'vitest';
import { checkRepeatable, firstDifference } from '../../harness/setup/repeatable.js';
import { scratchFolder } from '../helpers.js';

const held = (t, z, pluginMs = 0) => ({ type: 'held', t, boat: { z }, pluginMs });
const differenceOf = (one, other) => firstDifference({ entries: one }, { entries: other });

test("the first difference is shown with its time, and a plugin's processor time is none", () => {
  expect(differenceOf([held(0, 1, 3)], [held(0, 1, 7)])).toBeUndefined();
  expect(differenceOf([held(0, 1), held(50, 2), held(100, 3)], [held(0, 1), held(50, 4), held(100, 5)])).toMatch(
    /at 0.05 s.*"z":2.*"z":4/s,
  );
  expect(differenceOf([held(0, 1)], [held(0, 1), held(50, 2)])).toMatch(/One ride had nothing more.*"z":2/s);
});

test('only the first scenario is ridden', async () => {
  const cwd = scratchFolder({
    'scenarios/a.yaml': 'ride: { forward: 1s }',
    'scenarios/b.yaml': 'ride: { forward: 1h }',
  });
  expect(await checkRepeatable({ cwd, server: 'embedded', plugins: ['none'], tps: [20, 10] })).toContain(
    'a gave the same 2 recordings',
  );
});
