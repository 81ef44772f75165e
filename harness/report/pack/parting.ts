// Where a failing ride first parts from the same ride with no lag. Lag moves every time, so only the order counts.
import { type Entry, LOG_PREFIX, type Recording, type SignalKind, signalText } from '../../model/index.js';
import { groupBy } from '../../support/group.js';
import type { Happening, Parting } from '../content/page-data.js';

/** What comes more often than this is a timer or a repeating task, and a slow ride has more or fewer of it anyway. */
const MOST_REPEATS = 12;
const MAX_TEXT = 200;
/** These reach the rider over the link, so latency alone changes their order among the rest. */
const OVER_THE_LINK: SignalKind[] = ['chat', 'title', 'actionBar', 'bossBar', 'sidebar'];

interface Told extends Happening {
  /** Only what is in one strand has an order. */
  strand: string;
  /** The same for all the beats of one timer. */
  family: string;
}

export type Story = Told[];

export function storyOf({ entries }: Recording): Story {
  return entries.flatMap(toldOf).sort((a, b) => a.seconds - b.seconds);
}

/** Gives nothing if the same things happened in both, in the same order. */
export function partingOf(story: Story, unlagged: Story): Parting | undefined {
  const families = [story, unlagged].flatMap((each) => [...groupBy(each, ({ family }) => family)]);
  const repeating = new Set(families.flatMap(([family, all]) => (all.length > MOST_REPEATS ? family : [])));
  const strands = new Set([...story, ...unlagged].map(({ strand }) => strand));
  const partings = [...strands].flatMap((strand) => {
    const isTelling = (told: Told): boolean => told.strand === strand && !repeating.has(told.family);
    return firstDifference(story.filter(isTelling), unlagged.filter(isTelling)) ?? [];
  });
  // What is only missing has no moment in this ride, and is more likely an effect than the cause.
  return partings.sort((a, b) => Number(!a.here) - Number(!b.here) || a.seconds - b.seconds)[0];
}

function firstDifference(own: Story, unlagged: Story): Parting | undefined {
  let index = 0;
  while (own[index] && own[index]?.text === unlagged[index]?.text) index++;
  const [here, there] = [own[index], unlagged[index]];
  const first = here ?? there;
  if (!first) return undefined;
  const bare = (told?: Told): Happening | undefined => told && { seconds: told.seconds, text: told.text };
  const lateSeconds = own.slice(index).find(({ text }) => text === there?.text)?.seconds;
  return { seconds: first.seconds, here: bare(here), there: bare(there), lateSeconds };
}

function toldOf(entry: Entry): Told[] {
  const told = (strand: string, kind: string, whole: string): Told[] => {
    const text = `${kind} “${whole.length > MAX_TEXT ? `${whole.slice(0, MAX_TEXT)}…` : whole}”`;
    return [{ seconds: entry.t / 1000, strand, text, family: text.replace(/\d+/g, '') }];
  };
  if (entry.type === 'log') {
    // A plugin's lines start with its name in brackets. The server's own would only tell of the lag.
    const line = entry.line.replace(LOG_PREFIX, '');
    return line.startsWith('[') && !line.startsWith('[Wakeline') ? told('log', 'the log line', line) : [];
  }
  if (entry.type !== 'signal' || entry.kind === 'line') return [];
  const strand = OVER_THE_LINK.includes(entry.kind) ? `link ${entry.rider}` : 'server';
  return told(strand, entry.kind, signalText(entry));
}
