import { join } from 'node:path';
import { expect, test } from 'vitest';
import { planHunt } from '../../harness/hunt/options.js';
import { planRun } from '../../harness/run/plan/plan.js';
import { ride } from '../analysis/made-up-ride.js';
import { file, scratchFolder, wakeline } from '../helpers.js';
import { SERVER_ENTRIES, zip } from '../servers/real/helpers.js';

const JAR = 'BoatRace-1.4.2.jar';
const limit = { atMost: { jumps: 0 } };

function options(scenario, plugins = [JAR]) {
  const cwd = scratchFolder({
    [JAR]: zip({ 'plugin.yml': 'name: BoatRace' }),
    'other.jar': zip({ 'plugin.yml': 'name: Regatta' }),
    'server.jar': zip(SERVER_ENTRIES),
    'wakeline.yaml': 'plugins: { old: { jar: other.jar }, unbuilt: { jar: target/*.jar } }',
  });
  const scenarios = [{ name: 'a', ride: { forward: '1s' }, lag: { tps: 20 }, ...scenario }];
  return { cwd, server: 'server.jar', plugins, scenarios };
}

test('a jar goes by the name in its plugin.yml: in a when, in plugins and in a hunt', async () => {
  const expectations = [{ when: { plugin: 'BoatRace' }, atMost: { maxDivergence: 1 } }];
  expect(ride({ expectations, header: { plugin: 'BoatRace-1.4.2', declaredName: 'BoatRace' } }).status).toBe('failed');

  const both = ['none', JAR];
  const { rides } = await planRun(options({ plugins: 'boatrace' }, both));
  expect(rides.map(({ identity }) => identity.id)).toEqual(['a/BoatRace-1.4.2/20tps']);
  const { targets } = await planHunt(options({ expect: expectations }, both));
  expect(targets.map(({ plugin }) => plugin.name)).toEqual(['BoatRace-1.4.2']);
  expect((await planRun(options({ plugins: 'BoatRace-1.4.2', expect: expectations }))).unapplied).toEqual([]);
  await expect(planRun(options({ plugins: 'old', expect: expectations }))).rejects.toThrow('never rides with BoatRace');
});

test.each([
  [{ plugin: 'Kayaks' }, '{ plugin: Kayaks }'],
  [{ plugin: ['old', 'Kayaks'] }, '{ plugin: [old, Kayaks] }'],
  [{ plugin: 'BoatRace', tps: [10, 5], latency: '200ms' }, '{ plugin: BoatRace, tps: [10, 5], latency: 200ms }'],
  [{ server: 'docker' }, '{ server: docker }'],
  [{ minecraft: '1.214' }, '{ minecraft: 1.214 }'],
  [{ plugin: ['none', 'catch-up', 'old', 'Regatta', 'unbuilt'] }, undefined],
  [{ minecraft: '>=1.9' }, undefined],
  [{ plugin: 'BoatRace', tps: 20 }, undefined],
])('an expectation for %j is listed as %s', async (when, text) => {
  const { unapplied } = await planRun(options({ expect: { when, ...limit } }));
  expect(unapplied).toEqual(text ? [{ scenario: 'a', when: text }] : []);
});

test('a hunt lists only what none of its lags could meet', async () => {
  const whens = [{ tps: 10 }, { tps: 2 }];
  const { unapplied } = await planHunt(options({ expect: whens.map((when) => ({ when, ...limit })) }));
  expect(unapplied).toEqual([{ scenario: 'a', when: '{ tps: 2 }' }]);
});

test("a run prints them, also of a scenario with no ride, and report goes by today's expectations", async () => {
  const scenario = (plugin) => `ride: { forward: 1s }\nexpect: { when: { plugin: ${plugin} }, atMost: { jumps: 0 } }`;
  const cwd = scratchFolder({
    'scenarios/a.yaml': scenario('Kayaks'),
    'scenarios/b.yaml': 'plugins: Canoes\nride: { forward: 1s }\nexpect: { atMost: { jumps: 0 } }',
  });
  const { stdout } = await wakeline(['run', '--plugin', 'none', '--tps', '20', '--output', 'out'], { cwd });
  expect(stdout).toContain('applied to no ride\n  a: when { plugin: Kayaks }\n  b: when { plugin: Canoes }\n');
  file(cwd, 'scenarios/a.yaml', scenario('none'));
  const again = await wakeline(['report', join(cwd, 'out'), '--scenarios'], { cwd });
  expect(again.stdout).toContain('applied to no ride\n  b: when { plugin: Canoes }\n');
});
