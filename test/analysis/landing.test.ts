import { describe, expect, test } from 'vitest';
import { between, boatAt, ride, swimming } from './made-up-ride.js';

const at = (z) => ({ x: 0, y: 0, z });
const placed = (t, from, to) => ({ type: 'placed', t, from: at(from), to: at(to) });
const typed = (t, text) => ({ type: 'step', t, index: 1, text });

describe('after an exit', () => {
  /** The rider asks at 24.75, and the server lets them out at `out`. Its boat is at 20.4. Later they are sent to `to`. */
  const exit = (out, to, ...events) =>
    ride({
      events: [{ type: 'mark', t: 5000, mark: 'leave' }, placed(5190, 25, out), placed(5590, out, to), ...events],
      shown: (t) => (t < 5200 ? {} : swimming(t < 5600 ? out : to)),
      held: (t) => (t < 5100 ? {} : swimming(t < 5500 ? out : to)),
    });

  test.for([
    ["a plugin's teleport is not counted", exit(21, 300), 3.75],
    ['nor is a command that leads a short way', exit(21, 30, typed(5300, 'say: /home')), 3.75],
    ["a plugin's correction is counted", exit(21, 24), 0.75],
    ['so is one that falls short', exit(21, 30), 5.25],
    ['and a wrong place in the tick of the exit', exit(300, 300.2), 275.45],
  ])('%s', ([, { metrics }, ejectError]) => {
    expect(metrics.ejectError).toBe(ejectError);
  });
});

test('the packet that seats a walker is no snap-back, and one before it is', () => {
  const marks = Object.entries({ leave: 1000, walk: 2000, aboard: 4000 }).map(([mark, t]) => ({
    type: 'mark',
    t,
    mark,
  }));
  const onFoot = between(1100, 4000, swimming(5));
  const { metrics } = ride({
    events: [...marks, placed(3000, 6, 5), placed(3990, 7.5, 5.2)],
    shown: (t) => ({ boat: boatAt(5), ...onFoot(t) }),
    held: (t) => ({ boat: boatAt(5), ...onFoot(t) }),
  });
  expect(metrics).toMatchObject({ snapBacks: 1, maxSnapBack: 1 });
});
