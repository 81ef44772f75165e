import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadScenarios } from '../../harness/scenario/load.js';
import { packageRoot } from '../../harness/support/paths.js';
import { scratchFolder } from '../helpers.js';
import { RIDE, refusal } from './helpers.js';

const FILES = {
  'scenarios/wall-hidden.yml': RIDE,
  'scenarios/wall.yaml': RIDE,
  'scenarios/Über see.JSON': '{ "ride": "dismount" }',
  'scenarios/deep/turn.yaml': RIDE,
  'scenarios/notes.txt': 'x',
  'scenarios/._wall.yaml': '\0',
  'scenarios/map/level.dat': '',
  'scenarios/map/stats/player.json': '{}',
  'other/sea-wall.yaml': RIDE,
  'other/shore.yaml': RIDE,
};
const namesFor = async (args, cwd = scratchFolder(FILES)) =>
  (await loadScenarios(args, { cwd, pluginNames: [] })).map(({ name }) => name);

test.each([
  [[], ['wall', 'wall-hidden', 'Über see', 'turn']],
  [
    ['other/shore.yaml', 'scenarios/deep'],
    ['shore', 'turn'],
  ],
  [
    ['other', 'other/shore.yaml'],
    ['sea-wall', 'shore'],
  ],
  [['other/s*e.yaml'], ['shore']],
  [
    ['turn', 'WALL'],
    ['wall', 'wall-hidden', 'turn'],
  ],
  [['wall', 'other'], ['sea-wall']],
  [['über'], ['Über see']],
])('the arguments %j choose %j', async (args, names) => {
  expect(await namesFor(args)).toEqual(names);
});

test.each([
  [['wall', 'trun'], /"trun" is no file or folder, and is in no scenario's name. Did you mean turn\?/],
  [['other/shore.yml'], /There is no file or folder other\/shore.yml. Did you mean shore.yaml\?/],
  [['wall.yaml'], /Did you mean scenarios\/wall.yaml\?/],
  [['scenarios/map'], /There is no .yaml, .yml, .json, .scenario.ts or .scenario.js file in/],
])('the arguments %j are refused', async (args, cause) => {
  expect(await refusal(namesFor(args))).toMatch(cause);
});

test('with no scenarios folder, the message suggests init and builtin', async () => {
  expect(await refusal(namesFor([], scratchFolder()))).toMatch(
    /no scenarios folder.*wakeline init.*wakeline run builtin/,
  );
});

test('builtin gives the shipped scenarios from any folder, and marks only them', async () => {
  const all = await loadScenarios(['builtin', 'mine.yaml'], {
    cwd: scratchFolder({ 'mine.yaml': RIDE }),
    pluginNames: [],
  });
  expect(all.pop()).not.toHaveProperty('builtin');
  expect(all.length).toBeGreaterThan(0);
  for (const { builtin, file } of all) expect([builtin, file.startsWith(packageRoot)]).toEqual([true, true]);
});

test("a server's or a plugin's config beside the scenarios is not taken for one", async () => {
  const cwd = scratchFolder({
    'scenarios/a.yaml': `${RIDE}serverFiles: { spigot.yml: files/spigot.yml }`,
    'scenarios/files/spigot.yml': 'settings: {}',
    'scenarios/eager.yml': 'threshold: 2',
    'wakeline.yaml': 'plugins: { dev: { jar: a.jar, files: { A/config.yml: scenarios/eager.yml } } }',
  });
  expect(await namesFor([], cwd)).toEqual(['a']);
});

test('a link that leads back to its own folder is followed once', async () => {
  const cwd = scratchFolder({ 'scenarios/a.yaml': RIDE });
  symlinkSync(join(cwd, 'scenarios'), join(cwd, 'scenarios', 'again'), 'junction');
  expect(await namesFor([], cwd)).toEqual(['a']);
});
