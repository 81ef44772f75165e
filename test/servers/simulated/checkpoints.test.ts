import { describe, expect, test } from 'vitest';
import { frameOf } from '../../../harness/servers/simulated/frames.js';
import { Openings } from '../../../harness/servers/simulated/openings.js';
import { javas, startJvm } from './jvm.js';

describe.for(javas)('%s', ([, , jdk]) => {
  test.skipIf(!jdk)('a ride from a checkpoint is the same as one straight after the start', async () => {
    await using straight = await startJvm({ jdk });
    await using saving = await startJvm({ jdk, options: ['-Dsaves=true'] });
    const [alone] = (await straight.ride('server.Main.checkpoints')).split('\n');
    const [refusal, longer, ...rest] = (await saving.ride('server.Main.checkpoints')).split('\n');
    expect(alone).toMatch(/^\[SaverSaver, \[started, rode], 700, 2, 1, \[late], 3, true, \[1, 1, \[call]]] /);
    expect(longer).toMatch(/^\[SaverSaverSaver, \[started, rode], 1000, /);
    expect([refusal, ...rest]).toEqual([
      'null',
      alone,
      alone,
      'it holds a java.io.FileOutputStream',
      'its thread "Ticker" is running',
    ]);
  });
});

test('an opening is replayed up to its last checkpoint, and one that parts from it goes back to the one before', async () => {
  const sent = [];
  const openings = new Openings({
    exchange: async (input) => [frameOf('paused', sent.push(`${input}`))],
    answerTo: async ([{ data }]) => ({ at: sent.push(`reset to ${JSON.parse(data).checkpoint}`) }),
  });
  const open = async (inputs, savedAfter = '') => {
    openings.begin(false);
    const times = [];
    for (const input of inputs) {
      times.push((await openings.exchange(Buffer.from(input)))[0].time);
      if (savedAfter.includes(input)) openings.noteCheckpoint();
    }
    openings.noteResetTo(openings.lastCheckpoint);
    return times;
  };
  expect(await open('abcd', 'ac')).toEqual([1, 2, 3, 4]);
  expect(await open('abcd')).toEqual([1, 2, 3, 5]);
  expect(await open('abxd')).toEqual([1, 2, 8, 9]);
  expect(sent.slice(4)).toEqual(['d', 'reset to 1', 'b', 'x', 'd']);
  expect(openings.lastCheckpoint).toBe(1);
});
