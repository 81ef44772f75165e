// What happened, in plain words that lead to their moment.

import { html } from 'htm/preact';
import type { Finding } from '../../../model/index.js';
import type { RideSummary } from '../../content/matrix.js';
import type { Line, RideDetail } from '../../content/page-data.js';
import { type Child, details, section, troubleFirst } from '../parts.js';

const WINDOW_SECONDS = 2;
const OPEN_FINDINGS = 5;
const FOLD_WORDS = { trouble: 'failures', rest: 'that failed nothing' };
const SEVERITIES = ['failure', 'harm', 'note'];

export function findingsPanel(
  ride: RideSummary,
  { findings, lines, signals }: RideDetail,
  moment: number,
  go: (seconds: number, rider?: string) => void,
): Child {
  const sorted = findings.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  const item = ({ severity, message, seconds, rider }: Finding): Child =>
    goButton(html`<span class="severity ${severity}">${severity}</span>${message}`, seconds, (to) => go(to, rider));
  const nothing = ride.status === 'error' ? 'The ride could not run.' : 'Nothing that the rider would notice.';
  const near = lines.filter(([at]) => Math.abs(at - moment) <= WINDOW_SECONDS);
  const rows = [
    near.filter(([at]) => at <= moment).map(row),
    html`<li class="now" key=${moment} ref=${centre}>— ${moment.toFixed(2)} s —</li>`,
    near.filter(([at]) => at > moment).map(row),
  ];
  // From the rider's login on, the log is among the signals.
  const login = signals.find(([, kind]) => kind === 'log')?.[0] ?? Number.POSITIVE_INFINITY;
  const logs = lines.filter(([at, source]) => source === 'log' && (at < login || ride.status === 'error'));
  return section(
    'What happened',
    sorted.length > 0
      ? troubleFirst(sorted, ({ severity }) => severity === 'failure', OPEN_FINDINGS, item, FOLD_WORDS)
      : html`<p>${nothing}</p>`,
    near.length > 0 && listing(`Packets and log lines around ${moment.toFixed(1)} s`, rows, true),
    logs.length > 0 && listing('From the server’s log', logs.map(row), ride.status === 'error'),
  );
}

/** Text that leads to its moment, if it has one. */
export function goButton(text: Child, seconds: number | undefined, go: (seconds: number) => void): Child {
  if (seconds === undefined) return html`<div class="finding">${text}</div>`;
  return html`<button class="finding" onClick=${() => go(seconds)}>
    ${text}<span class="go">Show ${seconds.toFixed(1)} s</span>
  </button>`;
}

function centre(item: HTMLElement | null): void {
  item?.parentElement?.scrollTo(0, item.offsetTop - item.parentElement.clientHeight / 2);
}

function listing(title: string, rows: Child, open: boolean): Child {
  return details(title, open, html`<ol class="wire" tabindex="0" aria-label=${title}>${rows}</ol>`);
}

function row([seconds, source, text]: Line): Child {
  return html`<li><span class="muted">${seconds.toFixed(2)} ${source} </span>${text}</li>`;
}
