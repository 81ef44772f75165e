// The keys of wakeline.yaml. Validation and schemas/project.schema.json both come from here.
import type { z } from 'zod';
import { eraOf } from '../../eras/index.js';
import { dictionary, list, mapping, shortOrFull } from '../../input/collections.js';
import { placedFiles, resolveTyped } from '../../input/paths.js';
import { refine } from '../../input/reader.js';
import { choice, command, flag, line, prose } from '../../input/scalars.js';
import { show } from '../../input/words.js';
import type { PluginSetup } from '../../model/index.js';
import { messageOf } from '../../support/errors.js';
import { BUILT_IN_PLUGINS, EVENKEEL_MODES, findPluginName, isJarPath, plainSetup } from '../plugin-names.js';
import { optionKeys } from './options.js';
import { preparation, reach, variables } from './seal.js';
import { evenKeelSettings } from './settings.js';

const setupName = refine(line, (name, { refuse }) => {
  if (findPluginName(name, BUILT_IN_PLUGINS)) return refuse(`${name} is a built-in plugin. Choose another name.`);
  if (name.includes(',') || isJarPath(name)) {
    return refuse(`--plugin would read ${show(name)} as a path or a list. Choose a plain name, such as dev.`);
  }
  return name;
});

const client = refine(line, (typed, { refuse }) => {
  try {
    return eraOf(typed).version;
  } catch (error) {
    return refuse(messageOf(error));
  }
});

/** Paths are relative to `folder`. */
export function projectKeys(folder: string) {
  return {
    $schema: prose.optional().describe('For editors. Wakeline ignores it.'),
    ...optionKeys(folder),
    plugins: dictionary(setupName, pluginSetup(folder)).prefault({}).describe('Named set-ups, for --plugin.'),
  };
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
    client: client
      .optional()
      .describe("The rider's version of the game, if not the server's. Put the plugins that translate in with."),
    files: placedFiles(folder, 'plugins/')
      .prefault({})
      .describe("A path under the server's plugins/, and the file or folder to put there."),
    serverFiles: placedFiles(folder, "the server's folder")
      .prefault({})
      .describe("A path under the server's folder, and the file or folder to put there."),
    setup: list(command).prefault([]).describe('Console commands, run once the server has started.'),
    teleport: command
      .optional()
      .describe('A console command that moves a ridden boat, with {rider}, {world}, {x}, {y} and {z}.'),
    env: variables.optional().describe("Names of the caller's variables that the server gets. It gets no others."),
    reach: reach.optional().describe('What the server may reach, as host:port. Such rides are not repeatable.'),
    prepare: preparation(folder).optional().describe('Done once. Every ride starts from the files that it leaves.'),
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
