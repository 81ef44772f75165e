import assert from 'node:assert';
import { randomInt } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { run } from '../../harness/index.js';
import { builtScript } from '../../harness/support/paths.js';
import { test as withRides } from '../../harness/vitest/index.js';
import { scratchFolder, wakeline } from '../helpers.js';

const embedded = { server: 'embedded', plugins: ['none'] };

async function rides(ride, options = {}) {
  const scenarios = [{ lag: { tps: 20 }, ride }];
  return (await run({ ...embedded, cwd: scratchFolder(), scenarios, ...options })).results.rides;
}

const fail = () => assert.fail('astray');
const failLater = async () => fail();

describe('an error that the function cannot catch', () => {
  test.for([
    ['a promise that nobody awaits', () => void failLater()],
    ['a listener', ({ bot }) => bot.on('entityMoved', fail)],
    ['a listener for one time', ({ bot }) => bot.once('physicsTick', fail)],
    ['an async listener', ({ bot }) => bot.prependListener('entityMoved', failLater)],
    ['a promise in a listener', ({ bot }) => bot.on('physicsTick', () => void failLater())],
    ['a listener for packets', ({ bot }) => bot._client.on('packet', fail)],
    ['a timer', () => setTimeout(fail, 300)],
    ['the next tick', () => process.nextTick(fail)],
  ])('in %s fails the ride', async ([, begin]) => {
    const [result] = await rides(async ({ rider }) => {
      begin(rider);
      await rider.forward('2s');
    });
    expect([result.status, result.reason]).toEqual(['failed', 'The scenario threw: astray']);
  });

  test("fails the ride as the function's last act, and after the function has ended", async () => {
    const last = await rides(() => void failLater());
    const after = await rides([{ code: ({ rider }) => void rider.bot.on('entityMoved', fail) }, { forward: '2s' }]);
    expect([...last, ...after].map(({ reason }) => reason)).toEqual(Array(2).fill('The scenario threw: astray'));
  });

  withRides('fails the ride of a test, and not the test run', async ({ ride }) => {
    const options = { server: 'embedded', plugin: 'none', tps: 20, cwd: scratchFolder() };
    expect(await ride({ ride: () => void failLater() }, options)).toMatchObject({ status: 'failed' });
  });

  test.for(['1', '2'])('fails only its own ride, with %s workers', async (workers) => {
    const cwd = scratchFolder({
      'scenarios/a.scenario.js': `import assert from 'node:assert';
export default { lag: [{ tps: 20 }, { tps: 10 }, { tps: 5 }], async ride({ rider, lag }) {
  [1].forEach(async () => assert.notEqual(lag.tps, 20, 'unawaited'));
  rider.bot.on('entityMoved', () => assert.notEqual(lag.tps, 10, 'heard'));
  await rider.forward('2s');
} };`,
    });
    const { exitCode } = await wakeline(['run', '--plugin', 'none', '--workers', workers, '--output', 'out'], { cwd });
    const { rides } = JSON.parse(readFileSync(join(cwd, 'out', 'results.json'), 'utf8'));
    expect([exitCode, ...rides.map(({ status, reason }) => reason ?? status)]).toEqual([
      1,
      'The scenario threw, at a.scenario.js:3: unawaited',
      'The scenario threw, at a.scenario.js:4: heard',
      'passed',
    ]);
  });

  async function program(before, ride) {
    const source = `import { run } from '${pathToFileURL(builtScript('index.js'))}';
${before}
const { results } = await run({ ...${JSON.stringify(embedded)}, scenarios: [{ lag: { tps: 20 }, ride: ${ride} }] });
console.log(results.rides[0].status);`;
    return execa(process.execPath, ['main.mjs'], { cwd: scratchFolder({ 'main.mjs': source }), reject: false });
  }

  test("is a warning if it comes after the ride's end", async () => {
    const ended = await program('', "() => void setTimeout(() => { throw new Error('too late'); }, 2500)");
    expect(ended).toMatchObject({ exitCode: 0, stderr: expect.stringMatching(/was over already.*too late/) });
  });

  test("still ends the program if it is the program's own", async () => {
    const before = "let go; new Promise((resolve) => { go = resolve; }).then(() => { throw new Error('its own'); });";
    const ended = await program(before, "({ rider }) => { go(); return rider.forward('1s'); }");
    expect(ended).toMatchObject({ exitCode: 1, stdout: '', stderr: expect.stringContaining('Error: its own') });
  });
});

test('listeners can be removed, and what the code emits itself it can catch', async () => {
  const [result] = await rides(async ({ rider: { bot, coast } }) => {
    const before = bot.listenerCount('physicsTick');
    let heard = 0;
    bot.on('physicsTick', fail).off('physicsTick', fail);
    bot.once('physicsTick', fail).off('physicsTick', fail);
    bot.once('physicsTick', () => heard++);
    await coast('1s');
    expect([heard, bot.listenerCount('physicsTick')]).toEqual([1, before]);
    expect(() => new EventEmitter().on('own', fail).emit('own')).toThrow('astray');
  });
  expect(result.reason ?? result.status).toBe('passed');
});

describe('time and chance', () => {
  const read = () => [
    Date.now(),
    Date.parse(new Date().toISOString()),
    performance.now(),
    Number(process.hrtime.bigint()) / 1e6,
  ];

  test("are the ride's, in the function and in its listeners", async () => {
    const drawn = async (options) => {
      const seen = [];
      await rides(async ({ rider }) => {
        rider.bot.once('physicsTick', () => seen.push(Math.random(), Date.now()));
        const before = read();
        await rider.forward('3s');
        for (const [index, time] of read().entries()) expect(time - before[index]).toBeCloseTo(3000, 3);
        seen.push(Math.random(), Date(), process.hrtime(), ...read(), new Date(5).getTime());
      }, options);
      return seen;
    };
    const first = await drawn({ seed: 1 });
    expect(first).toHaveLength(10);
    expect([new Date(first[1]).toISOString(), first.at(-1)]).toEqual([expect.stringMatching(/^2025-06-02T12:00/), 5]);
    expect(await drawn({ seed: 1 })).toEqual(first);
    expect((await drawn({ seed: 2 }))[0]).not.toBe(first[0]);
  });

  test("stay the machine's for the rest of the program", async () => {
    const globals = () => [Math.random, Date, Date.now, performance.now, setTimeout];
    const [before, start] = [globals(), Date.now()];
    let go = () => {};
    const outside = new Promise((resolve) => {
      go = resolve;
    }).then(() => Date.now());
    await rides(({ rider }) => go() ?? rider.coast('1s'));
    expect(await outside).toBeGreaterThanOrEqual(start);
    await expect.poll(globals).toEqual(before);
  });

  test('drawn while a file loads are the same in every ride', async () => {
    const cwd = scratchFolder({
      'scenarios/a.scenario.js': `const ms = 1000 + Math.floor(Math.random() * 9000) + (Date.now() % 1000);
export default { lag: [{ tps: 20 }, { tps: 10 }, { tps: 5 }], ride: ({ rider }) => rider.coast(ms + 'ms') };`,
    });
    const { results } = await run({ ...embedded, cwd, workers: 1 });
    expect(new Set(results.rides.map(({ seconds }) => seconds)).size).toBe(1);
  });

  test('a loop that watches the clock comes to its end', async () => {
    const [result] = await rides(() => {
      for (const end = Date.now() + 200; Date.now() < end; );
    });
    expect(result).toMatchObject({ status: 'passed', repeatable: true });
  });

  test.for([() => randomInt(6), () => crypto.randomUUID()])('%s makes the ride not repeatable', async (draw) => {
    expect(await rides(draw)).toMatchObject([{ status: 'passed', repeatable: false }]);
  });
});
