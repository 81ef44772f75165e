// examples/race: its tests find the bug, and pass with its fix.
import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { eraOf } from '../../harness/eras/index.js';
import { readResults } from '../../harness/index.js';
import { loadScenarios } from '../../harness/scenario/load.js';
import { packageRoot } from '../../harness/support/paths.js';
import { scratchFolder, wakeline } from '../helpers.js';
import { buildFor, onEveryRealServer } from './real.js';

function copyOfExample() {
  const cwd = scratchFolder();
  cpSync(join(packageRoot, 'examples', 'race'), cwd, { recursive: true });
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(packageRoot, join(cwd, 'node_modules', 'wakeline'), 'junction');
  return cwd;
}

const applyFix = (cwd) => execa('git', ['apply', 'fix.patch'], { cwd });

test("the example's scenarios load, its fix applies, and the manual shows them as they are", async () => {
  const cwd = copyOfExample();
  const page = readFileSync(join(packageRoot, 'docs', 'your-plugin.md'), 'utf8');
  for (const name of ['wakeline.yaml', 'scenarios/fair-start.yaml', 'scenarios/record.scenario.ts']) {
    expect(page).toContain(readFileSync(join(cwd, name), 'utf8'));
  }
  expect(await loadScenarios([], { cwd, pluginNames: ['race'], era: eraOf('26.1.2') })).toHaveLength(5);
  expect(readFileSync(join(cwd, 'fix.patch'), 'utf8')).toContain(/```diff\n([^`]+)```/.exec(page)[1]);
  await applyFix(cwd);
});

onEveryRealServer(({ server, clock }) => {
  async function rideAll(cwd) {
    const { jar } = await buildFor(server, 'Race.jar', join(cwd, 'src', 'main'));
    cpSync(jar, join(cwd, 'target', 'Race.jar'));
    const options = ['--server', server, '--clock', clock, '--accept-eula', '--workers', '1'];
    const { exitCode, all } = await wakeline(['run', ...options], { cwd, all: true });
    expect(exitCode, all).toBeLessThan(2);
    const { rides } = await readResults(join(cwd, 'reports', 'latest'));
    return { exitCode, all, rides };
  }

  test('the race fails those who wait for "Go!", but only under lag', async () => {
    const { exitCode, all, rides } = await rideAll(copyOfExample());
    expect(exitCode, all).toBe(1);
    for (const { scenario, lag, status, reason } of rides) {
      const meetsBug = ['fair-start', 'menu'].includes(scenario) && (lag.tps < 20 || lag.freezes !== undefined);
      expect(status, all).toBe(meetsBug ? 'failed' : 'passed');
      if (meetsBug) expect(reason).toContain('False start! You are out.');
    }
  });

  test('with its fix, the race passes every test', async () => {
    const cwd = copyOfExample();
    await applyFix(cwd);
    const { all, rides } = await rideAll(cwd);
    expect(new Set(rides.map(({ status }) => status)), all).toEqual(new Set(['passed']));
  });
});
