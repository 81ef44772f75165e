// The server's settings: Wakeline's tuning, the user's own files over that, and over both what keeps the server safe.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { parse, stringify } from 'yaml';
import type { ServerPlan } from '../../model/index.js';
import { messageOf, UsageError } from '../../support/errors.js';

type Tree = { [key: string]: unknown };

export const WORLD_FOLDER = 'world';
const YAML_1_1 = { version: '1.1', uniqueKeys: false, logLevel: 'error' } as const;

const PROPERTIES = {
  'network-compression-threshold': -1,
  'level-type': 'FLAT',
  'level-seed': 1,
  'generate-structures': false,
  'allow-nether': false,
  // A rider whose chunks come late hangs in the air.
  'allow-flight': true,
  'announce-player-achievements': false,
  'broadcast-console-to-ops': false,
  'spawn-protection': 0,
  difficulty: 0,
};

const FIXED_PROPERTIES = {
  'online-mode': false,
  'enable-rcon': false,
  'enable-query': false,
  'snooper-enabled': false,
  'white-list': false,
  'max-players': 1000,
  'level-name': WORLD_FOLDER,
  // The server's Netty can't use it above Java 8.
  'use-native-transport': false,
};

const BUKKIT = {
  settings: { 'allow-end': false, 'warn-on-overload': false },
  'chunk-gc': { 'period-in-ticks': 0 },
  'ticks-per': { autosave: 0 },
};

const SPIGOT = {
  // A rider sends commands faster than a person may.
  commands: { 'spam-exclusions': ['/'] },
  settings: { 'netty-threads': 1, 'save-user-cache-on-stop-only': true },
  'world-settings': {
    default: {
      verbose: false,
      'anti-xray': { enabled: false },
      'chunks-per-tick': 0,
      'clear-tick-list': true,
      // At the default of 50 ms, a busy machine makes boats miss ticks.
      'max-tick-time': { entity: 1000, tile: 1000 },
    },
  },
};

// The watchdog can't tell a freeze from a hang. The harness can, and stands in for it.
const FIXED_SPIGOT = {
  settings: { 'timeout-time': 1_000_000, 'restart-on-crash': false, 'restart-script': '', bungeecord: false },
};

/** The user's files are in `folder` already. */
export async function writeSettings(folder: string, plan: ServerPlan, bind: string): Promise<void> {
  const merge = (file: string, under: Tree, over: Tree): Promise<void> => mergeYaml(folder, file, under, over);
  await mergeProperties(
    join(folder, 'server.properties'),
    { ...PROPERTIES, 'view-distance': plan.viewDistance },
    { ...FIXED_PROPERTIES, 'server-ip': bind },
  );
  await merge('bukkit.yml', BUKKIT, {
    settings: { 'connection-throttle': -1, 'world-container': '.' },
    ...(!plan.world && { worlds: { [WORLD_FOLDER]: { generator: 'WakelineProbe' } } }),
  });
  await merge('spigot.yml', SPIGOT, FIXED_SPIGOT);
  await merge('plugins/PluginMetrics/config.yml', {}, { 'opt-out': true, guid: 'wakeline' });
  await merge('plugins/bStats/config.yml', {}, { enabled: false, serverUuid: 'wakeline' });
  const { mode, settings } = plan.plugin;
  if (mode) await merge('plugins/EvenKeel/config.yml', {}, { ...settings, mode });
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
  if (!isTree(own)) throw new UsageError(`Expected settings by name in the file given as ${file}, but found none.`);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, stringify(merged(merged(under, own), over), { version: '1.1' }));
}

function merged(under: Tree, over: Tree): Tree {
  const overlaid = Object.entries(over).map(([key, value]) => {
    const below = under[key];
    return [key, isTree(below) && isTree(value) ? merged(below, value) : (value ?? below ?? null)];
  });
  return { ...under, ...Object.fromEntries(overlaid) };
}

function isTree(value: unknown): value is Tree {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

async function textOf(path: string): Promise<string> {
  const data = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return Buffer.alloc(0);
    throw error;
  });
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[data.toString('hex', 0, 2)];
  return new TextDecoder(encoding).decode(data);
}
