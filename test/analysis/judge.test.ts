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

describe('verdicts', () => {
  const tight = [{ atMost: { maxDivergence: 2 } }];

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
  ])('%s makes a ride inconclusive, whether it would have passed or failed', (_, instruments, why) => {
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
