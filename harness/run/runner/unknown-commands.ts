// Finds the commands of a ride that the server did not know, and whose they are.
import { readFileSync } from 'node:fs';
import { parseDocument } from 'yaml';
import { declaresCommand, mentionsCommand } from '../../java/plugin-commands.js';
import {
  type Entry,
  type EntryOf,
  EVENKEEL_COMMANDS,
  type PlannedRide,
  type PluginSetup,
  UNKNOWN_COMMAND,
} from '../../model/index.js';

type Unknown = EntryOf<'unknownCommand'>;

/** A console's answer is in the log this soon. */
const LOGGED_WITHIN_MS = 500;
const MOST_KEPT = 100;

/** What the riders typed and were told, in order. */
export type Chat = { t: number; rider: string } & ({ typed: string } | { told: string });

export function unknownCommandsIn(ride: PlannedRide, entries: Entry[], chat: Chat[]): Unknown[] {
  const ownWords = ownAnswerOf(ride);
  const isUnknown = (line: string): boolean => UNKNOWN_COMMAND.test(line) || line === ownWords;
  const owners = new Map<string, string | undefined>();
  const unknown = (t: number, command: string, answer: string): Unknown => {
    const name = nameOf(command);
    if (!owners.has(name)) owners.set(name, ownerOf(name, ride));
    return { type: 'unknownCommand', t, command, answer, owner: owners.get(name) };
  };

  const found: Unknown[] = [];
  const typed = new Set<string>();
  let unanswered: (Chat & { typed: string })[] = [];
  for (const line of chat) {
    if ('typed' in line) {
      typed.add(line.typed);
      unanswered = [...unanswered.slice(-MOST_KEPT), line];
    } else if (isUnknown(line.told)) {
      // The answer does not name its command. One that is known to be another plugin's explains it best.
      const own = unanswered.filter(({ rider }) => rider === line.rider);
      const asked = own.findLast(({ t, typed }) => unknown(t, typed, '').owner !== undefined) ?? own.at(-1);
      if (asked) found.push(unknown(line.t, asked.typed, line.told));
      unanswered = unanswered.filter((each) => each !== asked);
    }
  }
  for (const entry of entries) {
    const answer = entry.type === 'reply' && !typed.has(entry.command) && entry.lines.find(isUnknown);
    if (answer) found.push(unknown(entry.t, entry.command, answer));
  }
  const { teleport } = ride.plugin;
  const handOff = entries.find((entry) => entry.type === 'handOff' && entry.by === 'plugin');
  if (teleport && handOff) {
    const isAnswer = (entry: Entry): entry is EntryOf<'log'> =>
      entry.type === 'log' && Math.abs(entry.t - handOff.t) < LOGGED_WITHIN_MS && isUnknown(textOf(entry.line));
    const answer = entries.find(isAnswer);
    if (answer && !found.some(({ t }) => Math.abs(t - answer.t) < LOGGED_WITHIN_MS)) {
      found.push({ type: 'unknownCommand', t: answer.t, command: teleport, answer: textOf(answer.line) });
    }
  }
  // Those that fail the ride are never the ones left out.
  return found.sort((a, b) => Number(a.owner !== undefined) - Number(b.owner !== undefined)).slice(0, MOST_KEPT);
}

/** The name of another of the run's plugins that has the command, if the ride's own does not. */
function ownerOf(name: string, { plugin, otherPlugins = [] }: PlannedRide): string | undefined {
  const declares = (setup: PluginSetup): boolean =>
    (setup.mode !== undefined && EVENKEEL_COMMANDS.includes(name)) ||
    jarsOf(setup).some((jar) => declaresCommand(jar, name));
  const mentions = (setup: PluginSetup): boolean => jarsOf(setup).some((jar) => mentionsCommand(jar, name));
  if (declares(plugin)) return undefined;
  // A word in a jar may be no command. Then that plugin's own ride fails on it.
  return (otherPlugins.find(declares) ?? (mentions(plugin) ? undefined : otherPlugins.find(mentions)))?.name;
}

function jarsOf(setup: PluginSetup): string[] {
  return [setup.jar ?? [], setup.with].flat();
}

/** Without the plugin's name that may stand before a colon. */
function nameOf(command: string): string {
  return command.toLowerCase().replace(/\s.*/s, '').replace(/^.*:/, '');
}

function textOf(logLine: string): string {
  return logLine.replace(/^\[[^\]]*\](?: \[[^\]]*\])?: /, '');
}

/** A server's owner may have put the answer in other words. */
function ownAnswerOf({ scenario, plugin }: PlannedRide): string | undefined {
  const file = scenario.serverFiles['spigot.yml'] ?? plugin.serverFiles['spigot.yml'];
  const words = file && parseDocument(readFileSync(file, 'utf8')).getIn(['messages', 'unknown-command']);
  return typeof words === 'string'
    ? words.replace(/[&§][\da-fk-or]/gi, '').split(/\\?\n|\\n/)[0] || undefined
    : undefined;
}
