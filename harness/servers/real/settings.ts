// The server's settings: Wakeline's tuning, the user's own files over that, and over both what keeps the server safe.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { parse, stringify } from 'yaml';
import { isMapping } from '../../input/collections.js';
import { decode } from '../../input/text-file.js';
import type { ServerPlan } from '../../model/index.js';
import { messageOf, UsageError } from '../../support/errors.js';
import type { Host } from './host.js';
import { settingsFor, type Tree, WORLD_FOLDER } from './tuning.js';

const PROPERTIES = 'server.properties';
const YAML_1_1 = { version: '1.1', uniqueKeys: false, logLevel: 'error' } as const;

/** The user's files are in `folder` already. */
export async function writeSettings(
  folder: string,
  plan: ServerPlan,
  { bind, version }: Pick<Host, 'bind' | 'version'>,
): Promise<void> {
  const { mode, settings } = plan.plugin;
  const all = settingsFor(version);
  all.push({ file: PROPERTIES, tuned: { 'view-distance': plan.viewDistance }, fixed: { 'server-ip': bind } });
  if (!plan.world)
    all.push({ file: 'bukkit.yml', fixed: { worlds: { [WORLD_FOLDER]: { generator: 'WakelineProbe' } } } });
  if (mode) all.push({ file: 'plugins/EvenKeel/config.yml', fixed: { ...settings, mode } });
  for (const file of new Set(all.map((each) => each.file))) {
    const own = all.filter((each) => each.file === file);
    const under = own.reduce((tree, { tuned = {} }) => merged(tree, tuned), {});
    const over = own.reduce((tree, { fixed = {} }) => merged(tree, fixed), {});
    await (file === PROPERTIES
      ? mergeProperties(join(folder, file), under, over)
      : mergeYaml(folder, file, under, over));
  }
  // No launcher opens unless the user has accepted it.
  await writeFile(join(folder, 'eula.txt'), 'eula=true\n');
}

// Of two lines with one key, Java takes the later. The blank lines end any that the user's file leaves continued.
async function mergeProperties(path: string, under: Tree, over: Tree): Promise<void> {
  const lines = (tree: Tree): string[] => Object.entries(tree).map(([key, value]) => `${key}=${value}`);
  await writeFile(path, [...lines(under), await textOf(path), '', '', ...lines(over), ''].join('\n'));
}

async function mergeYaml(folder: string, file: string, under: Tree, over: Tree): Promise<void> {
  const path = join(folder, file);
  const text = await textOf(path);
  let own: unknown;
  try {
    own = parse(text, YAML_1_1) ?? {};
  } catch (error) {
    throw new UsageError(`The file given as ${file} is not valid YAML: ${messageOf(error)}`);
  }
  if (!isMapping(own)) throw new UsageError(`Expected settings by name in the file given as ${file}, but found none.`);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, stringify(merged(merged(under, own), over), { version: '1.1' }));
}

function merged(under: Tree, over: Tree): Tree {
  const overlaid = Object.entries(over).map(([key, value]) => {
    const below = under[key];
    return [key, isMapping(below) && isMapping(value) ? merged(below, value) : (value ?? below ?? null)];
  });
  return { ...under, ...Object.fromEntries(overlaid) };
}

async function textOf(path: string): Promise<string> {
  const data = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return Buffer.alloc(0);
    throw error;
  });
  return decode(data);
}
