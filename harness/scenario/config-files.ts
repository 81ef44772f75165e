import { dirname, sep } from 'node:path';
import { mappingUnder } from '../input/collections.js';
import { resolveTyped } from '../input/paths.js';
import { readYamlFile } from '../input/yaml-file.js';
import { findProjectFile } from './project.js';

/**
 * Tells the files that scenarios and the project put on a server. A spigot.yml may lie among the scenarios, and is not one.
 * They are found without checking anything, so that a mistake elsewhere does not turn them into more mistakes.
 */
export function configFiles(scenarios: { file: string; value?: unknown }[], cwd: string): (file: string) => boolean {
  const projectFile = findProjectFile(cwd);
  const setups = projectFile ? Object.values(mappingUnder(readYamlFile(projectFile).value, 'plugins')) : [];
  const placedBy = (value: unknown, key: string, folder: string): string[] =>
    Object.values(mappingUnder(value, key))
      .filter((path) => typeof path === 'string')
      .map((path) => resolveTyped(folder, path));

  const placed = [
    ...scenarios.flatMap(({ file, value }) =>
      placedBy(value, 'serverFiles', dirname(file)).filter((path) => path !== file),
    ),
    ...setups.flatMap((setup) => [...placedBy(setup, 'files', cwd), ...placedBy(setup, 'serverFiles', cwd)]),
  ];
  return (file) => placed.some((path) => file === path || file.startsWith(path + sep));
}
