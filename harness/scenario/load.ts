import { basename, dirname, extname } from 'node:path';
import type { Era } from '../eras/era.js';
import { eraOf } from '../eras/index.js';
import { refuseMistakes, shortPath } from '../input/mistakes.js';
import { show, suggest } from '../input/words.js';
import { readYamlFile } from '../input/yaml-file.js';
import type { Scenario } from '../model/index.js';
import { CODE_FILE, readCodeFile } from './code-file.js';
import { configFiles } from './config-files.js';
import { findFiles, SCENARIO_FILE } from './find-files.js';
import { readMovable, readScenario } from './read-scenario.js';
import type { Known, ScenarioInput } from './schema/scenario.js';

export type { ScenarioInput };

export type ScenarioContext = Pick<Known, 'pluginNames'> & { cwd: string; era?: Era };

/** Arguments are files, folders, `builtin` or name filters. One `UsageError` lists the mistakes of all the files. */
export async function loadScenarios(
  args: string[],
  { cwd, pluginNames, era = eraOf() }: ScenarioContext,
): Promise<Scenario[]> {
  const { files, filters, mistakes } = findFiles(args, cwd);
  const read = (file: string) => (CODE_FILE.test(file) ? readCodeFile(file) : readYamlFile(file));
  const sources = await Promise.all(files.map(async (found) => ({ ...found, ...(await read(found.file)) })));
  const isConfig = configFiles(sources, cwd);
  const byName = new Map<string, Scenario>();

  for (const source of sources) {
    const { file, builtin, named, value, locate } = source;
    if (!named && isConfig(file)) continue;
    mistakes.push(...source.mistakes);
    if (value === undefined) continue;

    const { scenario, problems } = readMovable(
      value,
      basename(file, SCENARIO_FILE.exec(file)?.[0] ?? extname(file)),
      { folder: dirname(file), cwd },
      {
        pluginNames,
        era,
      },
    );
    for (const problem of problems) mistakes.push(locate(problem));
    if (scenario.name === undefined) continue;

    // Names that differ only in case would share their files on Windows and macOS.
    const twin = byName.get(scenario.name.toLowerCase());
    if (twin?.file) {
      const message = `${shortPath(twin.file, cwd)} is also named ${show(twin.name)}. Give one of them another name.`;
      mistakes.push(locate({ path: ['name'], message }));
    } else byName.set(scenario.name.toLowerCase(), { ...(scenario as Scenario), file, ...(builtin && { builtin }) });
  }

  refuseMistakes(mistakes, cwd);
  return pick([...byName.values()], filters, cwd);
}

/** For the types: it gives what it is given. */
export function defineScenario(scenario: ScenarioInput): ScenarioInput {
  return scenario;
}

/** A scenario given as an object. Its paths are relative to `cwd`, and its name defaults to `scenario`. */
export function parseScenario(input: ScenarioInput, { cwd, pluginNames, era = eraOf() }: ScenarioContext): Scenario {
  const { scenario, problems } = readScenario(input, 'scenario', cwd, { pluginNames, era });
  refuseMistakes(problems, cwd);
  return scenario as Scenario;
}

function pick(scenarios: Scenario[], filters: string[], cwd: string): Scenario[] {
  if (filters.length === 0) return scenarios;
  const matches = ({ name }: Scenario, filter: string): boolean =>
    name.toLowerCase().includes(filter.normalize('NFC').toLowerCase());
  const names = scenarios.map(({ name }) => name);
  const idle = filters.filter((filter) => !scenarios.some((scenario) => matches(scenario, filter)));
  const complaints = idle.map((filter) => {
    const fix = suggest(filter, names, 'Add --list, with no filter, to see the names.');
    return { path: [], message: `${show(filter)} is no file or folder, and is in no scenario's name. ${fix}` };
  });
  refuseMistakes(complaints, cwd);
  return scenarios.filter((scenario) => filters.some((filter) => matches(scenario, filter)));
}
