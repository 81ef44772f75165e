// What needs no server: how these steps and checks are typed, and how their recordings are judged.
import { expect, test } from 'vitest';
import { unsupportedInScenario } from '../../harness/eras/legacy/embedded/refusals.js';
import { RelayClock } from '../../harness/lag/relay-clock.js';
import { SimulatedClock } from '../../harness/lag/simulated-clock.js';
import { needsOf } from '../../harness/steps/index.js';
import { ride } from '../analysis/made-up-ride.js';
import { loadOne, RIDE, refusal } from '../scenario/helpers.js';

const watching = {
  type: 'watching',
  t: -3000,
  kinds: ['chat', 'event', 'kick'],
  riders: ['Alex'],
  events: ['LapEvent'],
  blocks: [],
  readsFields: ['LapEvent'],
  fields: { LapEvent: { time: 'number', best: 'flag', track: 'text', state: ['DONE', 'NOT_DONE'] } },
};
const signal = (t, kind, text, more) => ({ type: 'signal', t, kind, text, ...more });
const judged = (expectations, events, header) => ride({ expectations, events: [watching, ...events], header });

test('the steps are read, and the embedded server refuses all of this by name', async () => {
  const scenario = await loadOne(`ride: [reconnect, { reconnect: { after: 5s } }, restart, crash]
expect: { atMost: { extraItems: 0 }, sees: [{ kick: Bye }, { file: 'A\\b.yml', text: c }] }`);
  expect(scenario.ride.map(Object.values)).toEqual([['reconnect'], ['reconnect', 5000], ['restart'], ['crash']]);
  expect(scenario.expect[0].sees[1]).toMatchObject({ kind: 'file', pattern: 'A/b.yml', text: 'c' });
  expect(unsupportedInScenario(scenario, needsOf(scenario)).join(', ')).toBe(
    'the step reconnect, the step restart, the step crash, the signal kick, the signal file, the metric extraItems',
  );
});

test.each([
  ['ride: { reconnect: 5s }', 'reconnect: { after: 5s }'],
  ['ride: [reconnect 5s]', 'reconnect: { after: 5s }'],
  ['ride: { restart: 5s }', 'restart takes no value'],
  ['ride: { until: { file: A/b.yml } }', "A file is read at the ride's end"],
  [`${RIDE}expect: { never: { file: ../ops.json } }`, 'is not a file inside plugins/'],
  [`${RIDE}expect: { never: { file: plugins/A/b.yml } }`, 'Write "A/b.yml"'],
  [`${RIDE}expect: { sees: { chat: a, with: { b: 1 } } }`, 'with is for event'],
  [`${RIDE}expect: { sees: { event: A, with: { b: [2, 1] } } }`, 'Swap them'],
])('%s is refused', async (text, message) => {
  expect(await refusal(loadOne(text))).toContain(message);
});

test.each([
  [{ time: [3100, 3200], best: true }, 'passed'],
  [{ time: '3150.0', track: 'Ring', state: 'not-done' }, 'passed'],
  [{ time: 315 }, 'The nearest: LapEvent with time 3150 at 1.0 s'],
  [{ state: 'DONE' }, 'with state NOT_DONE'],
  [{ tme: 3150 }, 'Did you mean time?'],
  [{ best: 'very' }, 'is true or false'],
])('an event with %j gives "%s"', (wanted, outcome) => {
  const fields = { time: 3150, best: true, track: 'Ice Ring', state: { constant: 'NOT_DONE' } };
  const lap = signal(1000, 'event', 'LapEvent', { fields });
  const { status, reason } = judged({ sees: { event: 'LapEvent', with: wanted } }, [lap]);
  expect(reason ?? status).toContain(outcome);
});

test('a kick needs a check that wants one of its lines', () => {
  const kick = [signal(2000, 'kick', 'Out'), signal(2000, 'kick', 'No shortcuts')];
  expect(judged({ sees: { kick: 'shortcuts' } }, kick).status).toBe('passed');
  for (const expectation of [{ sees: { kick: 'Banned' } }, { sees: { kick: 'Out' }, when: { tps: 10 } }])
    expect(judged(expectation, kick).reason).toMatch(/^The rider was kicked: Out/);
});

test('a ride that is cut short fails on what came, and not on what is missing', () => {
  const events = [
    signal(1000, 'chat', 'Paid'),
    { type: 'cutShort', t: 2000, by: 'the crash at 3s', what: 'goto: [0, 50]' },
    { type: 'fault', t: 9000, fault: 'step', message: 'goto [0, 50] never arrived' },
  ];
  const missing = judged({ sees: { chat: 'Finished' }, atLeast: { distance: 500 }, atMost: { extraItems: 0 } }, events);
  expect(missing).toMatchObject({ status: 'inconclusive', reason: expect.stringMatching(/^After the crash at 3s/) });
  expect(judged({ never: { chat: 'Paid' } }, events).status).toBe('failed');
  expect(judged({ atMost: { distance: 1 } }, events).status).toBe('failed');
});

test('extraItems is the largest excess of any one item', () => {
  const items = { type: 'items', t: 13_000, counts: { diamond: 7, stick: 1, emerald: 2 } };
  const extra = (calmItems) => judged([], [items], { calmItems }).metrics.extraItems;
  expect([{ diamond: 4, stick: 9 }, { diamond: 8, stick: 1, emerald: 2 }, undefined].map(extra)).toEqual([3, 0, null]);
});

test("a ride's timers go on at their times with the next server's clock", async () => {
  const clock = new RelayClock(new SimulatedClock(() => {}));
  const times = [];
  await new Promise((resolve) => {
    for (const time of [50.1, 150.3, 200.7]) clock.at(time, () => void times.push(clock.now()));
    clock.at(300, () => resolve(undefined));
    clock.at(100.1, () => {
      clock.standStill();
      setImmediate(() => clock.goOnWith(new SimulatedClock(() => {}, { time: 7000.3 })));
    });
  });
  expect(times.map((time) => time.toFixed(6))).toEqual(['50.100000', '150.300000', '200.700000']);
});
