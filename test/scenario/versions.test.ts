import { describe, expect, test } from 'vitest';
import { eraOf, NEWEST_VERSION } from '../../harness/eras/index.js';
import { planRun } from '../../harness/run/plan/plan.js';
import { Layout } from '../../harness/run/runner/layout.js';
import { loadScenarios, parseScenario } from '../../harness/scenario/load.js';
import { plainSetup } from '../../harness/scenario/plugin-names.js';

const ride = { forward: '1s' };
const on = (version, keys) => parseScenario({ ride, ...keys }, { cwd: '.', pluginNames: [], era: eraOf(version) });
const box = (block, data) => ({ course: { blocks: { block, data, from: [9, 0, 9], to: [9, 0, 9] } } });

describe('a block', () => {
  test.each([
    ['1.21.4', 'minecraft:Blue Ice', 0, { block: 'blue_ice', data: 0, id: undefined }],
    ['1.21.4', 'Water[ Level = 3 ]', 0, { block: 'water[level=3]', data: 0 }],
    ['1.21.4', 'water', 3, { block: 'water[level=3]', data: 0 }],
    ['1.12.2', 'water[level=3]', 0, { block: 'water', data: 3, id: 9 }],
    ['1.8.8', 'water[level=3]', 0, { block: 'water', data: 3, id: 9 }],
  ])('in %s, written %s with data %d, goes to the server as %j', (version, block, data, built) => {
    const identity = { heading: 0, lag: { tps: 20, latencyMs: 0 } };
    const planned = { version, identity, scenario: on(version, box(block, data)), plugin: plainSetup('none') };
    expect(new Layout().place(planned).plan.blocks[0]).toMatchObject(built);
  });

  test.each([
    ['1.12.2', 'blue_ice', 0, 'Unknown block "blue_ice"'],
    ['1.21.4', 'water[depth=3]', 0, 'water has no state "depth" in Minecraft 1.21.4. Its states are level.'],
    ['1.21.4', 'oak_slab[type=middle]', 0, 'Use one of top, bottom, double.'],
    ['1.21.4', 'water[level=1,level=2]', 0, 'given twice'],
    ['1.21.4', 'water[level=1]', 2, 'both states and data'],
    ['1.21.4', 'stone', 2, 'Blocks have no data values in Minecraft 1.21.4'],
  ])('in %s, written %s with data %d, is refused', (version, block, data, message) => {
    expect(() => on(version, box(block, data))).toThrow(message);
  });

  test('of a scenario for another version is not checked, and its other mistakes are', () => {
    expect(on('1.8.8', { minecraft: '>=1.13', ...box('blue_ice') }).minecraft).toBe('>=1.13');
    expect(() => on('1.8.8', { minecraft: '>=1.13', lag: { tps: 0 } })).toThrow('tps');
  });
});

test.each([
  ['1.21.4', 'raft', 'bamboo_raft'],
  ['1.21.4', 'Chest Boat', 'oak_chest_boat'],
  ['1.21.4', 'minecraft:cherry_boat', 'cherry_boat'],
  ['1.12.2', 'oak_boat', 'boat'],
])('in %s the boat %s is the item %s', (version, boat, item) => {
  expect(on(version, { start: { boat } }).start.boat).toBe(item);
});

test.each([
  ['1.12.2', { start: { boat: 'raft' } }, 'Minecraft 1.12.2 has no boat "raft"'],
  ['1.21.4', { minecraft: 'modern' }, 'Expected a range of versions'],
  ['1.21.4', { minecraft: 1.2 }, 'write "1.20"'],
  ['1.21.4', { minecraft: '>=1.9', expect: { when: { minecraft: 1.8 }, atMost: { jumps: 0 } } }, 'never for 1.8'],
  ['1.21.4', { ride: { hold: { keys: 'crawl', for: '1s' } } }, 'Unknown key "crawl"'],
  ['1.8.8', { handOffs: { careless: 'seated' } }, "can't teleport a ridden boat"],
])('in %s, %j is refused', (version, keys, message) => {
  expect(() => on(version, keys)).toThrow(message);
});

test('a run leaves out the scenarios for other versions, and refuses to be left with none', async () => {
  const scenarios = [
    { name: 'old', minecraft: 1.8, ride },
    { name: 'new', minecraft: '1.9+', ride },
  ];
  const options = { server: 'embedded', plugins: ['none'], tps: [20] };
  const { rides, leftOut } = await planRun({ ...options, scenarios });
  expect([rides.map(({ scenario }) => scenario.name), leftOut]).toEqual([['old'], ['new']]);
  await expect(planRun({ ...options, scenarios: scenarios.slice(1) })).rejects.toThrow(
    'the server is Minecraft 1.8.8, and these scenarios are for >=1.9',
  );
});

test.each(['1.9.4', '1.12.2', '1.21.4', NEWEST_VERSION])('the shipped scenarios load on %s', async (version) => {
  const scenarios = await loadScenarios(['builtin'], { cwd: '.', pluginNames: [], era: eraOf(version) });
  expect(scenarios.map(({ name }) => name)).toContain('ice-circuit');
});

test.each([
  ['99.1', 'the newest that the installed Mineflayer knows'],
  ['1.7.10', "can't ride Minecraft 1.7.10"],
  ['24w14a', "can't ride"],
  ['1.12.9', 'There is no Minecraft 1.12.9'],
  ['1.14.2', 'Use 1.14.4.'],
])('Minecraft %s is refused', (version, message) => {
  expect(() => eraOf(version)).toThrow(message);
});

test.each([
  ['1.9.3', '1.9.4'],
  ['1.19.1', '1.19.2'],
  ['1.21.2', '1.21.3'],
  ['1.21.4', '1.21.4'],
  ['1.21.7', '1.21.8'],
])('Minecraft %s is ridden with the protocol of %s', (version, dataVersion) => {
  expect(eraOf(version)).toMatchObject({ version, dataVersion });
});
