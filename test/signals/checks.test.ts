// From a ride's signals to its verdict.
import { expect, test } from 'vitest';
import { withinSizeLimit } from '../../harness/rider/size-limit.js';
import { MAX_SIGNALS, SignalCollector } from '../../harness/signals/collector.js';
import { BoatTrack } from '../../harness/signals/track.js';
import { ride } from '../analysis/made-up-ride.js';

const WATCHED = {
  kinds: ['chat', 'title', 'log', 'event', 'item', 'block'],
  riders: ['Alex'],
  events: ['VehicleExitEvent'],
  blocks: [[1, 0, 2]],
};

/** Each of `signals` is `[t, kind, text, more]`. */
function judged(expectations, signals, followed = []) {
  const events = [];
  const collector = new SignalCollector((entry) => events.push(entry), { now: () => -3000 }, 'Alex', followed);
  collector.watch(WATCHED);
  for (const [t, kind, text, more] of signals) collector.add({ kind, text, ...more }, t);
  collector.finish();
  return ride({ expectations, events });
}

const RACE = [
  [-4000, 'log', '[12:00:00 INFO]: Starting up'],
  [-1000, 'chat', 'Welcome'],
  [1000, 'chat', '§aCheckpoint 1\n§aCheckpoint 2'],
  [2000, 'title', 'Winner'],
  [2500, 'log', '[12:00:06 WARN]: Alex moved wrongly!'],
  [3000, 'event', 'VehicleExitEvent', { cancelled: true, rider: 'Alex' }],
  [4000, 'item', 'boat', { count: 2 }],
  [5000, 'block', 'wool', { at: { x: 1, y: 0, z: 2 }, data: 14 }],
];

test.each([
  [{ chat: 'Welcome' }, true],
  [{ chat: '/^Checkpoint \\d$/' }, true],
  [{ chat: 'Winner' }, false],
  [{ log: '/^{rider} moved/' }, true],
  [{ log: 'WARN' }, true],
  [{ log: 'Starting up' }, false],
  [{ event: 'VehicleExitEvent' }, true],
  [{ event: 'VehicleExitEvent', cancelled: false }, false],
  [{ item: 'boat', count: [1, 2] }, true],
  [{ item: 'boat', count: 1 }, false],
  [{ block: 'wool', at: [1, 0, 2], data: 14 }, true],
  [{ block: 'wool', at: [1, 0, 2], data: 0 }, false],
])('sees and never disagree on %j, which came: %s', (query, came) => {
  expect(judged({ sees: query }, RACE).status).toBe(came ? 'passed' : 'failed');
  expect(judged({ never: query }, RACE).status).toBe(came ? 'failed' : 'passed');
});

test.each([
  [
    { sees: { chat: 'Checkpoint 3' } },
    /^Expected chat "Checkpoint 3", but it never came. The nearest: .*"Checkpoint 2" at 1.0 s/,
  ],
  [{ sees: { chat: 'Winner' } }, 'title "Winner" at 2.0 s'],
  [{ sees: { chat: 'Checkpoint', times: 1 } }, 'Expected chat "Checkpoint" once, but it came 2 times'],
  [{ sees: { item: 'boat', count: 1 } }, 'The nearest: boat x2 at 4.0 s'],
  [{ never: { log: 'moved wrongly' } }, 'but it came once: "Alex moved wrongly!" at 2.5 s'],
  [{ never: { chat: 'Welcome' } }, '1.0 s before the first step'],
])('the failure of %j says what did happen', (expectation, reason) => {
  expect(judged(expectation, RACE).reason).toMatch(reason);
});

test('a never on what was not recorded is not green', () => {
  expect(judged({ never: { event: 'PlayerMoveEvent' } }, RACE).status).toBe('inconclusive');
  expect(ride({ expectations: { never: { chat: 'Oops' } } }).status).toBe('inconclusive');
});

const flood = (count) => Array.from({ length: count }, (_, index) => [1000, 'chat', `Noise ${index}`]);

test('a flood gets a note, and hides no line that is looked for', () => {
  const signals = [...flood(MAX_SIGNALS + 50), [2000, 'chat', 'Finished']];
  const followed = ['Finished', 'Oops'].map((pattern) => ({ kind: 'chat', pattern }));
  const result = judged({ sees: { chat: 'Finished', times: 1 }, never: { chat: 'Oops' } }, signals, followed);
  expect(result.status).toBe('passed');
  expect(result.findings.find(({ kind }) => kind === 'flood').message).toMatch(/limit of 10,000 .* 50 more were left/);
  expect(judged({ never: { chat: 'Finished' } }, signals).status).toBe('inconclusive');
});

test('a count that a flood has cut short decides nothing', () => {
  const followed = [{ kind: 'chat', pattern: 'Noise' }];
  const signals = flood(2 * MAX_SIGNALS + 50);
  expect(judged({ sees: { chat: 'Noise', times: 2 * MAX_SIGNALS } }, signals, followed).status).toBe('inconclusive');
  expect(judged({ never: { chat: 'Noise' } }, signals, followed).status).toBe('failed');
});

test('a recording that is too large ends with an error that says so', () => {
  const entries = Array.from({ length: 200_000 }, (_, t) => ({ type: 'mark', t, mark: 'stop' }));
  expect(withinSizeLimit(entries)).toBe(entries);
  const cut = withinSizeLimit(entries, 100_000);
  expect(JSON.stringify(cut.slice(0, -1)).length).toBeLessThanOrEqual(100_001);
  expect(cut.at(-1)).toMatchObject({ fault: 'error', message: expect.stringContaining('limit of 256 MiB') });
});

test('each match is taken by one wait, even one that came before it', () => {
  const collector = new SignalCollector(() => {}, { now: () => 0 }, 'Alex', []);
  const lap = { kind: 'chat', pattern: 'Lap' };
  collector.add({ kind: 'chat', text: 'Lap 1' });
  expect(collector.finder(lap)().text).toBe('Lap 1');
  const second = collector.finder(lap);
  expect(second()).toBeUndefined();
  collector.add({ kind: 'chat', text: 'Lap 2' });
  expect(second().text).toBe('Lap 2');
});

test('a boat is near a place that it passes between two ticks, and near it again only after leaving', () => {
  const track = new BoatTrack();
  const go = (...places) => places.map((z) => track.add({ id: 1, x: 0, z }));
  go(0, 21);
  expect(track.approach({ x: 1, z: 20 }, 2).hasArrived()).toBe(true);
  const again = track.approach({ x: 1, z: 20 }, 2);
  go(21.5, 30, 40);
  expect([again.hasArrived(), again.nearest()]).toEqual([false, expect.closeTo(10, 0)]);
  go(10);
  expect(again.hasArrived()).toBe(true);
});
