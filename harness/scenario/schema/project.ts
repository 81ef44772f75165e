// The keys of wakeline.yaml. Validation and schemas/project.schema.json both come from here.
import { z } from 'zod';
import { dictionary, list, mapping, shortOrFull } from '../../input/collections.js';
import { anyPath, placedFiles, resolveTyped } from '../../input/paths.js';
import { reader, refine } from '../../input/reader.js';
import { choice, command, flag, line, prose, whole } from '../../input/scalars.js';
import { isFolia, NO_FOLIA, readServerWord, SERVER_CHOICES } from '../../input/server-word.js';
import { findWord, show, suggest } from '../../input/words.js';
import { CLOCKS, MAX_RIDES, type PluginSetup, SERVER_WORDS } from '../../model/index.js';
import { BUILT_IN_PLUGINS, EVENKEEL_MODES, findPluginName, isJarPath, plainSetup } from '../plugin-names.js';
import { latency, tps } from './lag.js';
import { evenKeelSettings } from './settings.js';

const setupName = refine(line, (name, { refuse }) => {
  if (findPluginName(name, BUILT_IN_PLUGINS)) return refuse(`${name} is a built-in plugin. Choose another name.`);
  if (name.includes(',') || isJarPath(name)) {
    return refuse(`--plugin would read ${show(name)} as a path or a list. Choose a plain name, such as dev.`);
  }
  return name;
});

/** Paths are relative to `folder`. */
export function projectKeys(folder: string) {
  const server = refine(line, (typed, { refuse }) => {
    if (isJarPath(typed)) return resolveTyped(folder, typed);
    if (isFolia(typed)) return refuse(NO_FOLIA);
    const { word, version } = readServerWord(typed) ?? {};
    if (version) return `${word}@${version}`;
    const fix = suggest(typed, SERVER_WORDS, `Use ${SERVER_CHOICES} or a jar's path.`);
    return findWord(typed, SERVER_WORDS) ?? refuse(`Unknown server ${show(typed)}. ${fix}`);
  });
  const java = refine(line, (typed) => (/[\\/]/.test(typed) ? resolveTyped(folder, typed) : typed));
  const plugin = refine(line, (typed) => (isJarPath(typed) ? resolveTyped(folder, typed) : typed));

  return {
    $schema: prose.optional().describe('For editors. Wakeline ignores it.'),
    server: server
      .optional()
      .describe('embedded, docker, paper, paper@VERSION, docker@VERSION, or the path of a Spigot or Paper jar.'),
    acceptEula: flag.optional().describe('Whether you accept the Minecraft EULA: https://aka.ms/MinecraftEULA'),
    java: java.optional().describe('The Java that runs the server.'),
    clock: choice('clock', CLOCKS).optional().describe('The clock that a real server runs on. Default: simulated.'),
    plugin: flagList(plugin).optional().describe('The plugins to ride with. Default: none, and all of plugins.'),
    tps: flagList(tps).optional().describe("With latency, replaces each scenario's own lag."),
    latency: flagList(latency).optional().describe("With tps, replaces each scenario's own lag."),
    seed: whole(0, Number.MAX_SAFE_INTEGER).optional().describe('Decides all that is left to chance. Default: 1.'),
    repeatEach: whole(1, MAX_RIDES).optional().describe('How many times each ride is ridden.'),
    workers: whole(1, 256).optional().describe('How many workers ride at once.'),
    output: anyPath(folder).optional().describe('The folder for results. Default: reports/<time>.'),
    baseline: anyPath(folder).optional().describe("An earlier run's folder, to compare with."),
    against: plugin.optional().describe('The plugin that the others are compared with.'),
    plugins: dictionary(setupName, pluginSetup(folder)).prefault({}).describe('Named set-ups, for --plugin.'),
  };
}

/** A list, which may also be written with commas, as on the command line. */
function flagList<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  const items = list(item, { min: 1 });
  return reader(z.union([z.array(item), item]), (value, { read, refuse }) => {
    if (typeof value === 'string' && /^\d+,\d$/.test(value)) {
      return refuse(
        `${show(value)} could be one number or two. Write ${value.replace(',', '.')} or [${value.replace(',', ', ')}].`,
      );
    }
    const all = read(items, typeof value === 'string' ? value.split(',') : value) ?? [];
    all.forEach((each, index) => {
      if (all.indexOf(each) < index) refuse('This repeats an earlier item. Remove it.', index);
    });
    return all;
  });
}

function pluginSetup(folder: string): z.ZodType<Omit<PluginSetup, 'name'>> {
  const jar = refine(line, (typed, { refuse }) =>
    /(\.jar|\*)$/i.test(typed)
      ? resolveTyped(folder, typed)
      : refuse(`Expected the path of a .jar, but got ${show(typed)}.`),
  );
  const full = mapping({
    jar: jar.optional().describe("The plugin's jar. A * stands for any part of a name, and must match one jar."),
    mode: choice('mode', EVENKEEL_MODES).optional().describe('Ride with EvenKeel in this mode, in place of a jar.'),
    settings: evenKeelSettings.prefault({}).describe("EvenKeel's settings."),
    with: list(jar).prefault([]).describe('Jars of the plugins that it depends on.'),
    files: placedFiles(folder, 'plugins/')
      .prefault({})
      .describe("A path under the server's plugins/, and the file to put there."),
    serverFiles: placedFiles(folder, "the server's folder")
      .prefault({})
      .describe("A path under the server's folder, and the file to put there."),
    setup: list(command).prefault([]).describe('Console commands, run once the server has started.'),
    teleport: command
      .optional()
      .describe('A console command that moves a ridden boat, with {rider}, {world}, {x}, {y} and {z}.'),
    isolate: flag.prefault(false).describe('Give each ride a server of its own.'),
  });

  return refine(shortOrFull(jar, full), (given, { refuse }) => {
    if (typeof given === 'string') return { ...plainSetup(''), jar: given };
    if (given.jar && given.mode)
      refuse('A set-up is either a jar or a mode of EvenKeel. Move the jar to with, or remove mode.', 'mode');
    if (!given.mode && Object.keys(given.settings).length > 0) {
      refuse("settings are EvenKeel's. Add a mode, or give your own plugin its config.yml under files.", 'settings');
    }
    if (JSON.stringify({ name: '', ...given }) === JSON.stringify(plainSetup(''))) {
      refuse('This set-up is empty. Give it a jar or a mode, indented under its name.');
    }
    return given;
  });
}
