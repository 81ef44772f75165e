import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatDuration } from '../../harness/input/duration.js';
import * as limits from '../../harness/model/limits.js';
import { jsonSchemas } from '../../harness/scenario/json-schemas.js';
import { loadScenarios } from '../../harness/scenario/load.js';
import { loadProject } from '../../harness/scenario/project.js';
import { scratchFolder } from '../helpers.js';
import { loadOne, refusal } from './helpers.js';
import { schemOf } from './schem.js';

const read = (page) => readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), 'utf8').replaceAll('\r', '');
const PAGES = {
  scenario: ['scenarios', 'signals', 'hunting', 'lag-files', 'code', 'on-foot', 'racing', 'restarts']
    .map(read)
    .join(''),
  project: read('project-file'),
};
const examples = (page) => [...page.matchAll(/```yaml\n([^`]+)```/g)].map(([, text], index) => [index + 1, text]);
const MENTIONED = {
  'ride-ticks.txt': '50',
  'tracks/ring.schem': schemOf([1, 1, 1], () => 'ice'),
  'menu.ts': '',
  'laps.ts': '',
  'latest.log': "Can't keep up! Running 2400ms or 48 ticks behind",
  'maps/spawn/level.dat': '',
  'files/spigot.yml': '',
  'test/spigot.yml': '',
  'test/eager.yml': '',
};

test.each(examples(PAGES.scenario))('example %d of scenarios.md loads', async (_, text) => {
  expect((await loadOne(text, MENTIONED)).ride).not.toHaveLength(0);
});

test.each(examples(PAGES.project))('example %d of project-file.md loads', async (_, text) => {
  expect(await loadProject(scratchFolder({ ...MENTIONED, 'wakeline.yaml': text }))).toHaveProperty('file');
});

test('the list of mistakes in scenarios.md is what is printed', async () => {
  const cwd = scratchFolder({ 'scenarios/a.yaml': 'ride:\n  - forward: 11\nexpect:\n  - atMost: { jumsp: 0 }\n' });
  expect(PAGES.scenario).toContain(await refusal(loadScenarios([], { cwd, pluginNames: [] })));
});

test.each(['scenario', 'project'])('every key of a %s file is on its page', (kind) => {
  const keys = [];
  JSON.stringify(jsonSchemas()[kind], (key, value) => {
    if (key === 'properties') keys.push(...Object.keys(value).filter((name) => name !== '$schema'));
    // Metrics and EvenKeel's settings have pages of their own, and the steps of a set-up's prepare are a scenario's.
    return ['atMost', 'atLeast', 'settings', ...(kind === 'project' ? ['ride', 'definitions'] : [])].includes(key)
      ? undefined
      : value;
  });
  expect(keys.filter((key) => !new RegExp(`[\`.]${key}\``).test(PAGES[kind]))).toEqual([]);
});

test.each(Object.entries(limits))('scenarios.md states %s', (name, value) => {
  const spelt = name.endsWith('_MS') ? formatDuration(value) : value.toLocaleString('en-US');
  const words = PAGES.scenario.split('## Limits')[1].split(/[,;]?\s/);
  expect(words).toContain(name.endsWith('_BYTES') ? String(value / 2 ** 20) : spelt);
});
