import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { eraOf } from '../../harness/eras/index.js';
import { judge, readRecording, run } from '../../harness/index.js';
import { entriesOf, otherRecordingsOf } from '../../harness/model/index.js';
import { parseScenario } from '../../harness/scenario/load.js';
import { bothServers, scratchFolder, slow } from '../helpers.js';

describe.for(bothServers)('several riders, %s', ([, server]) => {
  async function ride(scenario) {
    const options = { cwd: scratchFolder(), server, plugins: ['none'], workers: 1 };
    const { folder, results } = await run({ ...options, scenarios: [{ lag: { tps: 20 }, ...scenario }] });
    const [result] = results.rides;
    return { result, recording: await readRecording(join(folder, result.recording)) };
  }
  const lastOf = (recording, type) => entriesOf(recording, type).at(-1);

  test.skipIf(!server)('each has their own boat, link, steps and metrics', slow, async () => {
    const { result, recording } = await ride({
      riders: [{ name: 'Sam', start: { at: [8.5, 0.5] }, latency: '600ms', ride: { forward: '6s' } }],
      onlookers: [{ at: [-4, 6] }],
      ride: { forward: '3s' },
      expect: [{ atMost: { boatsLeft: 1 } }, { rider: 'Sam', atMost: { boatsLeft: 1, distance: 5 } }],
    });
    const [sam] = otherRecordingsOf(recording);
    expect(lastOf(recording, 'held').boat.x).toBeCloseTo(0.5, 0);
    expect(lastOf(sam.recording, 'held').boat.x).toBeCloseTo(8.5, 0);
    expect(lastOf(sam.recording, 'shown').boat.id).toBe(lastOf(sam.recording, 'held').boat.id);
    expect(lastOf(recording, 'seen').boat.x).toBeCloseTo(0.5, 0);

    const { metrics } = result.riders[0];
    expect(metrics.distance).toBeGreaterThan(result.metrics.distance + 1);
    const seatedAt = (each) => entriesOf(each, 'shown').find(({ rider }) => rider.vehicle !== null).t;
    expect(seatedAt(sam.recording) - seatedAt(recording)).toBeGreaterThan(450);
    expect(result.seconds).toBeCloseTo(6, 0);
    expect(result.outcomes.map(({ rider, met }) => [rider, met])).toEqual([
      [undefined, true],
      ['Sam', false],
      ['Sam', true],
    ]);
    expect(result.reason).toMatch(/^Sam's distance was/);
    expect(judge(recording)).toEqual(result);
  });

  test.skipIf(!server)('boats that meet head-on stop each other', slow, async () => {
    const { recording } = await ride({
      riders: [{ name: 'Sam', start: { at: [0.5, 6.5], heading: 180 }, ride: { forward: '4s' } }],
      ride: { forward: '4s' },
    });
    const [own, sams] = [recording, otherRecordingsOf(recording)[0].recording].map((each) =>
      entriesOf(each, 'held').flatMap(({ boat }) => boat?.z ?? []),
    );
    expect(Math.max(...own)).toBeGreaterThan(2);
    expect(Math.min(...sams) - Math.max(...own)).toBeGreaterThan(0.5);
  });

  test.skipIf(!server)("another rider's failed step or wait fails the ride, by name", slow, async () => {
    const { result } = await ride({
      riders: [
        { name: 'Sam', start: { at: [4.5, 0.5] }, ride: { walk: '1s' } },
        { name: 'Kim', start: { at: [8.5, 0.5] }, ride: { until: { chat: 'Go', within: '1s' } } },
      ],
      ride: { forward: '1s' },
    });
    expect(result.status).toBe('failed');
    expect(result.reason).toMatch(/Sam: The rider was to walk.*"Go".*Kim/);
  });
});

test("what a rider is told is theirs, and each rider's waits take their own matches", async () => {
  const waits = [{ until: { log: 'issued server command', within: '3s' } }];
  const scenario = {
    rider: { name: 'Alex' },
    riders: [
      {
        name: 'Sam',
        start: { at: [4.5, 0.5] },
        op: true,
        ride: [{ say: '/showlag' }, { until: { chat: '/\\d/', within: '3s' } }, ...waits],
      },
    ],
    ride: waits,
    lag: { tps: 20 },
    expect: [{ rider: 'Sam', sees: { chat: '/\\d/' } }, { never: { chat: '/\\d/' } }],
  };
  const { results } = await run({
    scenarios: [scenario],
    cwd: scratchFolder(),
    server: 'embedded',
    plugins: ['classic'],
  });
  expect(results.rides[0]).toMatchObject({ status: 'passed', checks: 5 });
});

test.for([
  ['1.8.8', [{ name: 'Sam' }], /no seat left/],
  ['1.21.4', [{ name: 'Sam' }, { name: 'Kim' }], /riders\[1\]\.start.*no seat left/],
  ['1.21.4', [{ name: 'Sam', start: { at: [1.5, 0.5] } }], /would start inside the one at \[0.5, 0.5\]/],
  ['1.21.4', [{ name: 'alex', start: { at: [9, 9] } }], /Another player is called alex/],
  ['1.21.4', [{ name: 'Sam', start: { at: [9, 9], heading: [0, 90] } }], /Give one/],
  ['1.21.4', [{ name: 'Sam', ride: ['dismount', { forward: '1s' }] }], /riders\[0\]\.ride\[1\].*needs a boat/],
  ['1.21.4', [{ start: { at: [9, 9] } }], /name is missing/],
  ['1.21.4', [], /No rider is called Sam\. Use Alex/],
])('on %s, the riders %j are refused', ([version, riders, message]) => {
  const scenario = {
    rider: { name: 'Alex' },
    riders,
    ride: { forward: '1s' },
    expect: { rider: 'Sam', atMost: { jumps: 0 } },
  };
  expect(() => parseScenario(scenario, { cwd: '.', pluginNames: [], era: eraOf(version) })).toThrow(message);
});
