import { join } from 'node:path';
import { mappingUnder, readKeys } from '../input/collections.js';
import { refuseMistakes } from '../input/mistakes.js';
import { namesIn } from '../input/paths.js';
import { readingInto } from '../input/reader.js';
import { show, suggest } from '../input/words.js';
import { readYamlFile } from '../input/yaml-file.js';
import { UsageError } from '../support/errors.js';
import { BUILT_IN_PLUGINS, findPluginName, isJarPath, pluginName } from './plugin-names.js';
import type { Project } from './project-types.js';
import { projectKeys } from './schema/project.js';

/** The project file in `cwd`. Without one, the project has no defaults and no plugins. */
export async function loadProject(cwd: string): Promise<Project> {
  const file = findProjectFile(cwd);
  if (!file) return { plugins: [] };

  const { value, mistakes, locate } = readYamlFile(file);
  refuseMistakes(mistakes, cwd);
  const reading = readingInto((problem) => mistakes.push(locate(problem)));
  const { $schema: _, latency, plugins = {}, ...options } = readKeys(projectKeys(cwd), value, reading);

  const known = [...BUILT_IN_PLUGINS, ...setupNames(value)];
  const plugin = options.plugin?.map((typed, index) => {
    if (isJarPath(typed)) return typed;
    return (
      findPluginName(typed, known) ??
      reading.refuse(`Unknown plugin ${show(typed)}. ${suggest(typed, known)}`, 'plugin', index)
    );
  });
  const { against } = options;
  const baseName =
    against && !isJarPath(against) ? reading.read(pluginName(setupNames(value)), against, 'against') : against;
  refuseMistakes(mistakes, cwd);

  return {
    file,
    ...options,
    ...(plugin && { plugin }),
    ...(baseName && { against: baseName }),
    ...(latency && { latencyMs: latency }),
    plugins: Object.entries(plugins).map(([name, setup]) => ({ ...setup, name })),
  };
}

export function findProjectFile(cwd: string): string | undefined {
  const [name, other] = namesIn(cwd).filter((each) => /^wakeline\.(ya?ml|json)$/i.test(each));
  if (other) throw new UsageError(`Both ${name} and ${other} are in ${cwd}. Keep one project file.`);
  return name && join(cwd, name);
}

/** Read loosely, so that a set-up with a mistake in it is not also reported as unknown. */
function setupNames(value: unknown): string[] {
  return Object.keys(mappingUnder(value, 'plugins'));
}
