import { describe, expect, test } from 'vitest';
import { between, boatAt, moved, ride, swimming } from './made-up-ride.js';

/** The server's boat is where the rider's is. It does not tick from `frozen[0]` to `frozen[1]`. */
function driven({ frozen = [0, 0], held = () => ({}), lag, ...rest } = {}) {
  const header = { game: { usualGap: 7.5, driverMovesBoat: true }, lag: { tps: 20, latencyMs: 0, ...lag } };
  const skipped = between(frozen[0] + 1, frozen[1], { type: 'log', line: '' });
  return ride({ ...rest, header, held: (t) => ({ boat: boatAt(t / 200), ...held(t), ...skipped(t) }) });
}

const told = ({ findings }, kind) => findings.filter((each) => each.kind === kind).map(({ message }) => message);
const setback = (t, from, to) => ({ ...moved(t, from, to), refusal: true });
const refusal = (t, check) => ({ type: 'refusal', t, check });

describe('a setback', () => {
  test('is a jump too, and is told with the check and the freeze that the recording shows', () => {
    const events = [
      refusal(5000, 'too quickly'),
      refusal(5001, 'too quickly'),
      setback(5020, 25, 5),
      moved(7000, 0, 3),
    ];
    const result = driven({ frozen: [2000, 5000], events: [...events, setback(8000, 1, 0.6)] });
    expect(result.metrics).toMatchObject({ setbacks: 1, jumps: 2, maxJump: 20 });
    expect(told(result, 'setback')).toEqual([
      expect.stringMatching(
        /20 blocks back\. It logged "moved too quickly" 2 times around then.* followed 3.0 s in which the server/,
      ),
    ]);
  });

  test('is counted once while the same refusal is repeated in every tick, and again once the boat has got away', () => {
    const events = [setback(5000, 25, 5), setback(5050, 8, 5), setback(5100, 8, 5), setback(5300, 17, 5)];
    expect(driven({ events }).metrics).toMatchObject({ setbacks: 2, jumps: 2, maxJump: 20 });
  });

  test('is given no cause by a line or a freeze of another moment', () => {
    const events = [refusal(2000, 'too quickly'), setback(8000, 25, 5)];
    const [message] = told(driven({ frozen: [500, 2000], events }), 'setback');
    expect(message).toMatch(/20 blocks back\. Its log names no check for that\.$/);
  });

  test('that waited in a stall keeps its check, and one that undoes it goes forward', () => {
    const events = [refusal(3010, 'wrongly'), setback(6000, 25, 5), setback(6200, 6, 20)];
    const messages = told(driven({ events, lag: { stalls: [{ atMs: 3000, forMs: 3000 }] } }), 'setback');
    expect(messages[0]).toMatch(/"moved wrongly" once.* followed 3.0 s of a stalled connection/);
    expect(messages[1]).toContain('14 blocks forward again');
  });
});

test("a teleport's glide is a jump, and no part of the distance", () => {
  const shown = (t) => ({ boat: boatAt(t / 200 + 9 * Math.min(1, Math.max(0, (t - 4950) / 150))) });
  const { metrics } = driven({ shown, events: [{ ...moved(4990, 24.75, 33.75), glideTicks: 3 }] });
  expect(metrics).toMatchObject({ jumps: 1, setbacks: 0, maxJump: 9, distance: 49 });
});

describe('an exit', () => {
  const tap = (t) => ({ type: 'mark', t, mark: 'leave', tap: { forMs: 100, answerMs: 1500 } });
  const out = (from, z) => ({ shown: between(from, 14_000, swimming(z)), held: between(from, 14_000, swimming(z)) });

  test('that is late has an error from where it was asked for, and a pull from where the boat had got to', () => {
    const result = driven({
      ...out(8050, 30),
      frozen: [4500, 8000],
      events: [{ type: 'mark', t: 5000, mark: 'leave' }],
    });
    expect(result.metrics).toMatchObject({ ejectError: 5, exitPull: 10, lostExits: 0 });
    expect(told(result, 'eject')[0]).toMatch(/across 3.5 s in which the server did not tick.* landed 10 blocks/);
  });

  test.each([
    [3.5, 'note'],
    [0.25, 'harm'],
  ])('5 blocks behind a boat that makes %d a tick is a %s', (step, severity) => {
    const shown = (t) => ({ boat: boatAt(((t - 5000) / 50) * step), ...out(5050, -5).shown(t) });
    const { findings } = driven({ ...out(5050, -5), shown, events: [{ type: 'mark', t: 5000, mark: 'leave' }] });
    expect(findings.find(({ kind }) => kind === 'eject').severity).toBe(severity);
  });

  test.each([
    ['is pushed aside by the boat counts where the server put them', 25, 0],
    ['drifts away from any boat counts where they end up', 40, 2],
  ])('whose rider %s', (_, boatZ, ejectError) => {
    const shown = (t) => (t < 5050 ? { boat: boatAt(25) } : { boat: boatAt(boatZ), ...swimming(t < 5300 ? 25 : 27) });
    const { metrics } = driven({ ...out(5050, 25), shown, events: [{ type: 'mark', t: 5000, mark: 'leave' }] });
    expect(metrics.ejectError).toBe(ejectError);
  });

  test('that is lost ends no span, and is not taken for the one that worked', () => {
    const result = driven({ ...out(6100, 30), frozen: [1500, 2500], events: [tap(2000), tap(4000), tap(6000)] });
    expect(result.metrics).toMatchObject({ lostExits: 2, ejectError: 0, distance: 29.75, forcedDismounts: 0 });
    const [inFreeze, unexplained] = told(result, 'lost-exit');
    expect(inFreeze).toContain('No server tick ended while the key was down');
    expect(unexplained).toMatch(/never let them out of the boat\.$/);
  });
});

describe('a teleport', () => {
  const handOff = {
    type: 'handOff',
    t: 4990,
    cause: 'step',
    by: 'seated',
    from: boatAt(25),
    to: boatAt(25, { x: 10 }),
  };

  test.each([
    [between(5000, 5050, { boat: handOff.to }), 'their next move put the boat back'],
    [undefined, 'no tick ended with the boat there'],
  ])('that the rider never hears of is undone', (held, words) => {
    const result = driven({ events: [handOff], held });
    expect(result.metrics.undoneTeleports).toBe(1);
    expect(told(result, 'undone-teleport')[0]).toContain(words);
  });

  test('that a refusal carries the rider to is neither undone nor a setback', () => {
    const there = (t) => (t >= 5000 ? { boat: boatAt(t / 200, { x: 10 }) } : {});
    const events = [handOff, { ...setback(5000, 25, 25), to: handOff.to }];
    expect(driven({ events, shown: there, held: there }).metrics).toMatchObject({ undoneTeleports: 0, setbacks: 0 });
  });
});

test('a halt is timed, and a fall ahead of the server is not called sinking', () => {
  const shown = between(3000, 4500, { halted: true, boat: boatAt(15, { y: -5 }) });
  const result = driven({ shown, frozen: [2000, 4400] });
  expect(result.metrics.haltedSeconds).toBe(1.5);
  expect(told(result, 'halt')[0]).toContain('during 2.4 s in which the server did not tick');
  expect(told(result, 'sink')).toEqual([]);
});
