// Signals as people type them.
import { expect, test } from 'vitest';
import { eraOf } from '../../harness/eras/index.js';
import { parseScenario } from '../../harness/scenario/load.js';
import { compilePattern } from '../../harness/signals/pattern.js';
import { loadOne, RIDE, refusal } from '../scenario/helpers.js';

const sees = async (text) => (await loadOne(`${RIDE}expect:\n  - sees: ${text}\n`)).expect[0].sees;

test.each([
  ['{ chat: Finished }', { kind: 'chat', pattern: 'Finished', times: [1, null] }],
  ['{ Action-Bar: "§6Lap 1 ", times: "2" }', { kind: 'actionBar', pattern: 'Lap 1 ', times: [2, 2] }],
  ['{ title: 3, times: [0, 2] }', { kind: 'title', pattern: '3', times: [0, 2] }],
  ['{ title: 1.50 }', { pattern: '1.50' }],
  ['{ sidebar: 007 }', { pattern: '007' }],
  ['{ chat: True }', { pattern: 'True' }],
  ['{ event: VehicleExitEvent, cancelled: yes }', { kind: 'event', cancelled: true }],
  ['{ item: "minecraft:GOLD_INGOT", count: [2, 5] }', { kind: 'item', count: [2, 5] }],
  ['{ block: wool, data: 14, at: [1, -1, 3] }', { kind: 'block', at: [1, -1, 3], data: 14 }],
])('%s is read', async (text, query) => {
  expect(await sees(text)).toMatchObject([query]);
});

test.each([
  ['{ times: 1 }', 'This names nothing to look for'],
  ['{ chat: a, log: b }', 'chat and log are two signals'],
  ['{ caht: a }', 'Did you mean chat?'],
  ['{ chat: "" }', 'chat'],
  ['{ chat: "§a" }', 'without them this is empty'],
  ['{ chat: [Race] }', 'Put it in quotes'],
  ['{ chat: a, count: 2 }', 'count is for item, and not for chat'],
  ['{ chat: a, times: [3, 1] }', 'Swap them'],
  ['{ chat: a, rider: Sam }', 'No rider is called Sam'],
  ['{ chat: "/(a/" }', 'is not a regular expression that can be used'],
  ["{ chat: '/(a)\\1/' }", 'Lookahead and backreferences are not supported'],
  ['{ chat: "/(a{900}b){9}/" }', /too large|repeat/],
  [`{ chat: ${'a'.repeat(1001)} }`, 'the limit is 1,000'],
  ['{ bossBar: Lap }', 'Minecraft 1.8.8 has no bossBar'],
  ['{ item: gold_ingt }', 'Did you mean gold_ingot?'],
  ['{ block: stone }', 'needs its place'],
  ['{ block: blue_ice, at: [0, 0, 0] }', 'Minecraft 1.8.8 has no block "blue_ice"'],
  ['{ event: vehicle exit }', 'Expected the name of a class'],
])('mistake %# is named', async (text, message) => {
  expect(await refusal(sees(text))).toMatch(message);
});

test.each([
  ['ride: { until: { near: [0, 5], chat: a } }', 'near goes with no chat'],
  ['ride: { until: { chat: a, radius: 2 } }', 'radius is for near'],
  ['ride: { until: { within: 2s } }', 'serverTicks or near'],
  ['ride: { until: { chat: a, within: 2 } }', 'has no unit'],
  ['ride: { say: "§aHi" }', 'kicks a player'],
  [`ride: { say: ${'a'.repeat(101)} }`, 'Minecraft 1.8.8 takes 100'],
  [`${RIDE}rider: { name: A B }`, "A player's name has 3 to 16"],
  [`${RIDE}rider: { items: { item: boat, count: 37 } }`, 'These take 37 slots'],
])('mistake %# in a step or a rider is named', async (text, message) => {
  expect(await refusal(loadOne(text))).toContain(message);
});

test('a check for later versions does not stop a ride on 1.8', async () => {
  const { expect: all } = await loadOne(`${RIDE}expect: { when: { minecraft: ">=1.9" }, sees: { bossBar: Lap } }`);
  expect(all[0].sees).toHaveLength(1);
});

test('boat is the usual boat of each version', () => {
  const itemsOn = (version) =>
    parseScenario({ ride: 'use', rider: { items: 'boat' } }, { cwd: '.', pluginNames: [], era: eraOf(version) }).rider
      .items;
  expect(itemsOn('1.8.8')).toEqual([{ item: 'boat', id: 333, data: 0, count: 1 }]);
  expect(itemsOn('1.21.4')).toMatchObject([{ item: 'oak_boat', id: undefined }]);
});

test.each([
  ['Lap (1)', 'Your Lap (1) is over', true],
  ['lap', 'Lap', false],
  ['/race start', 'Type /race start', true],
  ['/^lap \\d+$/i', 'LAP 12', true],
  ['/^lap \\d+$/', 'LAP 12', false],
  ['/(?<!not )won/', 'You have not won', false],
  ['/\\p{L}{3}/u', 'Für', true],
  ['/a/b/', 'a/b', true],
])('%s on "%s" gives %s', (pattern, text, matches) => {
  expect(compilePattern(pattern)(text)).toBe(matches);
});

test('a pattern that would take a backtracking engine for ever comes back', () => {
  expect(compilePattern('/^(a+)+$/')(`${'a'.repeat(5000)}!`)).toBe(false);
});
