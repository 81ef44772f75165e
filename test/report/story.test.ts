// What a report works out about a failure: where it turns, and where it parts from the ride with no lag.
import { expect, test } from 'vitest';
import { edgesOf } from '../../harness/report/content/edges.js';
import { outagesIn } from '../../harness/report/pack/faults.js';
import { partingsOf, storyOf } from '../../harness/report/pack/parting.js';

const frozen = (atMs, forMs, tps = 20) => ({ lag: { tps, latencyMs: 0, freezes: [{ atMs, forMs }] }, heading: 0 });
const held = (attempt) => ({ ...attempt, outcome: 'held' });
const failed = (attempt) => ({ ...attempt, outcome: 'failed' });
const told = (edges) =>
  edges.map(({ below, above }) => {
    const side = (notches) => `${notches[0].ride.outcome} ${notches.map(({ setting }) => setting.value).join()}`;
    return `${below[0].setting.name}: ${side(below)} | ${side(above)}`;
  });

test('a failure has an edge for its length and two for its start, from rides that differ in nothing else', () => {
  const tried = [
    ...[500, 900].map((ms) => held(frozen(2400, ms))),
    ...[1000, 5000].map((ms) => failed(frozen(2400, ms))),
    ...[500, 2000, 4000].map((ms) => failed(frozen(ms, 1000))),
    ...[400, 4100].map((ms) => held(frozen(ms, 1000))),
    // Nearer, but on another server, at another heading, or not judged.
    held(frozen(2400, 950, 10)),
    failed(frozen(2400, 960, 10)),
    held({ ...frozen(4050, 1000), heading: 90 }),
    { ...frozen(450, 1000), outcome: 'unjudged' },
  ];
  expect(told(edgesOf(frozen(2000, 1000), tried))).toEqual([
    'length of the freeze: held 500,900 | failed 1000,5000',
    'start of the freeze: held 400 | failed 500,2000,2400',
    'start of the freeze: failed 2000,2400,4000 | held 4100',
  ]);
});

test('a lag that both held and failed is on neither side of an edge', () => {
  const tried = [held(frozen(0, 800)), held(frozen(0, 900)), failed(frozen(0, 900)), failed(frozen(0, 1000))];
  expect(told(edgesOf(frozen(0, 1000), tried))).toEqual(['length of the freeze: held 800 | failed 1000']);
});

const signal = (kind) => (t, text) => ({ t, type: 'signal', kind, text });
const [chat, event, bar] = ['chat', 'event', 'actionBar'].map(signal);
const story = (entries, lag = {}) => storyOf({ header: { lag }, entries });
const partings = (own, unlagged, lag) => partingsOf(story(own, lag), story(unlagged));
const parting = (own, unlagged) => partings(own, unlagged)[0];

test('rides do not part over later times, a timer, latency or what the server logs of its lag', () => {
  const timer = (count) => Array.from({ length: count }, (_, tick) => bar(tick * 50, `0${tick}.5`));
  const lagged = [
    ...timer(8),
    { t: 900, type: 'log', line: "[12:00:01 WARN]: Can't keep up!" },
    event(2100, 'FinishEvent'),
    chat(2500, 'Go'),
  ];
  expect(parting(lagged, [...timer(40), chat(1000, 'Go'), event(1100, 'FinishEvent')])).toBeUndefined();
});

test('they part at the first thing that comes in another order, is new, or is missing', () => {
  const unlagged = [event(100, 'Join'), event(200, 'Save'), event(300, 'Load'), chat(900, 'You have 5')];
  expect(
    parting([event(100, 'Join'), event(300, 'Load'), event(800, 'Save'), chat(900, 'You have 0')], unlagged),
  ).toEqual({
    seconds: 0.3,
    here: { seconds: 0.3, text: 'event “Load”' },
    there: { seconds: 0.2, text: 'event “Save”' },
    lateSeconds: 0.8,
  });
  expect(parting([...unlagged, chat(950, 'You have 5')], unlagged)).toMatchObject({ seconds: 0.95, there: undefined });
  expect(parting(unlagged.slice(0, 3), unlagged)).toEqual({
    seconds: 0.9,
    there: { seconds: 0.9, text: 'chat “You have 5”' },
  });
});

const work = (t, what, fields = {}) => ({
  t,
  type: 'work',
  kind: 'storage',
  thread: 'pool',
  site: 'Purse.java:41',
  what,
  ...fields,
});
const end = { t: 9000, type: 'mark', mark: 'stop' };

test('a save that ends after the next load is where they part, and what the plugin then says comes second', () => {
  const ride = (heldMs, says) => [
    work(1000, 'write a.yml', { heldMs }),
    work(2000, 'read a.yml'),
    chat(2100, says),
    end,
  ];
  expect(partings(ride(1500, 'You have 0'), ride(undefined, 'You have 5'))).toMatchObject([
    {
      here: { seconds: 2, text: 'the storage call “read a.yml” at Purse.java:41' },
      there: { seconds: 1, text: 'the storage call “write a.yml” at Purse.java:41' },
      lateSeconds: 2.5,
    },
    { here: { text: 'chat “You have 0”' } },
  ]);
  expect(partings(ride(900, 'You have 5'), ride(undefined, 'You have 5'))).toEqual([]);
});

test('they do not part over a slow timer, another plugin, the events of boarding, or a time in a text', () => {
  const ride = (beats, lap, prize) => [
    ...Array.from({ length: beats }, (_, beat) => event(-900 + beat, 'PlayerTeleportEvent')),
    ...Array.from({ length: beats }, (_, beat) => work(beat * 1000, 'Purse.flush', { kind: 'task' })),
    work(100, `read ${lap}`, { isOthers: true }),
    work(200, `write backup-${beats}.yml`),
    chat(3000, `Lap: ${lap}`),
    chat(4000, prize),
    end,
  ];
  const told = (own) => partings(own, ride(3, '0:03.100', 'Gold')).map(({ here }) => here.text);
  expect(told(ride(7, '0:04.250', 'No prize'))).toEqual(['chat “No prize”']);
  // Unless that time is all that differs.
  expect(told(ride(7, '0:00.010', 'Gold'))).toEqual(['chat “Lap: 0:00.010”']);
});

test('an edge is between rides of one thread order, and the orders have two sides but no scale', () => {
  const inOrder = (order, ms) => ({ lag: { ...frozen(0, ms).lag, order }, heading: 0 });
  const tried = [failed(inOrder(7, 1000)), held(inOrder(7, 500)), ...[0, 9].map((order) => held(inOrder(order, 1000)))];
  expect(told(edgesOf(inOrder(7, 1000), [...tried, held(inOrder(0, 900))]))).toEqual([
    'length of the freeze: held 500 | failed 1000',
    'thread order: held 0,9 | failed 7',
  ]);
});

test('restarts, crashes and lost connections are marked, but not those that were due after the last step', () => {
  const pauses = (forMs) => [4000, 9500].map((atMs) => ({ atMs, forMs }));
  const header = { lag: { crashes: pauses(0), drops: pauses(700) }, scenario: { riders: [] } };
  const steps = ['say: crash', 'restart'].map((text, index) => ({ t: index * 1000, type: 'step', index, text }));
  expect(outagesIn({ header, entries: [...steps, end, chat(9900, 'Bye')] })).toEqual([
    { name: 'restart', atMs: 1000, forMs: 0 },
    { name: 'lost connection', atMs: 4000, forMs: 700 },
    { name: 'crash', atMs: 4000, forMs: 0 },
  ]);
});

test('after a crash they part at what the plugin says, and not at its start or at the login', () => {
  const crashed = [
    chat(1000, 'New record'),
    { t: 2000, type: 'log', line: '[12:00:02 INFO]: [Race] Enabling Race v1' },
    event(3000, 'PlayerTeleportEvent'),
    { t: 3500, type: 'mark', mark: 'online' },
    chat(6000, 'New record'),
  ];
  const lag = { crashes: [{ atMs: 2000, forMs: 0 }] };
  expect(partings(crashed, crashed.slice(0, 1), lag)).toMatchObject([{ seconds: 6 }]);
});
