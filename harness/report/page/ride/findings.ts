// What happened, in plain words that lead to their moment.
import type { Finding } from '../../../model/index.js';
import type { Line, RideDetail } from '../../content/page-data.js';
import { type Child, fill, foldedList, h } from '../dom.js';
import { section } from '../parts.js';

const WINDOW_SECONDS = 2;
const SEVERITIES = ['failure', 'harm', 'note'];

export function findingsPanel({ findings, lines }: RideDetail, opening: number, go: (seconds: number) => void): Child {
  const wire = h('div');
  const sorted = findings.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  const item = ({ severity, message, seconds }: Finding): Child => {
    const label = h('span', { class: `severity ${severity}` }, severity);
    if (seconds === undefined) return h('div', { class: 'finding' }, label, message);
    const click = (): void => {
      showLines(seconds);
      go(seconds);
    };
    return h(
      'button',
      { class: 'finding', click },
      label,
      message,
      h('span', { class: 'go' }, `Show ${seconds.toFixed(1)} s`),
    );
  };
  const showLines = (seconds: number): void => {
    const near = lines.filter(([at]) => Math.abs(at - seconds) <= WINDOW_SECONDS);
    const rows = [
      ...near.filter(([at]) => at <= seconds).map(row),
      h('li', { class: 'now' }, `— ${seconds.toFixed(2)} s —`),
      ...near.filter(([at]) => at > seconds).map(row),
    ];
    fill(wire, near.length > 0 && listing(`Packets and log lines around ${seconds.toFixed(1)} s`, rows, true));
    const [list, now] = [wire.querySelector('ol'), wire.querySelector<HTMLElement>('.now')];
    requestAnimationFrame(() => list && now && list.scrollTo(0, now.offsetTop - list.clientHeight / 2));
  };
  showLines(opening);
  const logs = lines.filter(([, source]) => source === 'log');
  return section(
    'What happened',
    sorted.length > 0 ? foldedList(sorted, 5, item) : h('p', {}, 'Nothing that the rider would notice.'),
    wire,
    logs.length > 0 && listing('From the server’s log', logs.map(row), false),
  );
}

function listing(title: string, rows: Child, open: boolean): Child {
  return h(
    'details',
    { open },
    h('summary', {}, title),
    h('ol', { class: 'wire', tabindex: 0, 'aria-label': title }, rows),
  );
}

function row([seconds, source, text]: Line): Child {
  return h('li', {}, h('span', { class: 'muted' }, `${seconds.toFixed(2)} ${source} `), text);
}
