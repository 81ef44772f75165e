import { expect, test } from 'vitest';
import { judge } from '../../harness/analysis/judge.js';
import { recording, ride, swimming } from './made-up-ride.js';

const start = { at: [0, 0], headings: [0], board: { by: 'none' } };

test('a rider who never boards has none of the metrics of a boat, and a check on one says why', () => {
  const { metrics, reason } = ride({
    header: { scenario: { start } },
    shown: () => ({ ...swimming(), boat: null }),
    held: () => swimming(),
    expectations: [{ atMost: { jumps: 0 } }],
  });
  const measured = Object.keys(metrics).filter((name) => metrics[name] !== null);
  expect(measured).toEqual(['boatsLeft', 'achievedTps']);
  expect(reason).toMatch(/jumps .* does not apply: the rider never boarded a boat/);
});

test('a ride that never began is not said to have been on foot', () => {
  const { header } = recording({ header: { scenario: { start } } });
  expect(judge({ header, entries: [] }).findings.map(({ kind }) => kind)).not.toContain('no-boat');
});

test('for a rider who starts on foot, the ride is measured from their boarding', () => {
  const before = (t) => (t < 4000 ? swimming() : {});
  const events = [{ type: 'mark', t: 4000, mark: 'aboard' }];
  const { metrics } = ride({ header: { scenario: { start } }, shown: before, held: before, events });
  expect(metrics).toMatchObject({ forcedDismounts: 0, ejectError: null, distance: expect.closeTo(29.5, 0) });
});

test.each([
  ['met', { atMost: { jumps: 0 } }],
  ['missed', { atMost: { maxDivergence: 1 } }],
])(
  'a ride that touched what is not modelled is inconclusive and names it, with its expectation %s',
  (_, expectation) => {
    const events = [{ type: 'unmodelled', t: 2000, what: 'an open shulker_box', at: { x: 0, y: 0, z: 0 } }];
    const { status, reason } = ride({ events, expectations: [expectation] });
    expect([status, reason]).toEqual([
      'inconclusive',
      expect.stringMatching(/At 2.0 s the rider touched an open shulker_box/),
    ]);
  },
);

test('what went wrong before that still fails the ride', () => {
  const events = [
    { type: 'fault', t: 1000, fault: 'step', message: 'No menu was open.' },
    { type: 'unmodelled', t: 2000, what: 'a moving piston', at: { x: 0, y: 0, z: 0 } },
  ];
  expect(ride({ events })).toMatchObject({ status: 'failed', reason: 'No menu was open.' });
});
