// Simulated time on a real server of any version.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { readRecording, run } from '../../../harness/index.js';
import { firstDifference } from '../../../harness/setup/repeatable.js';
import { realServer, scratchFolder, slow } from '../../helpers.js';
import { buildFor } from '../../signals/real.js';

const title = `on a real server${realServer ? '' : ' (skipped: WAKELINE_SERVER names no jar)'}`;

describe.skipIf(!realServer)(title, slow, () => {
  let roamer = '';
  beforeAll(async () => {
    roamer = (await buildFor(realServer, 'Roamer.jar', join(import.meta.dirname, 'roamer'))).jar;
  });

  const roam = (way, more = {}) => ({
    name: way.toLowerCase(),
    ride: [{ forward: '1s' }, { command: `roam ${way}` }, { forward: '1s' }, { say: 'ahoy' }, { forward: '1s' }],
    lag: [{ tps: 10 }],
    ...more,
  });

  async function ride(scenarios, options = {}) {
    const cwd = scratchFolder();
    const { folder, results } = await run({ cwd, scenarios, plugins: [roamer], workers: 1, ...options });
    const logs = readdirSync(join(folder, 'logs'), { recursive: true }).filter((name) => name.endsWith('.log'));
    const log = logs.map((name) => readFileSync(join(folder, 'logs', name), 'utf8')).join('');
    return {
      rides: results.rides,
      log,
      jvms: log.match(/\[WakelineAgent] Listening/g)?.length,
      recordings: await Promise.all(results.rides.map(({ recording }) => readRecording(join(folder, recording)))),
    };
  }

  const sees = (chat) => ({ expect: [{ sees: { chat } }] });

  test('rides share a JVM, find nothing of each other, and are the same alone', async () => {
    const lag = [{ tps: 10 }, { freezes: [{ at: '500ms', for: '3s' }] }, { tps: 20, latency: '100ms' }];
    const litter = roam('litter', { lag, ...sees('Found 0 false AIR EASY 0') });
    const all = await ride([litter], { repeatEach: 2 });
    expect(all.rides.map(({ status, reason, repeatable }) => [reason ?? status, repeatable])).toEqual(
      Array(6).fill(['passed', true]),
    );
    expect(all.jvms).toBe(1);
    expect(JSON.stringify(all.recordings[0])).toContain('Drew');
    for (const index of [1, 5]) {
      const alone = await ride([litter], { ride: all.rides[index].id });
      expect(firstDifference(alone.recordings[0], all.recordings[index])).toBeUndefined();
    }
  });

  // Paper 1.8 ticks in pairs. Lateness would turn a failed expectation into an inconclusive ride.
  test("no tick of the server's own loop reads as late", async () => {
    const lag = [{ tps: 20 }, { freezes: [{ at: '1s', for: '500ms' }] }];
    const { recordings } = await ride([{ name: 'free', ride: [{ forward: '3s' }], lag }], { plugins: ['none'] });
    const ticks = recordings.flatMap(({ entries }) => entries.filter(({ type, t }) => type === 'held' && t > 0));
    expect(ticks.length).toBeGreaterThan(100);
    expect(Math.max(...ticks.map(({ lateMs }) => lateMs))).toBeLessThan(2);
  });

  test('a thread that a plugin leaves is ended. One that will not end costs a fresh JVM, and the log says why', async () => {
    const tame = await ride([roam('leaveThread', sees('Found 0 true'))], { repeatEach: 2 });
    const stubborn = await ride([roam('leaveStubbornThread', sees('Found 0 true'))], { repeatEach: 2 });
    expect([...tame.rides, ...stubborn.rides].map(({ status }) => status)).toEqual(Array(4).fill('passed'));
    expect([tame.jvms, stubborn.jvms]).toEqual([1, 2]);
    expect(stubborn.log).toContain(`fresh JVM, because a plugin's thread "Stubborn" did not end`);
  });

  test("Netty's handlers see the rider's packets, computing is a finding, and a hang fails", async () => {
    const { rides } = await ride([roam('listen', sees('Overheard a chat packet')), roam('compute'), roam('hang')]);
    const named = (name) => rides.find(({ scenario }) => scenario === name);
    expect(named('listen')).toMatchObject({ status: 'passed', repeatable: true });
    expect(named('compute').findings.map(({ kind }) => kind)).toContain('slow-plugin');
    expect(named('hang')).toMatchObject({ status: 'failed', reason: expect.stringContaining('roamer.Roamer.hang') });
  });

  test('a plugin that escapes gets its verdict on the wall clock, and its later rides go straight there', async () => {
    const { rides, jvms } = await ride([roam('escape', sees('Opened true'))], { repeatEach: 2 });
    const escapes = [expect.stringMatching(/^A plugin had Java start its own thread .* at roamer.Roamer.escape/)];
    expect(rides).toMatchObject(Array(2).fill({ status: 'passed', clock: 'wall', repeatable: false, escapes }));
    expect(jvms).toBe(1);
  });

  test('a plugin that escapes or hangs as the rider joins gets its verdict', async () => {
    const atJoin = (way) => ({ jar: roamer, setup: [`roam ${way} later`] });
    const cwd = scratchFolder({
      'wakeline.yaml': JSON.stringify({ plugins: { calls: atJoin('escape'), hangs: atJoin('hang') } }),
    });
    const scenarios = [{ name: 'joins', ride: [{ forward: '1s' }], lag: [{ tps: 10 }] }];
    const { results } = await run({ cwd, scenarios, plugins: ['calls', 'hangs'], workers: 1 });
    expect(results.rides).toMatchObject([
      { status: 'passed', repeatable: false, escapes: [expect.stringContaining('roamer.Roamer.escape')] },
      { status: 'failed', reason: expect.stringContaining('roamer.Roamer.hang') },
    ]);
  });
});
