// The plugin's tasks and storage calls on the time line, with a row for each thread. One at a time is told in words.
import { html } from 'htm/preact';
import { useMemo, useState } from 'preact/hooks';
import { groupBy } from '../../../support/group.js';
import type { ShownWork } from '../../content/page-data.js';
import type { Child } from '../parts.js';
import { isInView, workWords } from './story.js';

const MOST_ROWS = 6;

interface ThreadsProps {
  work: ShownWork[];
  seconds: number;
  seek(seconds: number): void;
  /** How far along the axis a time is. */
  percent(seconds: number): number;
  /** Puts content on the time axis, under a title and a key. */
  chart(title: string, key: Child, content: Child): Child;
}

export function Threads({ work, seconds, seek, percent, chart }: ThreadsProps): Child {
  const [withOthers, setWithOthers] = useState(false);
  const [chosen, choose] = useState<ShownWork>();
  const shown = useMemo(() => work.filter((each) => withOthers || isInView(each)), [withOthers]);
  const others = useMemo(() => work.filter((each) => !isInView(each)).length, []);
  const rows = useMemo(() => rowsOf(shown, percent), [shown]);
  // Several may begin in one instant, so the time alone does not say which is meant.
  const told = chosen?.seconds === seconds && shown.includes(chosen) ? chosen : nearest(shown, seconds);
  const place = shown.indexOf(told as ShownWork);
  const stepper = (label: string, step: number): Child => {
    const next = shown[place + step];
    const go = (): void => {
      if (!next) return;
      choose(next);
      seek(next.seconds);
    };
    // A button that is really disabled would lose the keyboard's focus.
    return html`<button aria-disabled=${!next} onClick=${go}>${label}</button>`;
  };
  const key = [
    html`<span><i class="work task" /> a task</span><span><i class="work storage" /> a storage call</span>`,
    shown.some(({ delay }) => delay) && html`<span><span class="swatch delay" /> delayed by a fault</span>`,
    others > 0 &&
      html`<label><input type="checkbox" checked=${withOthers} onChange=${() => setWithOthers(!withOthers)} />
        the work of other plugins (${others})</label>`,
  ];
  const content = rows.map(
    ({ name, own, marks }) => html`<div class="thread">${name}</div>
    <div class="strip">${marks}${told && own.has(told) && html`<i class="told" style="left:${percent(told.seconds)}%" />`}</div>`,
  );
  return html`<div class="threads">
    ${chart('Tasks and storage calls', key, content)}
    ${
      told &&
      html`<div class="stepper">
        ${stepper('Earlier', -1)}${stepper('Later', 1)}
        <p aria-live=${told === chosen ? 'polite' : 'off'}>
          <span class="severity">${told.kind} ${place + 1} of ${shown.length}, at ${told.seconds.toFixed(2)} s</span>
          ${workWords(told)}${told.delay && html`: <b>${told.delay.words}</b>`}
        </p>
      </div>`
    }
  </div>`;
}

/** Threads with a delay come first, and the last row takes all for which there is no room. */
function rowsOf(work: ShownWork[], percent: ThreadsProps['percent']) {
  const isDelayed = ([, own]: [string, ShownWork[]]): number => Number(own.some(({ delay }) => delay));
  const threads = [...groupBy(work, ({ thread }) => thread)].sort((a, b) => isDelayed(b) - isDelayed(a));
  const rest = threads.length > MOST_ROWS ? threads.splice(MOST_ROWS - 1) : [];
  const together: [string, ShownWork[]] = [`${rest.length} more threads`, rest.flatMap(([, own]) => own)];
  return [...threads, ...(rest.length > 0 ? [together] : [])].map(([name, own]) => ({
    name,
    own: new Set(own),
    marks: own.map(({ seconds, kind, delay }) => [
      delay && html`<span class="delay" style="left:${percent(seconds)}%;right:${100 - percent(delay.until)}%" />`,
      html`<i class="work ${kind}" style="left:${percent(seconds)}%" />`,
    ]),
  }));
}

/** A delayed one lasts until its delay is over, and wins a tie. */
function nearest(work: ShownWork[], at: number): ShownWork | undefined {
  const distance = ({ seconds, delay }: ShownWork): number =>
    Math.max(seconds - at, at - (delay?.until ?? seconds), 0) - (delay ? 1e-6 : 0);
  return work.reduce((best, each) => (distance(each) < distance(best as ShownWork) ? each : best), work[0]);
}
