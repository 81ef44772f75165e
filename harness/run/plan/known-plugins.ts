// The plugins that a scenario may name: a run's own, and those that it left out.
import { goesBy, namesOf } from '../../analysis/expectations.js';
import { type Mistake, refuseMistakes } from '../../input/mistakes.js';
import type { PluginSetup, Scenario } from '../../model/index.js';
import { checkPlugins } from '../../scenario/cross-checks.js';
import { BUILT_IN_PLUGINS, plainSetup } from '../../scenario/plugin-names.js';
import { resolvePlugins } from '../../scenario/plugins.js';
import type { Project } from '../../scenario/project-types.js';

/** The built-in ones and the project's that are not among `ridden`. Their jars need not have been built. */
export async function pluginsLeftOut(ridden: PluginSetup[], project: Project, cwd: string): Promise<PluginSetup[]> {
  const isLeftOut = ({ name }: PluginSetup): boolean => !ridden.some((plugin) => plugin.name === name);
  const own = project.plugins
    .filter(isLeftOut)
    .map((setup) => resolvePlugins([setup.name], project, cwd).catch(() => [setup]));
  return [...BUILT_IN_PLUGINS.map(plainSetup).filter(isLeftOut), ...(await Promise.all(own)).flat()];
}

/** A jar has two names, so only with the jars at hand can a `when` be held against its scenario's `plugins`. */
export function refuseStrayPlugins(scenarios: Scenario[], known: PluginSetup[], cwd: string): void {
  const knownNames = known.flatMap(namesOf);
  const mayBeOne = (...names: string[]): boolean =>
    names.some((name) => !knownNames.includes(name)) ||
    known.some((plugin) => names.every((name) => goesBy(plugin, [name])));
  const mistakes: Mistake[] = [];
  for (const { file, plugins, expect } of scenarios) {
    for (const [index, { when }] of expect.entries()) {
      const path = ['expect', index, 'when', 'plugin'];
      const refuse = (message: string): void => void mistakes.push({ file, path, message });
      if (plugins) checkPlugins(when, plugins, refuse, mayBeOne);
    }
  }
  refuseMistakes(mistakes, cwd);
}
