// Where a failing ride first parts from the same ride with no lag. Lag moves every time, so only the order counts.
import {
  type Entry,
  entriesOf,
  LOG_PREFIX,
  type Recording,
  type SignalKind,
  signalText,
  type WorkReport,
} from '../../model/index.js';
import { groupBy } from '../../support/group.js';
import type { Happening, Parting } from '../content/page-data.js';
import { endOf } from './faults.js';

/** What comes more often than this is a timer or a repeating task, and a slow ride has more or fewer of it anyway. */
const MOST_REPEATS = 12;
/** Work that comes this often, with gaps that differ by no more than this share, is on a timer too. */
const [LEAST_BEATS, EVEN_WITHIN] = [3, 0.1];
const MAX_TEXT = 200;
/** These reach the rider over the link, so latency alone changes their order among the rest. */
const OVER_THE_LINK: SignalKind[] = ['chat', 'title', 'actionBar', 'bossBar', 'sidebar'];
/** Such as "4.2 s", "350ms" and "01:02.350". */
const TIMES = /\d+(?:[.,]\d+)? ?(?:ms|s|secs?|seconds?|ticks?)\b|\d+(?::\d\d)+(?:[.,:]\d+)?/gi;
const COMMAND = / issued server command: (.*)/;
/** The plugin's tasks and storage calls, among the commands that it was given. */
const WORK = 'work';

interface Told extends Happening {
  /** Only what is in one strand has an order. */
  strand: string;
  /** The same for all the beats of one timer. */
  family: string;
  /** Its text, less what a mere shift in time would change. */
  gist: string;
}

export type Story = Told[];

export function storyOf(recording: Recording): Story {
  const end = endOf(recording);
  // A delayed call does its work when the delay is over, which a ride may not live to see.
  const work = entriesOf(recording, 'work')
    .map((each) => ({ ...each, t: each.t + (each.heldMs ?? 0) }))
    .filter(({ t, isOthers }) => !isOthers && t <= end);
  // A crash or a lost connection always brings the lines of a start, and the events of a login.
  const { crashes = [], drops = [] } = recording.header.lag;
  const backs = entriesOf(recording, 'mark').filter(({ mark }) => mark === 'online');
  const absences = [...crashes, ...drops].map(({ atMs }) => ({
    from: atMs,
    to: backs.find(({ t }) => t >= atMs)?.t ?? atMs,
  }));
  const isRoutine = (entry: Entry): boolean =>
    (entry.type === 'log' || (entry.type === 'signal' && entry.kind === 'event')) &&
    absences.some(({ from, to }) => from - 1 <= entry.t && entry.t <= to + 1);
  const others = recording.entries.filter((entry) => !isRoutine(entry));
  return [...work.map(toldOfWork), ...others.flatMap(toldOf)].sort((a, b) => a.seconds - b.seconds);
}

/**
 * The first difference in the plugin's work, unless it comes too late to be a cause, and the first in what it said or
 * did in the game. There are none if the same things happened in both rides, in the same order.
 */
export function partingsOf(story: Story, unlagged: Story): Parting[] {
  const families = [story, unlagged].flatMap((each) => [...groupBy(each, ({ family }) => family)]);
  const repeating = new Set(families.flatMap(([family, all]) => (isTimer(all) ? family : [])));
  const firstIn = (strands: string[], by: 'gist' | 'text'): Parting | undefined => {
    const partings = strands.flatMap((strand) => {
      const isTelling = (told: Told): boolean => told.strand === strand && !repeating.has(told.family);
      return firstDifference(story.filter(isTelling), unlagged.filter(isTelling), by) ?? [];
    });
    // What is only missing has no moment in this ride, and is more likely an effect than the cause.
    return partings.sort((a, b) => Number(!a.here) - Number(!b.here) || a.seconds - b.seconds)[0];
  };
  const others = [...new Set([...story, ...unlagged].map(({ strand }) => strand))].filter((each) => each !== WORK);
  // Where nothing else differs, a time that the plugin gave may be the very thing that is wrong.
  const inGame = firstIn(others, 'gist') ?? firstIn(others, 'text');
  const inWork = firstIn([WORK], 'gist');
  const isCause = inWork && !(inGame?.here && inGame.seconds < inWork.seconds);
  return [isCause && inWork, inGame].flatMap((each) => each || []);
}

function isTimer(beats: Told[]): boolean {
  if (beats.length > MOST_REPEATS) return true;
  if (beats.length < LEAST_BEATS || beats[0]?.strand !== WORK) return false;
  const gaps = beats.slice(1).map(({ seconds }, index) => seconds - (beats[index] as Told).seconds);
  return Math.min(...gaps) > (1 - EVEN_WITHIN) * Math.max(...gaps);
}

function firstDifference(own: Story, unlagged: Story, by: 'gist' | 'text'): Parting | undefined {
  let index = 0;
  while (own[index] && own[index]?.[by] === unlagged[index]?.[by]) index++;
  const [here, there] = [own[index], unlagged[index]];
  const first = here ?? there;
  if (!first) return undefined;
  const bare = (told?: Told): Happening | undefined => told && { seconds: told.seconds, text: told.text };
  const lateSeconds = own.slice(index).find((told) => told[by] === there?.[by])?.seconds;
  return { seconds: first.seconds, here: bare(here), there: bare(there), lateSeconds };
}

function toldOfWork({ t, kind, what, site }: WorkReport & { t: number }): Told {
  const told = tell(t, WORK, kind === 'task' ? 'the task' : 'the storage call', what);
  // A file's name may hold the time, in any form.
  const gist = `${told.family} ${site}`;
  return { ...told, text: `${told.text} at ${site}`, family: gist, gist };
}

function toldOf(entry: Entry): Told[] {
  if (entry.type === 'log') {
    const line = entry.line.replace(LOG_PREFIX, '');
    const command = COMMAND.exec(line)?.[1];
    if (command) return [tell(entry.t, WORK, 'the command', command)];
    // A plugin's lines start with its name in brackets. The server's own would only tell of the lag.
    return line.startsWith('[') && !line.startsWith('[Wakeline') ? [tell(entry.t, 'log', 'the log line', line)] : [];
  }
  // The events of boarding are the game's, and there are more of them on a slow server.
  if (entry.type !== 'signal' || entry.kind === 'line' || (entry.kind === 'event' && entry.t < 0)) return [];
  const strand = OVER_THE_LINK.includes(entry.kind) ? `link ${entry.rider}` : 'server';
  return [tell(entry.t, strand, entry.kind, signalText(entry))];
}

function tell(t: number, strand: string, kind: string, whole: string): Told {
  const text = `${kind} “${whole.length > MAX_TEXT ? `${whole.slice(0, MAX_TEXT)}…` : whole}”`;
  return { seconds: t / 1000, strand, text, family: text.replace(/\d+/g, ''), gist: text.replace(TIMES, '') };
}
