import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { loadProject } from '../../harness/scenario/project.js';
import { scratchFolder } from '../helpers.js';
import { loadOne, RIDE } from './helpers.js';

const SCENARIO = `name: régate
course:
  viewDistance: 4
  blocks:
    - { block: stone, from: [-22, 10], to: [-20, 55] }
rider: { op: true }
ride:
  - forward: 90s
  - dismount
lag:
  - { tps: 10 }
expect:
  - when: { plugin: [catch-up] }
    atMost: { maxDivergence: 1.5 }
`;
const PROJECT = `server: embedded
tps: [20, 10]
repeatEach: 3
plugins:
  régate:
    mode: classic
    with: [libs/A.jar]
    settings: { teleport-distance-threshold: 12, teleport-upon-exit: false }
`;

const SAVED_AS = [
  ['with a byte-order mark', (text) => `\uFEFF${text}`],
  ['with CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['with CR', (text) => text.replaceAll('\n', '\r')],
  ['as UTF-16LE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['as UTF-16BE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['as Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ['as JSON with tabs', (text) => JSON.stringify({ $schema: 'x.json', ...parse(text) }, null, '\t')],
  ['with no-break spaces', (text) => text.replaceAll(' ', '\u00A0')],
  ['between document markers', (text) => `---\n${text}---\n`],
  ['with keys in capitals', (text) => text.replace(/(?<=\s|^)[a-z-]+:/gi, (key) => key.toUpperCase())],
  ['with keys in snake case', (text) => text.replace(/[a-z]+[A-Z]\w+:/g, (key) => key.replace(/[A-Z]/, '_$&'))],
  ['with quoted numbers', (text) => text.replace(/(?<=[ [])-?[\d.]+(?=[\s,\]])/g, '"$&"')],
  ['with yes and no', (text) => text.replace('true', 'Yes').replace('false', 'no')],
  ['with one item for a list', (text) => text.replace(/\[([a-z][^,\]]*)\]/g, '$1').replace('  - { tps', '  { tps')],
];

test.each(SAVED_AS)('a scenario saved %s is read like the clean one', async (_, save) => {
  expect(save(SCENARIO)).not.toEqual(SCENARIO);
  expect(await loadOne(save(SCENARIO))).toStrictEqual(await loadOne(SCENARIO));
});

test.each(SAVED_AS)('a project file saved %s is read like the clean one', async (_, save) => {
  const load = async (contents) => {
    const cwd = scratchFolder({ 'wakeline.yaml': contents });
    return JSON.parse(JSON.stringify(await loadProject(cwd), (_, value) => value.replace?.(cwd, '') ?? value));
  };
  expect(save(PROJECT)).not.toEqual(PROJECT);
  expect(await load(save(PROJECT))).toStrictEqual(await load(PROJECT));
});

test.each([
  ['stone', 'minecraft:stone'],
  ['stone', 'Minecraft:STONE'],
  ['90s', '90 seconds'],
  ['90s', '1800 ticks'],
  ['90s', '1m30s'],
  ['-22', '\u221222'],
  ['from: [-22, 10], to: [-20, 55]', 'from: [-20, 10], to: [-22, 55]'],
  ['from: [-22, 10], to: [-20, 55]', 'from: [-20, 1, 55], to: [-22, -4, 10]'],
  ['- dismount', '- Dismount'],
  ['- dismount', '- dismount:'],
  ['- dismount', '- dismount: true'],
  ['{ tps: 10 }', '{ <<: { tps: 10 } }'],
  ['régate', 'régate'.normalize('NFD')],
  ['rider:', 'setup:\nstart:\nrider:'],
])('%j may be typed as %j', async (clean, typed) => {
  expect(SCENARIO).toContain(clean);
  expect(await loadOne(SCENARIO.replace(clean, typed))).toStrictEqual(await loadOne(SCENARIO));
});

test.each(['1.10', 'no', '007', 'wall: "A" & <b>, 100%'])('the name %j is kept as typed', async (name) => {
  const typed = name.includes(':') ? JSON.stringify(name) : name;
  expect((await loadOne(`name: ${typed}\n${RIDE}`)).name).toBe(name);
});

test('an alias repeats a step', async () => {
  const { ride } = await loadOne('ride: [&leg { forward: 2s }, { face: 90 }, *leg]');
  expect(ride[2]).toStrictEqual({ kind: 'forward', ms: 2000 });
});
