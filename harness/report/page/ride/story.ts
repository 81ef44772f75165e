// The steps, the faults, the plugin's work and its signals, in one list in order of time.
import { html } from 'htm/preact';
import { groupBy } from '../../../support/group.js';
import type { RideDetail, ShownWork } from '../../content/page-data.js';
import { type Child, folded, foldedList, section } from '../parts.js';
import { goButton } from './findings.js';

/** So many rows are in view from the first step, and so many before each parting and the first failure. */
const [OPENING_ROWS, LEADING_ROWS] = [8, 4];
/** A fold takes a row itself. */
const LEAST_FOLDED = 3;
const MOST_OPEN_FAULTS = 12;
/** Work that comes more often than this has one row. The time line has it all. */
const MOST_REPEATS = 12;

interface Row {
  seconds: number;
  label: string;
  content: Child;
  isFault?: boolean;
}

export function storyPanel(detail: RideDetail, go: (seconds: number) => void): Child {
  const { signals, work, faults, findings, unlagged, replay, outages } = detail;
  const item = ({ seconds, label, content, isFault }: Row): Child =>
    goButton(html`<span class="severity ${isFault ? 'harm' : ''}">${label}</span>${content}`, seconds, go);
  const said = signals.map(([seconds, label, content]): Row => ({ seconds, label, content }));
  // These are many, and seldom the point.
  const isAside = ({ seconds, label }: Row): boolean => label === 'log' || (label === 'event' && seconds < 0);
  const rows = [
    ...(replay?.steps ?? []).map(
      ([seconds, content]): Row => ({
        seconds,
        label: 'step',
        content,
        isFault: outages.some(({ span }) => span[0] === seconds),
      }),
    ),
    ...workRows(work.filter(isInView), detail.seconds),
    ...said.filter((row) => !isAside(row)),
    ...faults.map(([seconds, content]): Row => ({ seconds, label: 'fault', content, isFault: true })),
  ].sort((a, b) => a.seconds - b.seconds);
  const asides = {
    'The log, and the events of boarding': said.filter(isAside),
    'The work of other plugins': workRows(
      work.filter((each) => !isInView(each)),
      detail.seconds,
    ),
  };
  if (faults.length + said.length + work.length === 0) return undefined;
  const failure = findings.find(({ severity, seconds }) => severity === 'failure' && seconds !== undefined);
  const moments = [failure, ...(unlagged?.partings ?? [])].flatMap((each) => each?.seconds ?? []);
  return html`<div class="signals">${section(
    'In order of time',
    runsOf(rows, moments).map(({ run, isOpen }) =>
      foldedList(
        run,
        isOpen || run.length < LEAST_FOLDED ? run.length : 0,
        item,
        `from ${run[0]?.seconds.toFixed(1)} s`,
      ),
    ),
    Object.entries(asides).map(
      ([title, all]) => all.length > 0 && folded(`${title} (${all.length})`, () => foldedList(all, all.length, item)),
    ),
  )}</div>`;
}

/** Another plugin's work matters only where a fault delayed it. */
export function isInView({ isOthers, delay }: ShownWork): boolean {
  return !isOthers || delay !== undefined;
}

export function workWords({ what, site, thread, isOthers }: ShownWork): Child {
  return html`${what} <span class="muted">at ${site}${isOthers && ' in another plugin'}, on the thread “${thread}”</span>`;
}

function workRows(work: ShownWork[], end: number): Row[] {
  const keyOf = ({ kind, site, what }: ShownWork): string => `${kind} ${site} ${what}`;
  const alike = groupBy(work, keyOf);
  return work.flatMap((each) => {
    const same = alike.get(keyOf(each)) ?? [];
    if (each.delay || same.length <= MOST_REPEATS) return rowsOf(each, end);
    const what = `${each.what} (${same.length} times, until ${same.at(-1)?.seconds.toFixed(1)} s)`;
    return each === same[0] ? rowsOf({ ...each, what }, end) : [];
  });
}

function rowsOf(work: ShownWork, end: number): Row[] {
  const { seconds, kind: label, delay, what } = work;
  if (!delay) return [{ seconds, label, content: workWords(work) }];
  const outlasts = delay.until > end;
  const content = html`${workWords(work)}: <b>${delay.words}</b>${outlasts && ', and the ride ends before that'}`;
  const after = { seconds: delay.until, label, content: `${what} ${label === 'task' ? 'starts' : 'is done'} only now` };
  return [{ seconds, label, content }, ...(outlasts ? [] : [after])].map((row) => ({ ...row, isFault: true }));
}

/** The stretches of rows that are in view, and those between them. */
function runsOf(rows: Row[], moments: number[]): { run: Row[]; isOpen: boolean }[] {
  const ends = moments.map((moment) => rows.findLastIndex(({ seconds }) => seconds <= moment + 0.002));
  const first = Math.max(
    0,
    rows.findIndex(({ seconds }) => seconds >= 0),
  );
  const faults = new Set(rows.filter(({ isFault }) => isFault).slice(0, MOST_OPEN_FAULTS));
  const runs: { run: Row[]; isOpen: boolean }[] = [];
  for (const [index, row] of rows.entries()) {
    const isOpen =
      faults.has(row) ||
      (ends.length > 0
        ? ends.some((end) => end - LEADING_ROWS <= index && index <= end + 1)
        : first <= index && index < first + OPENING_ROWS);
    if (runs.at(-1)?.isOpen === isOpen) runs.at(-1)?.run.push(row);
    else runs.push({ run: [row], isOpen });
  }
  return runs;
}
