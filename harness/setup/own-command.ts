// One of a plugin's own commands, for its starter scenario.
import { globSync } from 'tinyglobby';
import { fold } from '../input/words.js';
import { textOf } from './build/module.js';
import type { Descriptor } from './descriptor.js';

export interface OwnCommand {
  name: string;
  /** The source file that seems to register it, if no plugin.yml declares one. */
  guessedFrom?: string;
}

const PLAIN_NAME = /^[a-z][\w-]*$/i;
const HARMLESS = /help|info|version|list/;
/** How Paper and the usual libraries of commands are given a name. A file's first is a command, and no subcommand. */
const REGISTRATION =
  /(?:@CommandAlias|@Command|\bregisterCommand|\bCommands\.literal|\b[cC]ommand(?:APICommand|Tree))\(\s*(?:\w+\s*=\s*)?\{?"([a-z][\w-]*)/;
const COMMENTS = /^\s*\/\*[\s\S]*?\*\/|\/\/.*/gm;
const MOST_FILES = 2000;

export function ownCommandOf(cwd: string, folder: string, { name = '', commands }: Descriptor): OwnCommand | undefined {
  const declared = commands.filter(([each = '']) => PLAIN_NAME.test(each));
  const all =
    declared.length > 0
      ? declared.map(([first = '', ...aliases]) => ({ name: first, aliases }))
      : registeredIn(cwd, folder);
  const plugin = fold(name);
  // The command that bears the plugin's name mostly prints its help, and so does no harm.
  const chosen =
    all.find((each) => [each.name, ...each.aliases].map(fold).includes(plugin)) ??
    all.find((each) => each.name.length > 2 && plugin.includes(fold(each.name))) ??
    all.find((each) => HARMLESS.test(each.name)) ??
    all[0];
  if (!chosen) return undefined;
  const { aliases: _, ...command } = chosen;
  return command;
}

function registeredIn(cwd: string, folder: string): (OwnCommand & { aliases: string[] })[] {
  const files = globSync('**/*.{java,kt}', { cwd: `${cwd}/${folder}src`, ignore: ['test/**'] }).sort();
  return files.slice(0, MOST_FILES).flatMap((file) => {
    const guessedFrom = `${folder}src/${file}`;
    const name = REGISTRATION.exec(sourceOf(cwd, guessedFrom).replace(COMMENTS, ''))?.[1];
    return name ? [{ name, aliases: [], guessedFrom }] : [];
  });
}

/** A source that is too large, or no text, registers nothing that could be read. */
function sourceOf(cwd: string, path: string): string {
  try {
    return textOf(cwd, path);
  } catch {
    return '';
  }
}
