// examples/real-plugins: the scenarios that found bugs in public plugins.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { eraOf } from '../../harness/eras/index.js';
import { loadScenarios } from '../../harness/scenario/load.js';
import { loadProject } from '../../harness/scenario/project.js';
import { packageRoot } from '../../harness/support/paths.js';

const cwd = join(packageRoot, 'examples', 'real-plugins');
const read = (...path) => readFileSync(join(...path), 'utf8');

test('the scenarios for public plugins load, name no fault, and are in the manual', async () => {
  const page = read(packageRoot, 'docs', 'real-bugs.md');
  expect(await loadProject(cwd)).toHaveProperty('file');
  const pluginNames = ['GriefPrevention', 'LuckPerms', 'TimingSystem'];
  const scenarios = await loadScenarios([], { cwd, pluginNames, era: eraOf('1.21.4') });
  expect(scenarios.map(({ name }) => name)).toEqual(['ignore', 'permission', 'sprint']);
  for (const { name } of scenarios) {
    expect(read(cwd, 'scenarios', `${name}.yaml`)).not.toMatch(/^(lag|hunt):/m);
    expect(page).toContain(`\`${name}.yaml\``);
  }
  expect(page).toContain(read(cwd, 'scenarios', 'ignore.yaml'));
});

test("the README's hunt is the one in the manual", () => {
  const [, command, output] = /```sh\n(npx wakeline hunt ignore[^`]+)```\s+```text\n([^`]+)```/.exec(
    read(packageRoot, 'README.md'),
  );
  for (const line of `${command}${output}`.trim().split('\n'))
    expect(read(packageRoot, 'docs', 'real-bugs.md')).toContain(line);
});
