import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { resolvePlugins } from '../../harness/scenario/plugins.js';
import { loadProject } from '../../harness/scenario/project.js';
import { scratchFolder } from '../helpers.js';
import { PLUGIN_JAR, refusal } from './helpers.js';

const JARS = {
  'target/MyBoats-1.5.jar': PLUGIN_JAR,
  'target/MyBoats-1.5-sources.jar': PLUGIN_JAR,
  'target/MyBoats-1.5-javadoc.jar': PLUGIN_JAR,
  'target/original-MyBoats-1.5.jar': PLUGIN_JAR,
  'libs/MyBoats-1.5.jar': PLUGIN_JAR,
  'libs/Lib (2).jar': PLUGIN_JAR,
  'none.jar': PLUGIN_JAR,
  'server.jar': zipSync({ 'META-INF/MANIFEST.MF': strToU8('') }),
  'page.jar': '<html>Not found</html>',
};
const PROJECT = 'plugins:\n  dev: { jar: target/*.jar, with: libs/Lib (*).jar }\n  wide: { mode: classic }\n';

async function resolve(choices, project = '', cwd = scratchFolder({ ...JARS, 'wakeline.yaml': project })) {
  return resolvePlugins(choices, await loadProject(cwd), cwd);
}

test.each([
  [undefined, '', ['none', 'classic', 'resync', 'catch-up']],
  [undefined, PROJECT, ['none', 'dev', 'wide']],
  [undefined, `${PROJECT}plugin: wide`, ['wide']],
  [
    [' Catch-Up', 'libs/Lib (2).jar', 'target/My*.jar'],
    `${PROJECT}plugin: wide`,
    ['catch-up', 'Lib (2)', 'MyBoats-1.5'],
  ],
])('the choice %j with the project %j gives %j', async (choices, project, names) => {
  expect((await resolve(choices, project)).map(({ name }) => name)).toEqual(names);
});

test("a mode's name gives EvenKeel in that mode, and none gives no plugin", async () => {
  const [none, resync] = await resolve(['none', 'resync']);
  expect([none.mode, none.jar, resync.mode]).toEqual([undefined, undefined, 'resync']);
});

test("a star finds the one jar among a build's by-products", async () => {
  const cwd = scratchFolder({ ...JARS, 'wakeline.yaml': PROJECT });
  const [dev] = await resolve(['dev'], PROJECT, cwd);
  expect([dev.jar, dev.with]).toEqual([join(cwd, 'target/MyBoats-1.5.jar'), [join(cwd, 'libs/Lib (2).jar')]]);
});

test('a jar that is not built yet matters only when its set-up is chosen', async () => {
  const project = 'plugins:\n  dev:\n    jar: build/*.jar\n';
  expect(await resolve(['none'], project)).toHaveLength(1);
  expect(await refusal(resolve(['dev'], project))).toMatch(/^wakeline.yaml:3: plugins.dev.jar: There is no jar at/);
});

test.each([
  [[], '--plugin is empty'],
  [['clasic'], 'Unknown plugin "clasic". Did you mean classic?'],
  [['gone.jar'], 'There is no jar at gone.jar'],
  [['libs/*.jar'], 'matches 2 jars: libs/Lib (2).jar, libs/MyBoats-1.5.jar'],
  [['server.jar'], 'holds no plugin.yml'],
  [['page.jar'], 'is not a jar'],
  [['libs/'], 'is a folder'],
  [['none', 'NONE'], 'Two plugins are named none'],
  [['libs/MyBoats-1.5.jar', 'target/MyBoats-1.5.jar'], 'Two plugins are named MyBoats-1.5'],
  [['none.jar'], 'would pass for the built-in none'],
])('the choice %j is refused', async (choices, cause) => {
  expect(await refusal(resolve(choices))).toContain(cause);
});
