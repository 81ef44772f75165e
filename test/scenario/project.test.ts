import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonSchemas } from '../../harness/scenario/json-schemas.js';
import { loadProject } from '../../harness/scenario/project.js';
import { packageRoot } from '../../harness/support/paths.js';
import { scratchFolder } from '../helpers.js';
import { refusal } from './helpers.js';

const NOTHING = { settings: {}, with: [], files: {}, serverFiles: {}, setup: [], isolate: false };

test('with no project file there are no defaults', async () => {
  expect(await loadProject(scratchFolder())).toStrictEqual({ plugins: [] });
});

test.each(['wakeline.yaml', 'wakeline.yml', 'wakeline.json'])('an empty %s sets nothing', async (name) => {
  const cwd = scratchFolder({ [name]: '' });
  expect(await loadProject(cwd)).toStrictEqual({ file: join(cwd, name), plugins: [] });
});

test('every key is read, with paths made absolute and jars not yet looked for', async () => {
  const cwd = scratchFolder({
    'test/eager.yml': '',
    'wakeline.yaml': `server: spigot-1.8.8.jar
acceptEula: false
java: tools/jdk8
plugin: None, dev, libs/Other.jar
tps: 20,10
latency: [0, 200ms]
seed: 7
repeatEach: 2
workers: 3
output: out
baseline: old
against: Release
plugins:
  release: libs/MyBoats-1.4.jar
  dev:
    jar: target/MyBoats-*.jar
    with: libs/ProtocolLib.jar
    files: { MyBoats/config.yml: test/eager.yml }
    setup: /boats reload
    teleport: boats tp {rider} {x} {y} {z}
    isolate: true
  wide: { mode: classic, settings: { teleport-distance-threshold: 12 } }
`,
  });
  expect(await loadProject(cwd)).toStrictEqual({
    file: join(cwd, 'wakeline.yaml'),
    server: join(cwd, 'spigot-1.8.8.jar'),
    acceptEula: false,
    java: join(cwd, 'tools/jdk8'),
    plugin: ['none', 'dev', join(cwd, 'libs/Other.jar')],
    tps: [20, 10],
    latencyMs: [0, 200],
    seed: 7,
    repeatEach: 2,
    workers: 3,
    output: join(cwd, 'out'),
    baseline: join(cwd, 'old'),
    against: 'release',
    plugins: [
      { ...NOTHING, name: 'release', jar: join(cwd, 'libs/MyBoats-1.4.jar') },
      {
        ...NOTHING,
        name: 'dev',
        jar: join(cwd, 'target/MyBoats-*.jar'),
        with: [join(cwd, 'libs/ProtocolLib.jar')],
        files: { 'MyBoats/config.yml': join(cwd, 'test/eager.yml') },
        setup: ['boats reload'],
        teleport: 'boats tp {rider} {x} {y} {z}',
        isolate: true,
      },
      { ...NOTHING, name: 'wide', mode: 'classic', settings: { 'teleport-distance-threshold': 12 } },
    ],
  });
});

test.each([
  ['sever: docker', 'Did you mean server?'],
  ['server: embeded', 'Did you mean embedded?'],
  ['tps: [10, 0]', 'Expected a number from 0.5 to 20'],
  ['tps: [10, 10]', 'This repeats an earlier item'],
  ['tps: 7,5', 'could be one number or two'],
  ['latency: 200', '200 has no unit'],
  ['workers: 0', 'Expected a whole number from 1'],
  ['plugin: [none, clasic]', 'Did you mean classic?'],
  ['against: resink', 'Did you mean resync?'],
  ['plugins: [a.jar]', 'Expected "name: value" pairs'],
  ['plugins: { none: a.jar }', 'none is a built-in plugin'],
  ['plugins: { a/b: a.jar }', 'as a path or a list'],
  ['plugins: { a: {} }', 'This set-up is empty'],
  ['plugins: { a: { jar: target } }', 'Expected the path of a .jar'],
  ['plugins: { a: { jar: a.jar, mode: classic } }', 'either a jar or a mode'],
  ['plugins: { a: { jar: a.jar, settings: { nanoseconds: true } } }', "settings are EvenKeel's"],
  [
    'plugins: { a: { mode: classic, settings: { region-sise: 1 } } }',
    'Unknown setting "region-sise". Did you mean region-size?',
  ],
  ['plugins: { a: { mode: classic, settings: { region-size: 8 } } }', 'from 16 up, or 0'],
  ['plugins: { a: { mode: classic, settings: { teleport-distance-threshold: 0 } } }', 'a number above 0'],
  ['plugins: { a: { jar: a.jar, files: { ../x.yml: wakeline.yaml } } }', 'is not a file inside plugins/'],
  ['plugins: { a: { jar: a.jar, files: { x.yml: gone.yml } } }', 'There is no file'],
  ['plugins: { a: { jar: a.jar, reach: db.example.org } }', 'with its port, such as localhost:3306'],
  ['plugins: { a: { jar: a.jar, env: KEY=secret } }', "Expected only a variable's name"],
  ['plugins: { a: { jar: a.jar, env: WAKELINE_SECRET } }', 'begin with WAKELINE_ are taken'],
  ['plugins: { a: { jar: a.jar, prepare: {} } }', 'This prepares nothing'],
  ['plugins: { a: { jar: a.jar, setup: "a\\rb" } }', 'Expected one line'],
])('%j is one mistake, on its line', async (line, cause) => {
  const message = await refusal(loadProject(scratchFolder({ 'wakeline.yaml': `seed: 1\n${line}\n` })));
  expect(message).toMatch(/^wakeline\.yaml:2: /);
  expect(message).toContain(cause);
});

test('all mistakes are listed at once, and a faulty set-up is not also called unknown', async () => {
  const cwd = scratchFolder({ 'wakeline.yaml': 'plugin: [dev, x]\nseed: one\nplugins:\n  dev:\n    jra: a.jar\n' });
  expect((await refusal(loadProject(cwd))).match(/(?<=yaml:)\d+/g)).toEqual(['1', '2', '5']);
});

test('two project files are refused', async () => {
  const cwd = scratchFolder({ 'wakeline.yaml': '', 'wakeline.yml': '' });
  expect(await refusal(loadProject(cwd))).toContain('Keep one project file');
});

test("the settings are those of EvenKeel's own source", () => {
  const source = readFileSync(
    join(packageRoot, 'plugin/evenkeel/core/src/main/java/dev/wakeline/evenkeel/settings/Setting.java'),
    'utf8',
  );
  const names = [...source.matchAll(/Setting<\w+> \w+ = \w+\(\s*"([\w-]+)"/g)].map(([, name]) => name);
  const [, setup] = jsonSchemas().project.properties.plugins.additionalProperties.anyOf;
  expect(['mode', ...Object.keys(setup.properties.settings.properties)].sort()).toEqual(names.sort());
});
