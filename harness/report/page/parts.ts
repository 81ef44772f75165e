// Small pieces that the overview and a ride's view share.

import { html } from 'htm/preact';
import { type ComponentChildren, h, type RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CHECK_SIGNS, type CheckState } from '../content/checks.js';
import { HARM_WORDS } from '../content/harm.js';
import type { Outcome, Tone } from '../content/verdict.js';

/** Strings become text nodes, never markup. */
export type Child = ComponentChildren;
export type Input = { target: HTMLInputElement };

export const OPEN_TROUBLE = 12;

const OUTCOME_SIGNS: Record<Outcome, string> = {
  failed: '✗',
  error: '!',
  inconclusive: '?',
  'fault reproduced': '◆',
  passed: '✓',
  measured: '',
};

export const TONE_SIGNS: Record<Tone, string> = { bad: '✗', unsure: '!', good: '✓', neutral: '–' };
const CHECK_TONES: Record<CheckState, Tone> = { 'not met': 'bad', 'not judged': 'unsure', met: 'good' };

export const OUTCOME_MEANINGS: Record<Outcome, string> = {
  failed: 'an expectation was not met, or the plugin misbehaved',
  error: 'the ride could not run',
  inconclusive: 'the test machine kept bad time, or the recording can’t decide a check',
  'fault reproduced': 'a control: the ride was meant to show the fault, and did',
  passed: 'every expectation was met',
  measured: 'nothing was expected of the ride',
};

export const PLUGIN_MEANINGS = new Map([
  ['none', 'The game as it is'],
  ['classic', 'The EvenKeel plugin moves the server’s boat to a guess at the rider’s'],
  ['resync', 'The EvenKeel plugin puts the rider back on the server’s boat once a minute'],
  ['catch-up', 'The EvenKeel plugin gives the boat the ticks that the server missed'],
]);

export function pluginName(plugin: string): string {
  return plugin === 'none' ? 'no plugin' : plugin;
}

export function outcomeBadge(outcome: Outcome): Child {
  const sign = OUTCOME_SIGNS[outcome];
  return html`<span class="outcome ${outcome.replace(' ', '-')}" title=${OUTCOME_MEANINGS[outcome]}>
    ${sign && html`<span aria-hidden="true">${sign} </span>`}${outcome}
  </span>`;
}

export function checkSign(state: CheckState): Child {
  return html`<b class=${CHECK_TONES[state]} role="img" aria-label=${state} title=${state}>${CHECK_SIGNS[state]}</b>`;
}

export function caveatList(caveats: string[]): Child {
  return caveats.map((each) => html`<p class="caveat unsure">${each}</p>`);
}

/** The largest of 1, 2, 5, 10 and so on, or of their tenths, that is no more than this. */
export function roundLength(length: number): number {
  const power = 10 ** Math.floor(Math.log10(length));
  return power * ([5, 2].find((digit) => digit * power <= length) ?? 1);
}

export const REGRESSION = html`<span class="outcome failed">↓ regression</span>`;

/** Says with a count of marks what the colour says. */
export function harmMarks(level: number): Child {
  return html`<span class="marks" role="img" aria-label="harm: ${HARM_WORDS[level]}">${'▲'.repeat(level)}</span>`;
}

export function section(title: string, ...children: Child[]): Child {
  return html`<section><h2>${title}</h2>${children}</section>`;
}

export function legend(title: string, ...children: Child[]): Child {
  return html`<p class="legend"><b>${title}</b>${children}</p>`;
}

export function details(summary: string, open: boolean, content: Child): Child {
  return html`<details open=${open}><summary>${summary}</summary>${content}</details>`;
}

export type TableRow = [head: Child, cells: Child];

export function table(attributes: object, heads: string[], rows: TableRow[]): Child {
  return html`<div class="scroll"><table ...${attributes}>
    <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
    <tbody>${rows.map(([head, cells]) => html`<tr><th scope="row">${head}</th>${cells}</tr>`)}</tbody>
  </table></div>`;
}

/** Its content is drawn only while it is open. */
export function folded(title: string, content: () => Child): Child {
  return h(Folded, { title, content });
}

/** A list that shows its first few items, and the rest on request. `which` says what those are. */
export function foldedList<Item>(items: Item[], shown: number, render: (item: Item) => Child, which = ''): Child {
  const list = (some: Item[]): Child =>
    some.length > 0 && html`<ul class="list">${some.map((item) => h('li', {}, render(item)))}</ul>`;
  if (items.length <= shown + 1) return list(items);
  const title = `${items.length - shown} more ${which}`.trim();
  return [list(items.slice(0, shown)), folded(title, () => list(items.slice(shown)))];
}

/** The same, but what went wrong is all in view. If there is a great deal of it, it has a fold of its own. */
export function troubleFirst<Item>(
  items: Item[],
  isTrouble: (item: Item) => boolean,
  shown: number,
  render: (item: Item) => Child,
  words: Record<'trouble' | 'rest', string>,
): Child {
  const [trouble, rest] = [items.filter(isTrouble), items.filter((item) => !isTrouble(item))];
  return [
    foldedList(trouble, OPEN_TROUBLE, render, words.trouble),
    foldedList(rest, Math.max(0, shown - trouble.length), render, words.rest),
  ];
}

export function checkList<Check extends { state: CheckState }>(
  checks: Check[],
  shown: number,
  render: (check: Check) => Child,
): Child {
  const words = { trouble: 'that were not met or not judged', rest: 'that were met' };
  return troubleFirst(checks, ({ state }) => state !== 'met', shown, render, words);
}

/** The size of the element that is given the ref. What is drawn to that size must not change it. */
export function useSize(): [ref: RefObject<Element | null>, width: number, height: number] {
  const ref = useRef<Element>(null);
  const [size, setSize] = useState<DOMRectReadOnly>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry?.contentRect));
    observer.observe(ref.current as Element);
    return () => observer.disconnect();
  }, []);
  return [ref, size?.width ?? 0, size?.height ?? 0];
}

function Folded({ title, content }: { title: string; content: () => Child }): Child {
  const [opened, setOpened] = useState(false);
  const toggle = ({ target }: { target: HTMLDetailsElement }): void => setOpened(target.open);
  return html`<details onToggle=${toggle}><summary>${title}</summary>${opened && content()}</details>`;
}
