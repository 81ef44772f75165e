// Where a failing ride first parts from the one with no lag, in words.
import { html } from 'htm/preact';
import type { Parting, RideDetail } from '../../content/page-data.js';
import { linkTo } from '../address.js';
import { type Child, section } from '../parts.js';
import { goButton } from './findings.js';

export function partingPanel({ unlagged }: RideDetail, go: (seconds: number) => void): Child {
  if (!unlagged) return undefined;
  const { ride, partings } = unlagged;
  const [first] = partings;
  const same = 'The plugin did the same things, in the same order. The two rides differ only in their times and paths.';
  return html`<div class="parting">${section(
    'Where it parts from the ride with no lag',
    first ? partings.map((parting) => goButton(wordsOf(parting), parting.seconds, go)) : html`<p>${same}</p>`,
    html`<p><a href=${linkTo({ ride, t: (first?.there ?? first)?.seconds })}>Open the ride with no lag</a></p>`,
  )}</div>`;
}

function wordsOf({ here, there, lateSeconds }: Parting): Child {
  const at = (seconds: number): string => `at ${seconds.toFixed(2)} s`;
  const late = lateSeconds === undefined ? 'Here that never came.' : `Here that came only ${at(lateSeconds)}.`;
  return [
    here && html`Here, ${at(here.seconds)}: <b>${here.text}</b>.${'\n'}`,
    there
      ? html`With no lag${here ? ' this came in its place' : ''}, ${at(there.seconds)}: <b>${there.text}</b>. ${late}`
      : 'With no lag that did not happen.',
  ];
}
