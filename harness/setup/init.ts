import { mkdir, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join, posix } from 'node:path';
import { namesIn } from '../input/paths.js';
import { messageOf, RunError, UsageError } from '../support/errors.js';
import { addHook } from './build/hook.js';
import { findPluginProject, type PluginProject, type ProjectOptions } from './plugin-project.js';
import { starterProject, starterScenario } from './starter-files.js';
import { starterWorkflow } from './starter-workflow.js';

export interface InitOptions extends ProjectOptions {
  editBuild?: boolean;
}

export interface InitOutcome {
  /** Relative, with forward slashes. */
  files: { path: string; written: boolean }[];
  project?: PluginProject;
  isHookAdded: boolean;
}

/** Writes the starter files that are missing, and touches no other but a build file that it is asked to. */
export async function init(cwd: string, options: InitOptions = {}): Promise<InitOutcome> {
  const project = await findPluginProject(cwd, options);
  const hook = project?.build?.hook;
  if (options.editBuild && !hook)
    throw new UsageError(`--edit-build needs the Maven or Gradle build of a Bukkit plugin, and ${cwd} has none.`);
  const starters = {
    'wakeline.yaml': starterProject(project),
    'scenarios/first-ride.yaml': starterScenario(project),
    '.github/workflows/wakeline.yml': starterWorkflow(project),
  };
  const files: InitOutcome['files'] = [];
  for (const [path, text] of Object.entries(starters)) {
    // The same name with another ending counts too: the two would clash.
    const taken = namesIn(dirname(join(cwd, path))).find((name) => stemOf(name) === stemOf(basename(path)));
    if (taken) files.push({ path: posix.join(posix.dirname(path), taken), written: false });
    else files.push({ path, written: await create(join(cwd, path), text) });
  }
  const isHookAdded = options.editBuild === true && hook?.isThere === false;
  if (isHookAdded) await addHook(cwd, hook);
  return { files, project, isHookAdded };
}

function stemOf(name: string): string {
  return name.toLowerCase().replace(/\.(ya?ml|json)$/, '.');
}

async function create(path: string, text: string): Promise<boolean> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text, { flag: 'wx' });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST' && syscall === 'open') return false;
    // Half a file would be kept by the next init as the user's own.
    if (syscall === 'write') await rm(path, { force: true });
    throw new RunError(`Could not write ${path}: ${messageOf(error)}.`, { cause: error });
  }
}
