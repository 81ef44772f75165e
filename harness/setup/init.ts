import { mkdir, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join, posix } from 'node:path';
import { namesIn } from '../input/paths.js';
import { messageOf, RunError } from '../support/errors.js';
import { findPluginProject, type PluginProject } from './plugin-project.js';
import { starterProject, starterScenario } from './starter-files.js';
import { starterWorkflow } from './starter-workflow.js';

export interface InitOutcome {
  /** Relative, with forward slashes. */
  files: { path: string; written: boolean }[];
  project?: PluginProject;
}

/** Writes the starter files that are missing, and touches nothing else. */
export async function init(cwd: string): Promise<InitOutcome> {
  const project = findPluginProject(cwd);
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
  return { files, project };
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
