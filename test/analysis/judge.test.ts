import { describe, expect, test } from 'vitest';
import { between, boatAt, moved, ride, swimming } from './made-up-ride.js';

const WALL = { name: 'stone', min: [-1, -1, 30], max: [1, 2, 31] };
const crash = (t, more) => ({ type: 'crash', t, at: boatAt(29.25), prevented: false, touching: [WALL], ...more });
const shownCrash = (t) => ({ type: 'shownCrash', t, at: boatAt(29.25), touching: [WALL] });

describe('metrics', () => {
  test('divergence is taken at each client tick of the steps, and what does not apply is null', () => {
    expect(ride()).toMatchObject({
      seconds: 10,
      checks: 0,
      metrics: {
        ...{ meanDivergence: 4.975, p95Divergence: 9.45, maxDivergence: 9.95, finalDivergence: 9.95 },
        ...{ distance: 49.75, achievedTps: 20, interference: 0, jumps: 0, maxJump: 0, breaks: 0, boatsLeft: 1 },
        ...{ ejectError: null, breakDelay: null, lostHits: null, recoveryDivergence: null },
      },
    });
  });

  test('the eject error runs from the boat at the request to the rider two seconds after landing', () => {
    const { metrics } = ride({
      events: [{ type: 'mark', t: 5000, mark: 'leave' }],
      shown: (t) => (t < 5200 ? {} : swimming(t < 7200 ? 100 : 20)),
      held: between(5100, 99_000, swimming()),
    });
    expect(metrics).toMatchObject({ ejectError: 4.75, finalDivergence: 4.95, forcedDismounts: 0, halfUnsits: 0 });
  });

  test('a landing in a late tick still has its eject error, though the recording ends 2 s after it was due', () => {
    const late = (t) => (t === 11_000 ? { t: t + 40 } : {});
    const shown = (t) => ({ ...late(t), ...(t < 11_000 ? {} : swimming(50)) });
    expect(ride({ events: [{ type: 'mark', t: 10_000, mark: 'leave' }], shown }).metrics.ejectError).toBe(0.25);
  });

  test("a jump is a move of over half a block, and a teleport step's own is none", () => {
    const events = [moved(1000, 5, 4.6), moved(2000, 10, 7), moved(4100, 20, 500)];
    expect(ride({ events }).metrics).toMatchObject({ jumps: 2, maxJump: 480 });
    events.push({ type: 'handOff', t: 4000, cause: 'step', by: 'plugin', from: boatAt(16), to: boatAt(500) });
    expect(ride({ events }).metrics).toMatchObject({ jumps: 1, maxJump: 3, interference: null, handOffs: 1 });
  });

  test('a break is a phantom only if the shown hull never came within a block, and its finding says how near', () => {
    const passing = (x) => ride({ events: [crash(8000)], shown: (t) => ({ boat: boatAt(t / 200, { x }) }) });
    expect(passing(2.7).metrics).toMatchObject({ breaks: 1, phantomBreaks: 0 });
    const { metrics, findings } = passing(2.8);
    expect(metrics.phantomBreaks).toBe(1);
    expect(findings.find(({ kind }) => kind === 'phantom-break').message).toMatch(
      /^At 8\.0 s the server broke the boat on stone at \(-1, -1, 30\), 8\.3 blocks from .* nearer to it than 1\.\d blocks/,
    );
  });

  test('a shown crash is missed, late or prevented by what the server then did', () => {
    const twice = [shownCrash(5850), shownCrash(5900)];
    expect(ride({ events: twice }).metrics).toMatchObject({ missedBreaks: 1, breaks: 0 });
    expect(ride({ events: [...twice, crash(7350)] }).metrics).toMatchObject({ missedBreaks: 0, breakDelay: 1.5 });
    const kept = ride({ events: [...twice, crash(7350, { prevented: true })] });
    expect(kept.metrics).toMatchObject({ missedBreaks: 0, breaks: 0, preventedBreaks: 1 });
  });

  test('spells count once they last over two seconds', () => {
    expect(ride({ shown: between(1000, 3000, swimming()) }).metrics).toMatchObject({
      halfUnsits: 0,
      unseatedSeconds: 2,
    });
    expect(ride({ shown: between(1000, 3100, swimming()) }).metrics).toMatchObject({
      halfUnsits: 1,
      forcedDismounts: 0,
    });
    const out = between(1000, 3100, swimming());
    expect(ride({ shown: out, held: out }).metrics).toMatchObject({ halfUnsits: 0, forcedDismounts: 1 });
  });
});

describe('what the scenario asked for', () => {
  const warp = { type: 'handOff', t: 5000, cause: 'step', by: 'plugin', from: boatAt(20), to: boatAt(500) };
  const there = (from) => (t) => (t >= from ? { boat: boatAt(500) } : {});

  test('a teleport is no divergence while word of it is on its way, and is one once that is overdue', () => {
    const arriving = (at) =>
      ride({
        events: [warp, moved(at, 25, 500)],
        held: there(5000),
        shown: there(at),
      }).metrics;
    expect(arriving(5400)).toMatchObject({ maxDivergence: 4.95, jumps: 0 });
    expect(arriving(9000).maxDivergence).toBeGreaterThan(400);
  });

  test("an exit during a teleport is measured from the boat's arrival", () => {
    const events = [{ type: 'mark', t: 4950, mark: 'leave' }, warp];
    const shown = between(5500, 99_000, swimming(501));
    expect(ride({ events: [...events, moved(5400, 25, 499)], shown }).metrics.ejectError).toBe(2);
    expect(ride({ events, shown }).metrics).toMatchObject({ ejectError: 1, exitPull: 1 });
    expect(ride({ events, shown: between(5500, 99_000, swimming(25.5)) }).metrics.ejectError).toBe(1);
  });

  test('a reconnect is no jump, no kick and no interference', () => {
    const back = [moved(5500, 20, 27.5), { type: 'viewTurned', t: 5500, degrees: 90 }];
    const marks = [
      { type: 'mark', t: 4000, mark: 'offline' },
      { type: 'mark', t: 5500, mark: 'online' },
    ];
    const shown = (t) => (t < 4000 ? {} : t < 5500 ? { boat: null } : { free: { x: 0, z: 0 } });
    const { metrics } = ride({ events: [...back, ...marks, moved(6000, 30, 29)], shown });
    expect(metrics).toMatchObject({ jumps: 1, maxJump: 1, viewKick: 0, interference: 0 });
  });
});

describe('a finding names only a cause that the recording shows', () => {
  const told = (made, kind) => ride(made).findings.find((each) => each.kind === kind)?.message;

  test('sinking at the edge', () => {
    const low = (unsent) => ({ shown: (t) => (t > 3000 ? { boat: boatAt(t / 200, { y: -3 }), unsent } : {}) });
    expect(told(low(true), 'sink')).toContain('it has not been sent');
    expect([told(low(), 'sink'), told(low(), 'lower')]).toEqual([
      undefined,
      expect.stringContaining('3.0 blocks lower'),
    ]);
  });

  test('a recovery, which the next freeze has not cut short', () => {
    const recovery = (...starts) => {
      const lag = { tps: 20, latencyMs: 0, freezes: starts.map((atMs) => ({ atMs, forMs: 2000 })) };
      const held = (t) => (starts.some((at) => t > at && t < at + 2000) ? { type: 'log' } : {});
      return ride({ held, header: { lag } }).metrics.recoveryDivergence;
    };
    expect([recovery(1000), recovery(1000, 3500), recovery(6000, 7500)]).toEqual([4, 6.5, null]);
  });

  test('a camera reset', () => {
    const turned = (more) => ({ events: [{ type: 'viewTurned', t: 1000, degrees: 30, ...more }] });
    expect(told(turned({ toEarlierHeading: true }), 'view-kick')).toContain('camera reset');
    expect(told(turned(), 'view-kick')).toBe("At 1.0 s the server turned the rider's view by 30 degrees.");
  });

  test('running on through the freeze at a border', () => {
    const events = [
      { type: 'handOff', t: 6000, cause: 'border', by: 'together', from: boatAt(20), to: boatAt(20) },
      moved(6100, 30, 20),
    ];
    const frozen = (freezeMs) => ({ events, header: { scenario: { course: { regions: { freezeMs } } } } });
    expect(told(frozen(2000), 'jump')).toContain('through the freeze');
    expect(told(frozen(0), 'jump')).not.toContain('freeze');
  });

  test('the way in which the two sides were at odds, from its own time', () => {
    const inAnother = between(3000, 99_000, { rider: { x: 0, y: 0, z: 0, vehicle: 2 } });
    expect(told({ held: inAnother, shown: between(3700, 99_000, swimming()) }, 'half-unsit')).toMatch(
      /^At 3\.7 s .* in the water, for the last 9\.\d s of the ride\. .* at odds for 10\.\d s\. That is a half-unsit/,
    );
  });

  test('a double crossing, and a stall', () => {
    const shown = between(3000, 6000, swimming());
    const events = [2500, 3000].map((t) => ({
      type: 'handOff',
      t,
      cause: 'border',
      by: 'together',
      from: boatAt(0),
      to: boatAt(0),
    }));
    const lagged = (lag) => ({ shown, events, header: { lag: { tps: 20, latencyMs: 0, ...lag } } });
    expect(told(lagged({ latencyMs: 600 }), 'double-crossing')).toContain('before the rider had confirmed');
    expect(told(lagged(), 'half-unsit')).toContain('That is a half-unsit');
    expect(told(lagged({ stalls: [{ atMs: 3000, forMs: 3000 }] }), 'half-unsit')).toContain('The lag held up word');
  });

  test('a crash of the rider on something else is no earlier hit', () => {
    const elsewhere = { ...shownCrash(3000), at: boatAt(15) };
    expect(ride({ events: [elsewhere, crash(8000)] }).metrics).toMatchObject({ breaks: 1, breakDelay: null });
  });
});

describe('verdicts', () => {
  const tight = [{ atMost: { maxDivergence: 9.5 } }];

  test('an expectation applies only where its `when` does', () => {
    const limit = { atMost: { maxDivergence: 2 } };
    expect(ride({ expectations: [{ when: { tps: 10 }, ...limit }] })).toMatchObject({ status: 'passed', checks: 0 });
    const failed = ride({ expectations: [{ when: { tps: [10, 20], plugin: 'none', server: 'jar' }, ...limit }] });
    expect(failed).toMatchObject({
      status: 'failed',
      checks: 1,
      reason: 'maxDivergence was 9.95 blocks, and should be at most 2.',
    });
    expect(failed.findings[0].seconds).toBe(9.95);
  });

  test('an expectation on a metric that does not apply fails, and says why', () => {
    expect(ride({ expectations: [{ atMost: { ejectError: 2 } }] }).reason).toContain('the rider never left the boat');
  });

  test.each([
    ['one late server tick', { held: between(4000, 4050, { lateMs: 200 }) }, 'the throttle missed its schedule'],
    ['a late client tick', { shown: between(4000, 4050, { lateMs: 150 }) }, "the rider's clock ran 150 ms late"],
    ['a gap in the telemetry', { held: (t) => ({ tick: t / 50 + (t > 4000 ? 1 : 0) }) }, 'gap'],
    ['a server that is a little slow all along', { held: (t) => ({ t: t * 1.05 }) }, 'behind it'],
  ])('%s makes a ride inconclusive, whether it would have passed or just failed', (_, instruments, why) => {
    for (const expectations of [[], tight]) {
      expect(ride({ ...instruments, expectations })).toMatchObject({
        status: 'inconclusive',
        reason: expect.stringContaining(why),
      });
    }
  });

  test('a limit that is missed by less than the noise explains is no failure', () => {
    const held = between(4000, 4050, { lateMs: 124 });
    expect(ride({ held, expectations: [{ atMost: { maxDivergence: 9.6 } }] }).status).toBe('inconclusive');
    expect(ride({ held, expectations: [{ atMost: { maxDivergence: 9.3 } }] }).status).toBe('failed');
  });

  test('a stall that the plugin caused is a finding against it, backlog and all', () => {
    const stall = { 4000: { busyMs: 400, pluginMs: 380 }, 4050: { lateMs: 350 }, 4100: { lateMs: 300 } };
    const { status, findings } = ride({ held: (t) => stall[t] });
    expect(status).toBe('passed');
    expect(findings).toContainEqual(expect.objectContaining({ kind: 'slow-plugin', severity: 'harm', seconds: 4 }));
  });

  test.each([
    ['exception', 'failed'],
    ['blocked', 'failed'],
    ['kicked', 'failed'],
    ['step', 'failed'],
    ['error', 'error'],
  ])('the fault %s gives the status %s', (fault, status) => {
    const events = [{ type: 'fault', t: 1000, fault, message: 'the cause' }];
    expect(ride({ events })).toMatchObject({ status, reason: expect.stringContaining('the cause') });
  });

  test('a reply must contain what was expected', () => {
    const reply = (expected) =>
      ride({ events: [{ type: 'reply', t: 1, command: 'llb lag', lines: ['10.0 TPS'], expected }] });
    expect(reply('TPS')).toMatchObject({ status: 'passed', checks: 1 });
    expect(reply('20.0').reason).toContain('The reply was "10.0 TPS"');
  });

  test('`builtin` expects no lost or doubled boat', () => {
    const withBoats = (boats) => ride({ held: () => ({ boats }), header: { scenario: { builtin: true } } }).status;
    expect([0, 1, 2].map(withBoats)).toEqual(['failed', 'passed', 'failed']);
  });
});

test('a player who is never in a boat is judged, with no hull and no figures of a boat', () => {
  const onFoot = () => ({ boat: null, free: undefined, boats: 0, ...swimming() });
  expect(ride({ shown: onFoot, held: onFoot, header: { hull: undefined } })).toMatchObject({
    status: 'passed',
    metrics: { maxDivergence: null, ejectError: null, achievedTps: 20 },
  });
});
