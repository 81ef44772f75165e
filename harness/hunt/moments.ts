// The times in a ride at which something happened. Faults are aimed at them.
import { type Entry, type Reached, type Recording, signalsOf, TICK_MS } from '../model/index.js';
import { groupBy } from '../support/group.js';

/** Of a thing that keeps happening, such as a timer on the screen, so many times are kept. */
const MOST_TIMES = 6;
const MOST_MOMENTS = 60;
/** A point that is passed again sooner than this is in a loop or a timer. */
const NEW_PASS_MS = 500;

export interface Moment {
  /** The same for all rides in which the same thing happened. */
  what: string;
  timesMs: number[];
}

/** Signals first, as they are the plugin's own doing, and the rare before the frequent. */
export function momentsOf(recording: Recording): Moment[] {
  const signals = signalsOf(recording).map(({ t, kind, text }) => ({
    t,
    what: `${kind} ${text.replace(/[-\d.,:]*\d/g, '#')}`,
  }));
  const others = recording.entries.flatMap((entry) => {
    const what = nameOf(entry);
    return what ? [{ t: entry.t, what }] : [];
  });
  const rarestFirst = (all: typeof others): Moment[] =>
    [
      ...groupBy(
        all.filter(({ t }) => t > -TICK_MS),
        ({ what }) => what,
      ),
    ]
      .map(([what, each]) => ({ what, timesMs: spread([...new Set(each.map(({ t }) => onTick(t)))]) }))
      .sort((a, b) => a.timesMs.length - b.timesMs.length);
  return [...rarestFirst(signals).slice(0, MOST_MOMENTS / 2), ...rarestFirst(others)].slice(0, MOST_MOMENTS);
}

/** The ticks in which the plugin got to these points of its code, those with the most points first. */
export function momentsInCode(reached: Reached[]): Moment[] {
  const passes = reached.flatMap(([key, ...times]) =>
    times
      .filter((t, index) => t > -TICK_MS && t - (times[index - 1] ?? Number.NEGATIVE_INFINITY) >= NEW_PASS_MS)
      .map((t) => ({ key, t: onTick(t) })),
  );
  return [...groupBy(passes, ({ t }) => `${t}`).values()]
    .map((all) => ({
      size: all.length,
      key: all.reduce((least, { key }) => Math.min(least, key), all[0].key),
      t: all[0].t,
    }))
    .sort((a, b) => b.size - a.size || a.t - b.t)
    .slice(0, MOST_MOMENTS / 2)
    .map(({ key, t }) => ({ what: `code ${key}`, timesMs: [t] }));
}

/** Each time once. One that keeps coming back gets a single place, and takes turns with its others. */
export function targetsAmong(moments: Moment[]): number[][] {
  const targets = moments.flatMap(({ timesMs }) => (timesMs.length < MOST_TIMES ? timesMs.map((t) => [t]) : [timesMs]));
  const isTwin = (a: number[], b: number[]): boolean =>
    a.length === b.length && a.every((t, index) => Math.abs(t - (b[index] as number)) <= TICK_MS);
  return targets.filter((times, index) => targets.findIndex((other) => isTwin(other, times)) === index);
}

function nameOf(entry: Entry): string | undefined {
  if (entry.type === 'step') return `step ${entry.text}`;
  if (entry.type === 'other') return nameOf(entry.entry)?.concat(` of ${entry.name}`);
  if (entry.type === 'mark') return entry.mark;
  return ['handOff', 'crash', 'shownCrash', 'until', 'reply'].includes(entry.type) ? entry.type : undefined;
}

export function onTick(t: number): number {
  return Math.max(0, Math.floor(t / TICK_MS) * TICK_MS);
}

/** The first, the last, and evenly between. */
function spread(times: number[]): number[] {
  if (times.length <= MOST_TIMES) return times;
  const stride = (times.length - 1) / (MOST_TIMES - 1);
  return Array.from({ length: MOST_TIMES }, (_, index) => times[Math.round(index * stride)] as number);
}
