// What a report works out about a failure: where it turns, and where it parts from the ride with no lag.
import { expect, test } from 'vitest';
import { edgesOf } from '../../harness/report/content/edges.js';
import { partingOf, storyOf } from '../../harness/report/pack/parting.js';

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
const parting = (own, unlagged) => partingOf(storyOf({ entries: own }), storyOf({ entries: unlagged }));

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
