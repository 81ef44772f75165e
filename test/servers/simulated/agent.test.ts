import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { sleepUntil } from '../../../harness/lag/clock.js';
import { decodeFrames, encodeFrames, frameOf } from '../../../harness/servers/simulated/frames.js';
import { startJvm } from './jvm.js';

async function listen() {
  const callers = [];
  const listener = createServer((socket) => callers.push(socket.destroy())).listen(0, '127.0.0.1');
  await once(listener, 'listening');
  onTestFinished(() => listener.close());
  return { callers, option: `-Dport=${listener.address().port}` };
}

test('clocks, sleeps, monitors, timers, pools and busy loops keep simulated time', async () => {
  await using jvm = await startJvm();
  expect(await jvm.ride('plugin.Time.clocks')).toBe('[2025-06-02T13:00:00Z, 0, 0, 0, 3600000000000]');
  expect(jvm.lockstep.clock.now()).toBe(3_600_000);
  expect(await jvm.ride('plugin.Time.threads')).toBe('[first@0, started@0, slept@200, interrupted@500, false@500]');
  expect(await jvm.ride('plugin.Time.monitors')).toBe('[timeout@100, notified@700]');
  expect(await jvm.ride('plugin.Time.pools')).toBe(
    '[tick@40, tick@140, null@150, false@60150, true@60150, 499500@60150]',
  );
  expect(await jvm.ride('plugin.Time.busyLoops')).toBe('[spun@200, yielded@200]');
  expect(await jvm.ride('plugin.Time.holdsUp')).toBe('150.0');
});

test('chance and the order of maps depend on the seed alone, not on the JVM or on earlier rides', async () => {
  await using fresh = await startJvm();
  await using warm = await startJvm();
  for (const method of ['plugin.Chance.draws', 'server.Main.lastingRandom']) {
    const other = (await warm.ride(method, 2)).split(', ');
    const drawn = await fresh.ride(method);
    expect(await warm.ride(method)).toBe(drawn);
    expect(new Set([...drawn.split(', '), ...other]).size).toBe(2 * other.length);
  }
  const orders = await fresh.ride('plugin.Chance.orders');
  expect(orders).toContain('RED');
  for (let ride = 0; ride < 2; ride++) expect(await warm.ride('plugin.Chance.orders')).toBe(orders);
});

test('a connection in memory is answered at the exact time, and no real port is needed', async () => {
  await using jvm = await startJvm();
  const before = jvm.lockstep.clock;
  const left = jvm.ride('server.Main.echo');
  await expect.poll(() => jvm.lockstep.clock !== before).toBe(true);
  const { clock } = jvm.lockstep;
  const heard = [];
  const connection = jvm.lockstep.connect().on('data', (data) => {
    heard.push(`${data}@${clock.now()}`);
    if (heard.length === 1) connection.write('again');
  });
  clock.at(100.25, () => void connection.write('ahoy'));
  await sleepUntil(clock, 1000);
  connection.end();
  expect(heard).toEqual(['AHOY@130.25', 'AGAIN@160.25']);
  expect(await left).toMatch(/127.0.0.1:50000 left at 1000.0$/);
});

test('a snapshot puts back objects, statics and times, and a thread that a plugin leaves is ended', async () => {
  await using jvm = await startJvm();
  expect(await jvm.ride('server.Main.snapshot')).toBe('[{a=[1]}, 0, [1, 2], 0, 50, 2]');
  await jvm.ride('plugin.Time.leavesThreads');
  expect(await jvm.ride('server.Main.endThreads')).toBe('4 left, null would not end, 0 left');
  await jvm.ride('plugin.Time.leavesStubbornThread');
  expect(await jvm.ride('server.Main.endThreads')).toBe('1 left, Stubborn would not end, 1 left');
});

test.each([
  ['usesAsynchronousSocket', /^A plugin had Java start its own thread .* at plugin.Ways.uses.*\. Switch that/],
  [
    'blocksInJava',
    /^The thread "Second" blocked on something that keeps no simulated time, at plugin.Ways.*Don't wait/,
  ],
])('a plugin that %s escapes, and is told the cure', async (method, cause) => {
  await using jvm = await startJvm();
  expect(await jvm.ride(`plugin.Ways.${method}`)).toMatch(cause);
  expect((await jvm.exited).exitCode).toBe(3);
});

test("the server's own call-outs are refused, and its last words are heard when it exits", async () => {
  const { callers, option } = await listen();
  await using jvm = await startJvm({ options: [option] });
  expect(await jvm.ride('server.Main.callOut')).toMatch(/^refusal: java.net.ConnectException/);
  expect(callers).toEqual([]);
  await jvm.ride('server.Main.exit');
  expect(jvm.lines).toEqual(['Last wörds']);
  expect((await jvm.exited).exitCode).toBe(7);
});

test('a plugin that computes for ever is reported from the wall clock, with its processor time', async () => {
  await using jvm = await startJvm();
  void jvm.ride('plugin.Time.hangs');
  const pulse = await new Promise((resolve) => {
    jvm.listener.pulse = (each) => each.pluginMs > 50 && resolve(each);
  });
  expect(pulse.stuckMs).toBeGreaterThan(0);
  expect(pulse.frame).toContain('plugin.Time.hangs');
});

test('frames come out whole, however the stream is cut', () => {
  const frames = [frameOf('data', 1.5, 7, Buffer.from('ahoy')), frameOf('run', Number.POSITIVE_INFINITY)];
  const bytes = encodeFrames(frames);
  for (let size = 1; size <= bytes.length; size++) {
    const decoded = [];
    const take = decodeFrames((frame) => decoded.push(frame));
    for (let at = 0; at < bytes.length; at += size) take(bytes.subarray(at, at + size));
    expect(decoded).toEqual(frames);
  }
});
