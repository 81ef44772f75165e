import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readRecording, run } from '../../harness/index.js';
import { entriesOf, horizontalDistance } from '../../harness/model/index.js';
import { bothServers, scratchFolder, slow } from '../helpers.js';

describe.for(bothServers)('on foot, %s', ([, server]) => {
  async function ride(scenario, options = {}) {
    const { folder, results } = await run({
      scenarios: [{ lag: { tps: 20 }, ...scenario }],
      cwd: scratchFolder(),
      server,
      plugins: ['none'],
      workers: 1,
      ...options,
    });
    const [result] = results.rides;
    return { ...result, recording: await readRecording(join(folder, result.recording)) };
  }
  const markAt = (recording, name) => entriesOf(recording, 'mark').find(({ mark }) => mark === name).t;
  const riderAt = (recording, type, time) => entriesOf(recording, type).find(({ t }) => t >= time).rider;

  test.skipIf(!server)('the rider walks where they face, at the pace of the game', slow, async () => {
    const { status, metrics, recording } = await ride({
      course: { blocks: [{ block: 'stone', from: [-40, -1, -6], to: [-2, -1, 6] }] },
      ride: ['dismount', { face: 90 }, { walk: '6s' }, { coast: '1s' }],
    });
    expect(status).toBe('passed');
    const stop = markAt(recording, 'stop');
    const [early, late] = [3000, 2000].map((before) => riderAt(recording, 'shown', stop - before - 1));
    expect(early.x - late.x).toBeCloseTo(4.317, 2);
    expect(late.y).toBe(0);
    const end = riderAt(recording, 'shown', stop - 1);
    expect(horizontalDistance(end, entriesOf(recording, 'held').at(-1).rider)).toBeLessThan(0.1);
    expect(metrics).toMatchObject({ snapBacks: 0, maxSnapBack: 0, forcedDismounts: 0 });
    // Walking off is no part of the landing.
    expect(metrics.ejectError).toBeLessThan(2.5);
  });

  test.skipIf(!server).for([
    ['an exit', ['dismount']],
    ['an exit and a boarding', ['dismount', { coast: '9s' }, 'board', { coast: '1s' }]],
  ])('the ticks that a hitch makes up just before %s are measured', slow, async ([, after]) => {
    const steps = [{ forward: '3s' }, ...after];
    const smooth = await ride({ ride: steps });
    const hitched = await ride({ ride: steps, lag: { hitches: [{ at: '2600ms', for: '420ms' }] } });
    expect(hitched.metrics.distance).toBeCloseTo(smooth.metrics.distance, 0);
  });

  test.skipIf(!server)('the rider boards again, and only the time in the boat is measured', slow, async () => {
    const { status, metrics, recording } = await ride({
      ride: [{ forward: '2s' }, 'dismount', { coast: '3s' }, 'board', { face: 0 }, { forward: '4s' }],
      lag: { latency: '100ms' },
    });
    expect(status).toBe('passed');
    const aboard = markAt(recording, 'aboard');
    expect(riderAt(recording, 'held', aboard + 500).vehicle).not.toBeNull();
    const boatAt = (time) => entriesOf(recording, 'shown').find(({ t }) => t >= time).boat;
    const first = horizontalDistance(boatAt(0), boatAt(markAt(recording, 'leave')));
    const second = horizontalDistance(boatAt(aboard + 1), boatAt(markAt(recording, 'stop') - 60));
    expect(second).toBeGreaterThan(5);
    expect(Math.abs(metrics.distance - first - second)).toBeLessThan(1.5);
    expect(metrics).toMatchObject({ forcedDismounts: 0, halfUnsits: 0, boatsLeft: 1 });
    expect(metrics.ejectError).not.toBeNull();
  });

  test.skipIf(!server)('walking while seated fails the ride', slow, async () => {
    const { status, reason } = await ride({ ride: [{ forward: '1s' }, { walk: '1s' }] });
    expect([status, reason]).toEqual(['failed', expect.stringContaining('was in a boat')]);
  });
});

test('a server that repeats its position to a slow link snaps the walker back', async () => {
  const scenario = {
    ride: ['dismount', { face: 90 }, { walk: '8s' }],
    lag: [{ latency: '0ms' }, { latency: '1500ms' }],
  };
  const { results } = await run({ scenarios: [scenario], cwd: scratchFolder(), server: 'embedded', plugins: ['none'] });
  const [quick, late] = results.rides;
  expect(quick.metrics.snapBacks).toBe(0);
  expect(late.metrics.snapBacks).toBeGreaterThan(0);
  expect(late.findings.map(({ kind }) => kind)).toContain('snap-back');
});

test('steering after a dismount is refused until the rider has boarded', async () => {
  const options = { cwd: scratchFolder(), server: 'embedded' };
  const ride = ['dismount', 'board', 'dismount', { forward: '1s' }];
  await expect(run({ ...options, scenarios: [{ ride }] })).rejects.toThrow(/ride\[3\].*forward needs a boat/);
});
