import { expect, test } from 'vitest';
import { sleepUntil } from '../../harness/lag/clock.js';
import { SimulatedClock } from '../../harness/lag/simulated-clock.js';
import { Inbox } from '../../harness/rider/inbox.js';

/** Each arrival is `[time, name]`. Gives when each packet was handled. Only `vehicle_move` is answered. */
async function handled(ticks, arrivals) {
  const clock = new SimulatedClock(expect.unreachable);
  const times = [];
  const inbox = new Inbox(clock, ({ name }) => times.push([Math.round(clock.now()), name]));
  for (const time of ticks) clock.at(time, () => inbox.beginTick());
  for (const [time, name] of arrivals) clock.at(time, () => inbox.add({ name }, name === 'vehicle_move'));
  await sleepUntil(clock, 1000);
  return times;
}

test('a packet that is answered is handled in the next frame, after those that came before it', async () => {
  const arrivals = [
    [101, 'chat'],
    [102, 'vehicle_move'],
    [118, 'vehicle_move'],
    [120, 'map_chunk'],
    [140, 'vehicle_move'],
    [151, 'chat'],
  ];
  expect((await handled([100, 150, 200], arrivals)).map(([time]) => time)).toEqual([117, 117, 133, 133, 150, 200]);
});

test('nothing waits before the first tick, and a client that has stopped answers nothing', async () => {
  const arrivals = [
    [5, 'chat'],
    [170, 'vehicle_move'],
  ];
  expect((await handled([100, 600], arrivals)).map(([time]) => time)).toEqual([5, 600]);
});

test('what goes wrong in a frame is thrown in the next tick', async () => {
  const clock = new SimulatedClock(expect.unreachable);
  const inbox = new Inbox(clock, () => {
    throw new Error('Bad packet');
  });
  inbox.beginTick();
  inbox.add({ name: 'position' }, true);
  await sleepUntil(clock, 50);
  expect(() => inbox.beginTick()).toThrow('Bad packet');
});
