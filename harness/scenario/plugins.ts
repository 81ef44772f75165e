// Turns the words of `--plugin` into set-ups whose jars exist and are plugins.
import { basename } from 'node:path';
import { type Mistake, refuseMistakes, shortPath } from '../input/mistakes.js';
import { resolveTyped } from '../input/paths.js';
import { show, suggest } from '../input/words.js';
import { readYamlFile } from '../input/yaml-file.js';
import { pluginNameOf } from '../java/plugin-jar.js';
import type { PluginSetup } from '../model/index.js';
import { messageOf, UsageError } from '../support/errors.js';
import { withoutByProducts } from './by-products.js';
import { expandStars } from './glob.js';
import { BUILT_IN_PLUGINS, EVENKEEL_MODES, findPluginName, isJarPath, plainSetup } from './plugin-names.js';
import type { Project } from './project-types.js';

export async function resolvePlugins(
  choices: string[] | undefined,
  project: Project,
  cwd: string,
  defaults: readonly string[] = BUILT_IN_PLUGINS,
): Promise<PluginSetup[]> {
  const ownNames = project.plugins.map(({ name }) => name);
  const known = [...BUILT_IN_PLUGINS, ...ownNames];
  const chosen = choices ?? project.plugin ?? (ownNames.length > 0 ? ['none', ...ownNames] : defaults);
  if (chosen.length === 0) throw new UsageError(`--plugin is empty. ${suggest('', known)}`);

  const mistakes: Mistake[] = [];
  const setups: PluginSetup[] = [];
  const refuse = (message: string): void => void mistakes.push({ path: [], message });
  const findJar = (pattern: string, ...keys: (string | number)[]): Promise<string> =>
    findPluginJar(pattern, cwd).catch((error) => {
      const problem = { path: keys, message: messageOf(error) };
      mistakes.push(project.file && keys.length > 0 ? readYamlFile(project.file).locate(problem) : problem);
      return pattern;
    });

  for (const typed of chosen.map((each) => each.trim())) {
    const name = findPluginName(typed, known);
    const own = project.plugins.find((setup) => setup.name === name);
    if (own) {
      const jar = own.jar && (await findJar(own.jar, 'plugins', own.name, 'jar'));
      const others = await Promise.all(
        own.with.map((each, index) => findJar(each, 'plugins', own.name, 'with', index)),
      );
      setups.push({ ...own, ...(jar && { jar }), with: others });
    } else if (name) {
      const mode = EVENKEEL_MODES.find((each) => each === name);
      setups.push({ ...plainSetup(name), ...(mode && { mode }) });
    } else if (isJarPath(typed)) {
      const jar = await findJar(resolveTyped(cwd, typed));
      setups.push({ ...plainSetup(basename(jar).replace(/\.jar$/i, '')), jar });
    } else {
      refuse(`Unknown plugin ${show(typed)}. ${suggest(typed, known, `Use ${known.join(', ')} or a jar's path.`)}`);
    }
  }

  const names = setups.map(({ name }) => name.toLowerCase());
  setups.forEach(({ name, jar }, index) => {
    if (names.indexOf(name.toLowerCase()) < index) {
      refuse(`Two plugins are named ${name}. Choose it once, or give each a name under plugins in wakeline.yaml.`);
    } else if (jar && BUILT_IN_PLUGINS.includes(name)) {
      refuse(`${basename(jar)} would pass for the built-in ${name}. Rename it, or name it in wakeline.yaml.`);
    }
  });
  refuseMistakes(mistakes, cwd);
  return Promise.all(
    setups.map(async (setup) => (setup.jar ? { ...setup, declaredName: await pluginNameOf(setup.jar) } : setup)),
  );
}

async function findPluginJar(pattern: string, cwd: string): Promise<string> {
  const short = (path: string): string => shortPath(path, cwd);
  const found = expandStars(pattern);
  const jars = found.includes(pattern) ? found : withoutByProducts(found.filter((path) => /\.jar$/i.test(path)));
  const [jar, second] = jars;
  if (!jar) throw new UsageError(`There is no jar at ${short(pattern)}. Build the plugin first, or correct the path.`);
  if (second) {
    throw new UsageError(
      `${short(pattern)} matches ${jars.length} jars: ${jars.map(short).join(', ')}. Delete the old ones, or narrow the pattern.`,
    );
  }

  // It refuses whatever the server could not load as a plugin.
  await pluginNameOf(jar);
  return jar;
}
