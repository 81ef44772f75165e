import { expect, test } from 'vitest';
import { eraBetween, eraOf, NEWEST_VERSION } from '../../harness/eras/index.js';
import { planRun } from '../../harness/run/plan/plan.js';
import { headerOf } from '../../harness/run/runner/header.js';
import { Layout } from '../../harness/run/runner/layout.js';
import { file, scratchFolder } from '../helpers.js';
import { zip } from '../servers/real/helpers.js';

const SCENARIO = {
  name: 'ice',
  lag: [{ tps: 20 }],
  course: { blocks: [{ block: 'blue_ice', from: [-3, -1, -3], to: [3, -1, 50] }] },
  ride: { forward: '2s' },
};

async function plan(server, plugins, options = {}) {
  const cwd = scratchFolder();
  file(cwd, 'Translator.jar', zip({ 'plugin.yml': 'name: Translator\nmain: a.B\nversion: 1\n' }));
  file(cwd, 'wakeline.yaml', JSON.stringify({ server, plugins }));
  return planRun({ cwd, server, scenarios: [SCENARIO], ...options });
}

const speaking = (client) => ({ old: { client, with: ['Translator.jar'] } });

test('a server that is newer than Mineflayer is refused with the way to ride it', async () => {
  const refusal = new RegExp(
    `99\\.1 is newer.*rider of none.*client: "${NEWEST_VERSION}".*ViaVersion and ViaBackwards`,
  );
  await expect(plan('paper@99.1', {})).rejects.toThrow(refusal);
  await expect(plan('paper@99.1', speaking('1.21.4'), { plugins: ['old', 'none'] })).rejects.toThrow(refusal);
});

test('such a server is ridden by the set-ups that have a client, and keeps its own version', async () => {
  const { rides, settings } = await plan('paper@99.1', speaking('1.21.4'));
  expect(rides.map(({ plugin }) => [plugin.name, plugin.client])).toEqual([['old', '1.21.4']]);
  expect(settings.version).toBe('99.1');
});

test("the course goes by the server's names, even those that the client lacks", async () => {
  const { rides } = await plan('paper@1.21.4', speaking('1.12.2'));
  expect(rides.map(({ plugin }) => plugin.name)).toEqual(['none', 'old']);
  expect(new Layout().place(rides[1]).plan).toMatchObject({ boat: 'oak_boat', blocks: [{ block: 'blue_ice' }] });
});

test("the rider goes by the client's rules, and the recording says so", async () => {
  expect(eraBetween('1.21.4', '1.12.2')).toMatchObject({ dataVersion: '1.12.2', glideTicks: 10 });
  const { rides, coverage } = await plan('paper@1.21.4', speaking('1.8.8'));
  const [own, old] = rides.map((ride) => headerOf(ride, coverage.rides[0].server, true));
  expect(old).toMatchObject({ client: '1.8.8', hull: eraOf('1.8.8').hull, server: { version: '1.21.4' } });
  expect(own).not.toHaveProperty('client');
});

test('shards of runs with different clients are not of one matrix', async () => {
  const [a, b] = await Promise.all(['1.20.4', '1.21.1'].map((each) => plan('paper@1.21.4', speaking(each))));
  expect(a.matrix).not.toBe(b.matrix);
});

test.each([
  ['1.20.4', 'Add ViaVersion and ViaBackwards to its with'],
  ['1.21.8', 'Add ViaVersion to its with'],
  ['99.1', 'the newest that the installed Mineflayer knows'],
  ['1.12.9', 'There is no Minecraft 1.12.9'],
  ['latest', "can't ride Minecraft latest"],
])('client: %s, with nothing to translate, is refused', async (client, message) => {
  await expect(plan('paper@1.21.4', { old: { client } })).rejects.toThrow(message);
});

test("a client with the server's protocol needs no translator", async () => {
  expect((await plan('paper@1.21.1', { old: { client: '1.21' } })).rides).toHaveLength(2);
});
