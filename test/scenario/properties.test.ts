import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { loadScenarios, parseScenario } from '../../harness/scenario/load.js';
import { loadProject } from '../../harness/scenario/project.js';
import { UsageError } from '../../harness/support/errors.js';
import { scratchFolder } from '../helpers.js';

const SEEDED = { seed: 20, numRuns: 100 };
const CONTEXT = { cwd: '.', pluginNames: [] };

const record = (model, requiredKeys) => fc.record(model, { requiredKeys, noNullPrototype: true });
const some = (item) => fc.array(item, { minLength: 1, maxLength: 3 });
const time = fc.integer({ min: 1, max: 9000 }).map((ms) => `${ms}ms`);
const spot = fc.tuple(fc.integer({ min: 5, max: 200 }), fc.integer({ min: -200, max: 200 }));
const step = fc.oneof(
  record({ forward: time }),
  record({ goto: spot }),
  record({ turn: fc.integer({ min: -720, max: 720 }) }),
  record({ teleport: record({ to: spot, world: fc.constant('other') }) }),
  fc.constant('reconnect'),
);
const scenario = record(
  {
    name: fc.stringMatching(/^[!-.0-~]{1,12}$/),
    course: record({ blocks: some(record({ block: fc.constantFrom('stone', 'ice'), from: spot, to: spot })) }),
    ride: some(step),
    lag: record(
      {
        tps: fc.double({ min: 0.5, max: 20, noNaN: true }),
        latency: time,
        freezes: some(record({ at: time, for: time })),
      },
      [],
    ),
    expect: some(record({ atMost: record({ maxDivergence: fc.nat() }) })),
  },
  ['name', 'ride'],
);

function loaderIn(cwd) {
  return async (contents) => {
    writeFileSync(join(cwd, 'a.yaml'), contents);
    const [{ file: _, ...loaded }] = await loadScenarios(['a.yaml'], { cwd, pluginNames: [] });
    return loaded;
  };
}

function retype(value) {
  if (typeof value === 'number') return String(value);
  if (Array.isArray(value)) return value.length === 1 ? retype(value[0]) : value.map(retype);
  if (typeof value !== 'object') return value;
  return Object.fromEntries(
    Object.entries(value)
      .map(([key, each]) => [key.toUpperCase(), retype(each)])
      .reverse(),
  );
}

test('a scenario means the same in code, in YAML, in JSON and loosely typed, and is plain JSON', async () => {
  const load = loaderIn(scratchFolder());
  await fc.assert(
    fc.asyncProperty(scenario, async (input) => {
      const expected = JSON.parse(JSON.stringify(parseScenario(input, CONTEXT)));
      for (const text of [stringify(input), JSON.stringify(input), stringify(retype(input))]) {
        expect(await load(text)).toStrictEqual(expected);
      }
    }),
    SEEDED,
  );
});

test('any value in any place is either read or refused with a UsageError', () => {
  const places = (value) =>
    typeof value === 'object' ? Object.keys(value).flatMap((key) => [[value, key], ...places(value[key])]) : [];
  fc.assert(
    fc.property(scenario, fc.nat(), fc.anything({ maxDepth: 2 }), (valid, pick, junk) => {
      const input = structuredClone(valid);
      const all = places(input);
      const [parent, key] = all[pick % all.length];
      parent[key] = junk;
      let parsed: unknown;
      try {
        parsed = parseScenario(input, CONTEXT);
      } catch (error) {
        expect(error).toBeInstanceOf(UsageError);
        return;
      }
      expect(JSON.parse(JSON.stringify(parsed))).toStrictEqual(parsed);
    }),
    { ...SEEDED, numRuns: 400 },
  );
});

test('a damaged file is either read or refused by name and line', async () => {
  const cwd = scratchFolder();
  const load = loaderIn(cwd);
  const damage = fc.string({ unit: fc.constantFrom(...'[]{}:,-&*!|>#"\'\n\t 0a%?<'), maxLength: 4 });
  const project = 'tps: [20, 10]\nplugin: dev\nplugins:\n  dev: { mode: classic, settings: { region-size: 64 } }\n';
  await fc.assert(
    fc.asyncProperty(scenario, fc.nat(), fc.nat(5), damage, async (input, at, cut, inserted) => {
      const spoil = (text) => text.slice(0, at % text.length) + inserted + text.slice((at % text.length) + cut);
      writeFileSync(join(cwd, 'wakeline.yaml'), spoil(project));
      for (const { reason } of await Promise.allSettled([load(spoil(stringify(input))), loadProject(cwd)])) {
        if (reason) expect(String(reason)).toMatch(/^UsageError: (\d+ mistakes:)?((\n {2})?\w+\.yaml:\d+: .+)+$/);
      }
    }),
    { ...SEEDED, numRuns: 300 },
  );
});
