// Finds, among the modules of a build, the one whose jar is a Bukkit plugin.
import { join, resolve } from 'node:path';
import { statOf } from '../input/paths.js';
import { show } from '../input/words.js';
import { UsageError } from '../support/errors.js';
import { folderIn, type Module, textOf } from './build/module.js';
import { type Descriptor, readDescriptor } from './descriptor.js';

export interface PluginModule {
  /** The one that holds the plugin.yml, and the one that makes the jar. They differ where the second packs the first. */
  source: Module;
  packer: Module;
  descriptor: Descriptor;
  /** The folders of the build's other plugins. */
  others: string[];
}

const SOURCES = ['src/main/resources/', 'src/', 'resources/', ''];
/** Where a plugin.yml that the build generates is, once it has been built. */
const OUTPUTS = ['build/resources/main/', 'target/classes/'];

export function descriptorIn(cwd: string, folder: string, resources: string[] = []): Descriptor | undefined {
  const folders = [...resources, ...[...SOURCES, ...OUTPUTS].map((each) => folder + each)];
  const paths = folders.flatMap((each) => [`${each}plugin.yml`, `${each}paper-plugin.yml`]);
  const path = paths.find((each) => statOf(join(cwd, each))?.isFile());
  return path === undefined ? undefined : readDescriptor(textOf(cwd, path));
}

/** `wanted` is the folder that the user named. */
export function pluginModuleOf(cwd: string, modules: Module[], wanted?: string): PluginModule | undefined {
  const all = modules.map((source) => ({ source, descriptor: descriptorIn(cwd, source.folder, source.resources) }));
  const described = all.filter(({ descriptor }) => descriptor);
  // Proxies and other kinds of server have a plugin.yml too. Some builds generate theirs.
  const plugins =
    [described.filter(({ source }) => source.hasApi), described, all.filter(({ source }) => source.hasApi)].find(
      (list) => list.length > 0,
    ) ?? [];
  const weightOf = ({ source, descriptor }: (typeof all)[number]): number[] => [
    Number(source.folder === ''),
    plugins.filter((other) => other.descriptor?.depends.includes(descriptor?.name ?? '')).length,
    Number(/bukkit|paper|spigot|plugin/i.test(source.folder)),
    -source.folder.length,
  ];
  const ranked = plugins.toSorted(
    (a, b) =>
      weightOf(b)
        .map((weight, at) => weight - (weightOf(a)[at] ?? 0))
        .find(Boolean) ?? 0,
  );
  const folder = wanted === undefined ? undefined : folderIn(cwd, resolve(cwd, wanted.replaceAll('\\', '/')));
  const chosen = folder === undefined ? ranked[0] : all.find(({ source }) => source.folder === folder);
  if (!chosen && wanted !== undefined) {
    const known = ranked.map(({ source }) => nameOf(source)).join(', ');
    throw new UsageError(
      `--module is ${show(wanted)}, which is no module of this build.${known && ` Its plugins are in: ${known}.`}`,
    );
  }
  if (!chosen) return undefined;

  const { source, descriptor = readDescriptor('') } = chosen;
  const packer = all.find((each) => !each.descriptor && each.source.packs.includes(source.folder))?.source;
  const others =
    wanted === undefined
      ? ranked
          .slice(1)
          .map((each) => each.source)
          .filter((each) => each !== packer)
      : [];
  return { source, packer: packer ?? source, descriptor, others: others.map(nameOf) };
}

function nameOf({ folder }: Module): string {
  return folder.slice(0, -1) || '.';
}
