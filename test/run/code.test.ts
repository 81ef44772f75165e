import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { readResults, run } from '../../harness/index.js';
import { rerunCommand } from '../../harness/report/content/words.js';
import { builtScript } from '../../harness/support/paths.js';
import { test as withRides } from '../../harness/vitest/index.js';
import { bothServers, scratchFolder, slow, wakeline } from '../helpers.js';

const embedded = { server: 'embedded', plugins: ['none'] };

async function ride(scenario, options = {}) {
  const scenarios = [{ lag: { tps: 20 }, ...scenario }];
  return (await run({ ...embedded, cwd: scratchFolder(), scenarios, ...options })).results.rides[0];
}

describe.for(bothServers)('a scenario in code, %s', ([, server]) => {
  test.skipIf(!server)('gives the very figures of the same steps in a list', slow, async () => {
    const shared = { rider: { name: 'Alex' }, lag: { tps: 10, latency: '150ms', jitter: '50ms' } };
    const listed = await ride(
      { ...shared, ride: [{ forward: '2s' }, { turn: 60 }, { goto: [-9, 14] }, 'dismount'] },
      { server },
    );
    const coded = await ride(
      {
        ...shared,
        async ride({ rider }) {
          await rider.forward('2s');
          await rider.turn(60);
          await rider.goto([-9, 14]);
          expect(Math.hypot(rider.boat.x + 9, rider.boat.z - 14)).toBeLessThanOrEqual(2);
          await rider.dismount();
          expect(rider.seated).toBe(false);
        },
      },
      { server },
    );
    expect(coded).toMatchObject({ status: 'passed', repeatable: true, checks: 1, metrics: listed.metrics });
    expect(coded.metrics.ejectError).toBeGreaterThan(0);
  });
});

test('a wait gives its match, a command its reply, and the bot hears the chat', async () => {
  const got = {};
  const result = await ride(
    {
      rider: { op: true },
      async ride({ rider, server, plugin, lag }) {
        const heard = new Promise((resolve) => rider.bot.once('messagestr', resolve));
        rider.bot.chat('/showlag');
        Object.assign(got, { plugin, lag, heard: await heard, match: await rider.until({ chat: /\d/ }) });
        got.reply = await server.command('showlag');
        await rider.bot.waitForTicks(20);
      },
    },
    { plugins: ['classic'] },
  );
  expect(result).toMatchObject({ status: 'passed', repeatable: true });
  expect(result.seconds).toBeGreaterThan(1);
  expect(got).toMatchObject({ plugin: 'classic', lag: { tps: 20 }, reply: [expect.stringMatching(/\d/)] });
  expect(got.heard).toBe(got.match.text);
});

test.for([
  ['a step with no await', ({ rider }) => void rider.forward('1s'), /ended before its forward did\. Put await/],
  ['a wrong value', ({ rider }) => rider.forward('5 parsecs'), /The scenario threw: forward: .*5 parsecs/],
  ["the bot's own keys", ({ rider }) => rider.bot.setControlState('forward', true), /moves by its steps/],
  ['a wait that runs out', ({ rider }) => rider.until({ chat: 'Go', within: '1s' }), /wait for .*"Go" ran out/],
  [
    'an endless loop',
    async ({ rider }) => {
      for (;;) await rider.face(0);
    },
    /had not ended after 2 s/,
  ],
])('%s fails the ride', async ([, code, reason]) => {
  const result = await ride({ ride: { code: { run: code, within: '2s' } } });
  expect([result.status, result.reason]).toEqual(['failed', expect.stringMatching(reason)]);
});

test.for([
  ['forward on foot', (rider) => rider.dismount().then(() => rider.forward('1s')), /forward needs a boat/],
  ['walk in the boat', (rider) => rider.walk('1s'), /was in a boat/],
  ['a wrong reply', (rider) => rider.command({ run: 'showlag', reply: 'no such text' }), /should have answered/],
])('%s throws, and the function goes no further', async ([, step, reason]) => {
  let wentOn = false;
  const code = async ({ rider }) => {
    await step(rider);
    wentOn = true;
  };
  const result = await ride({ ride: code }, { plugins: ['classic'] });
  expect([result.status, result.reason, wentOn]).toEqual(['failed', expect.stringMatching(reason), false]);
});

test('a rider who has boarded again steers again', async () => {
  const code = async ({ rider }) => {
    await rider.dismount();
    await rider.board();
    await rider.goto([0, 10]);
  };
  expect(await ride({ ride: code })).toMatchObject({ status: 'passed' });
});

test.for([
  ['alone', () => setTimeout(5)],
  ['beside the bot', ({ rider }) => rider.bot && setTimeout(5)],
])('a timer of the wall clock, %s, makes the ride not repeatable', async ([, code]) => {
  expect(await ride({ ride: code })).toMatchObject({ status: 'passed', repeatable: false });
});

test("Mineflayer's own time limits run on the ride's clock", async () => {
  const { withTimeout } = createRequire(import.meta.url)('mineflayer/lib/promise_utils.js');
  const result = await ride({
    async ride({ rider }) {
      await withTimeout(rider.bot.waitForTicks(2), 1000);
      await withTimeout(rider.bot.waitForTicks(1000), 3000).catch(() => {});
    },
  });
  expect(result).toMatchObject({ status: 'passed', repeatable: true, seconds: expect.closeTo(3.1, 0) });
});

const RACE = `\uFEFFimport { defineScenario } from 'wakeline';
import { LEG } from './legs';

let rides: number = 0;
export default defineScenario({
  lag: [{ tps: 20 }, { tps: 5 }, { tps: 10 }],
  riders: [{ name: 'Sam', start: { at: [4.5, 0.5] }, ride: ({ rider }) => rider.forward('1s') }],
  expect: { never: { chat: /lost/i } },
  async ride({ rider, server }) {
    await rider.forward(LEG);
    if (++rides > 1) throw new Error('An earlier ride left this.');
    if (server.boat!.z < 3) throw new Error('The server is behind');
  },
});
`.replaceAll('\n', '\r\n');

test('a TypeScript file is found, rides in workers, and fails at the line and moment that threw', async () => {
  const cwd = scratchFolder({ 'scenarios/race.scenario.ts': RACE, 'scenarios/legs.ts': "export const LEG = '4s';" });
  const { exitCode } = await wakeline(['run', '--plugin', 'none', '--workers', '2', '--output', 'out'], { cwd });
  const { rides } = JSON.parse(readFileSync(join(cwd, 'out', 'results.json'), 'utf8'));
  expect([exitCode, ...rides.map(({ id, status }) => `${id} ${status}`)]).toEqual([
    1,
    expect.stringMatching(/^race\/none\/20tps.* passed/),
    expect.stringMatching(/5tps.* failed/),
    expect.stringMatching(/10tps.* passed/),
  ]);
  expect(rides[1].findings[0]).toMatchObject({
    message: 'The scenario threw, at race.scenario.ts:12: The server is behind',
    seconds: 4,
  });
  expect(rides[0].riders[0].metrics.distance).toBeGreaterThan(1);
});

test('a step in YAML can be a function in a file', async () => {
  const cwd = scratchFolder({
    'scenarios/mixed.yaml': 'ride: [{ forward: 1s }, { code: more.js }]\nlag: { tps: 20 }',
    'scenarios/more.js': "module.exports = ({ rider }) => rider.forward('2s');",
  });
  expect((await run({ ...embedded, cwd })).results.rides).toMatchObject([{ status: 'passed', seconds: 3 }]);
});

test.for([
  ['export default {', /a\.scenario\.ts.*(Unexpected token|ParseError)/s],
  ['export const scenario = { ride() {} };', /exports no scenario/],
  ["import 'no-such-package'; export default { ride() {} };", /no-such-package/],
  ['export default { ride() {}, lags: [] };', /Did you mean lag\?/],
])('the file %j is refused', async ([source, message]) => {
  const cwd = scratchFolder({ 'scenarios/a.scenario.ts': source });
  await expect(run({ ...embedded, cwd })).rejects.toThrow(message);
});

test('the printed command rides a scenario that was given as an object again', async () => {
  const cwd = scratchFolder({ 'ticks.txt': '50\n400\n50\n' });
  const scenario = {
    name: 'it\'s  "$odd"',
    ride: [{ forward: '1s' }, 'dismount'],
    lag: { ticks: 'ticks.txt' },
    expect: [{ atMost: { distance: 0 } }, { never: { chat: /Lost \d/i } }],
  };
  const { results } = await run({ ...embedded, cwd, scenarios: [scenario] });
  const [first] = results.rides;
  const line = rerunCommand(results, first.id).replace('npx wakeline', '"$NODE" "$MAIN"');
  const env = { NODE: process.execPath, MAIN: builtScript('cli', 'main.js') };
  const { exitCode } = await execa('sh', ['-c', `${line} --output again`], { cwd, env, reject: false });
  expect(exitCode).toBe(1);
  expect((await readResults(join(cwd, 'again'))).rides).toEqual([first]);
});

test("a program's own function rides with any number of workers, and its command is the program's", async () => {
  const scenario = { lag: [{ tps: 20 }, { tps: 10 }], ride: ({ rider }) => rider.forward('1s') };
  const { results } = await run({ ...embedded, cwd: scratchFolder(), scenarios: [scenario], workers: 2 });
  expect(results.rides).toMatchObject([{ seconds: 1 }, { seconds: 1 }]);
  expect(Object.keys(results.commands)).toEqual(results.rides.map(({ id }) => id));
});

withRides('the same function (as it is) works in a test', async ({ ride }) => {
  const scenario = { ride: ({ rider }) => rider.forward('1s') };
  const { id, folder, seconds } = await ride(scenario, {
    server: 'embedded',
    plugin: 'none',
    tps: 20,
    cwd: scratchFolder(),
  });
  expect(seconds).toBe(1);
  const [file, flag, pattern] = (await readResults(folder)).commands[id].slice(3);
  expect([resolve(file), flag]).toEqual([import.meta.filename, '-t']);
  expect('the same function (as it is) works in a test').toMatch(new RegExp(pattern));
});

test('the example in the manual passes', async () => {
  const [, source] = /```ts\n(.+?)```/s.exec(readFileSync(new URL('../../docs/code.md', import.meta.url), 'utf8'));
  const { results } = await run({ server: 'embedded', cwd: scratchFolder({ 'scenarios/a.scenario.ts': source }) });
  expect(results.rides).toMatchObject([{ status: 'passed' }, { status: 'passed' }]);
});
