import { describe, expect, test } from 'vitest';
import { spreadOf } from '../../harness/analysis/compare/spread.js';
import { judgeTrial } from '../../harness/hunt/outcome.js';
import { checksOf } from '../../harness/report/content/checks.js';
import { exitStatus } from '../../harness/report/exit-status.js';
import { between, boatAt, moved, recording, ride } from './made-up-ride.js';

/** The tick at 4 s is 200 ms late, in which time the boat goes one block. */
const held = between(4000, 4050, { lateMs: 200 });
const UNKNOWN = 'Unknown command. Type "/help" for help.';
const unknownCommand = { type: 'unknownCommand', t: 6000, command: 'race join', answer: UNKNOWN };
const watching = { type: 'watching', t: -1, kinds: ['chat', 'event'], riders: ['Rider'], events: [], blocks: [] };
const chat = (t) => ({ type: 'signal', t, kind: 'chat', text: 'Cheat!' });
const reply = (t, lines) => ({ type: 'reply', t, command: 'race join', lines, expected: 'Joined' });
const wait = (t) => ({ type: 'until', t, step: { serverTicks: 50 }, waitedMs: 1000, met: false, came: 20 });

describe('with one late tick', () => {
  test.each([
    ['an unknown command', { events: [unknownCommand] }, 'did not know the command'],
    ['an unknown command with a reply', { events: [unknownCommand, reply(6000, [UNKNOWN])] }, 'should have answered'],
    [
      'an event class that does not exist',
      {
        events: [{ ...watching, unknown: { LapEvnet: 'There is no LapEvnet.' } }],
        expectations: [{ sees: { event: 'LapEvnet' } }],
      },
      'There is no LapEvnet.',
    ],
    ['a distance that is far over', { expectations: [{ atMost: { finalDivergence: 5 } }] }, 'finalDivergence was 9.95'],
    ['a distance that is far short', { expectations: [{ atLeast: { distance: 100 } }] }, 'distance was 49.75'],
  ])('%s still fails the ride, and a hunt', (_, made, reason) => {
    expect(ride({ held, ...made })).toMatchObject({ status: 'failed', reason: expect.stringContaining(reason) });
    expect(judgeTrial(recording({ held, ...made })).outcome).toBe('failed');
  });

  test.each([
    ['a forbidden signal', (t) => ({ events: [watching, chat(t)], expectations: [{ never: { chat: 'Cheat' } }] })],
    [
      'a signal too many',
      (t) => ({ events: [watching, chat(500), chat(t)], expectations: [{ sees: { chat: 'Cheat', times: 1 } }] }),
    ],
    ['a wrong reply', (t) => ({ events: [reply(t, ['Too late'])] })],
    ['a wait that runs out', (t) => ({ events: [wait(t)] })],
    ['a kick', (t) => ({ events: [{ type: 'fault', t, fault: 'kicked', message: 'Flying' }] })],
    ['a jump', (t) => ({ events: [moved(t, 10, 9)], expectations: [{ atMost: { jumps: 0 } }] })],
  ])('%s fails the ride before that tick, and proves nothing during it or after it', (_, at) => {
    const statuses = [3000, 3900, 5000].map((t) => ride({ held, ...at(t) }).status);
    expect(statuses).toEqual(['failed', 'inconclusive', 'inconclusive']);
  });

  test('a signal that never came proves nothing', () => {
    expect(ride({ held, events: [watching], expectations: [{ sees: { chat: 'Finished' } }] }).status).toBe(
      'inconclusive',
    );
  });

  test('a setback may be as long as the stall that the lateness added to', () => {
    const made = { held, expectations: [{ atMost: { maxJump: 1 } }] };
    const header = { lag: { tps: 20, latencyMs: 0, stalls: [{ atMs: 4000, forMs: 2400 }] } };
    expect(ride({ ...made, header, events: [{ ...moved(6500, 32, 20), refusal: true }] }).status).toBe('inconclusive');
    expect(ride({ ...made, header, events: [moved(6500, 32, 20)] }).status).toBe('failed');
  });

  test('a boat that broke afterwards may have got any distance less far', () => {
    const events = [{ type: 'crash', t: 5000, at: boatAt(20), prevented: false, touching: [] }];
    expect(ride({ held, events, expectations: [{ atLeast: { distance: 45 } }] }).status).toBe('inconclusive');
  });

  test('the other checks of a ride that fails are not judged, and its figures count nowhere', () => {
    const expectations = [{ atMost: { finalDivergence: 5, maxDivergence: 9.5, jumps: 0 }, sees: { chat: 'Finished' } }];
    const result = ride({ held, events: [watching], expectations });
    expect(result.reason).toBe('finalDivergence was 9.95 blocks, and should be at most 5.');
    expect(checksOf(result).map(({ state }) => state)).toEqual(['not met', ...Array(3).fill('not judged')]);
    expect(result.findings).toContainEqual(expect.objectContaining({ kind: 'instrument', severity: 'note' }));
    expect(spreadOf([result], 'maxDivergence')).toBeUndefined();
    expect(exitStatus({ rides: [result], unfinished: [] })).toBe(1);
  });

  test('a hunt does not excuse a failure that stands by a miss that is in doubt', () => {
    const expectations = [{ never: { chat: 'Cheat' } }];
    const calm = judgeTrial(recording({ events: [watching], expectations }));
    const lagged = recording({ held, events: [watching, chat(1000), wait(6000)], expectations });
    expect(judgeTrial(lagged, calm).outcome).toBe('failed');
  });
});

test('many late ticks explain more than the worst of them does', () => {
  const often = (t) => (t > 0 && t % 1000 === 0 ? { lateMs: 200 } : {});
  expect(ride({ held: often, expectations: [{ atMost: { finalDivergence: 5 } }] }).status).toBe('inconclusive');
});

test('after a gap in the telemetry no distance can be judged', () => {
  const gap = (t) => ({ tick: t / 50 + (t > 4000 ? 1 : 0) });
  expect(ride({ held: gap, expectations: [{ atMost: { finalDivergence: 0.1 } }] }).status).toBe('inconclusive');
});

test('a near miss on a slightly late machine hides no other failure', () => {
  const made = { held: between(4000, 4050, { lateMs: 124 }), expectations: [{ atMost: { maxDivergence: 9.6 } }] };
  const { status, reason, mistimed } = ride({ ...made, events: [unknownCommand] });
  expect([status, mistimed]).toEqual(['failed', undefined]);
  expect(reason).not.toContain('maxDivergence');
});
