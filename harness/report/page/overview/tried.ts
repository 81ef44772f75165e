// The rides that a search tried, as plots and as a table.
import { html } from 'htm/preact';
import { h } from 'preact';
import { FAULT_KINDS, FAULTS, type FaultKind, type Find, type Search, type Tried } from '../../../model/index.js';
import { groupBy } from '../../../support/group.js';
import { type Edge, edgesOf, type Notch, pairAt, valueWords } from '../../content/edges.js';
import { counted, lagWords } from '../../content/words.js';
import { type Child, folded, type TableRow, table } from '../parts.js';
import { type Dot, dotShape, type EdgeMark, Scatter } from './scatter.js';

/** In the order of drawing: the failing ones come last, so that none is hidden. */
const OUTCOME_WORDS: Record<Tried['outcome'], string> = {
  held: 'held',
  unjudged: 'could not be judged',
  starved: 'failed, perhaps only for want of time',
  failed: 'failed',
};
const OUTCOMES = Object.keys(OUTCOME_WORDS) as Tried['outcome'][];

/** In the key, for an outcome of any kind of fault. */
const ANY_SHAPE = 'M-9-3H9V3H-9Z';

/** The kinds of fault whose times and lengths mean the same share a plot. */
const FAMILIES = [
  ...groupBy(FAULT_KINDS, (kind) => (FAULTS[kind].delays ? 'delay' : FAULTS[kind].isInstant ? 'instant' : 'pause')),
];

export function triedView({ tried, seconds }: Search, find: Find | undefined): Child {
  const largest = tried.reduce((most, { value }) => Math.max(most, value ?? 0), 0);
  const dotOf = (ride: Tried, x: number, y: number, shape: Dot['shape']): Dot => {
    const size = largest ? 0.6 + (ride.value ?? 0) / largest : 1;
    return { x, y, shape, size, title: `${attemptWords(ride)}: ${outcomeWords(ride)}`, outcome: ride.outcome };
  };
  const distinct = [...groupBy(tried, ({ lag, heading, outcome }) => JSON.stringify([lag, heading, outcome])).values()];
  const rides = OUTCOMES.flatMap((outcome) => distinct.flatMap(([ride]) => (ride.outcome === outcome ? ride : [])));
  const faults = rides.flatMap((ride) =>
    FAULT_KINDS.flatMap((kind) =>
      (ride.lag[kind] ?? []).map(({ atMs, forMs }) => dotOf(ride, atMs / 1000, forMs / 1000, kind)),
    ),
  );
  const steadies = rides.filter(isSteady).map((ride) => dotOf(ride, ride.lag.latencyMs, ride.lag.tps, 'steady'));
  const steadiesDiffer = new Set(steadies.map(({ x, y, outcome }) => `${x} ${y} ${outcome}`)).size > 1;
  const edges = find ? edgesOf(find, tried) : [];
  const [faultEdges, steadyEdges] = [edges.flatMap(markAmongFaults), edges.flatMap(markAmongSteadies)];
  const kinds = FAULT_KINDS.filter((kind) => faults.some(({ shape }) => shape === kind));
  const band = find?.windowMs?.map((ms) => ms / 1000);
  const plots = FAMILIES.map(([family, members]) => {
    const own = kinds.filter((kind) => members.includes(kind));
    if (!own[0]) return undefined;
    const noun = own.length === 1 ? FAULTS[own[0]].noun : family;
    const isOwn = (kind: unknown): boolean => own.some((each) => each === kind);
    return h(Scatter, {
      dots: faults.filter(({ shape }) => isOwn(shape)),
      edges: edges.filter((edge) => isOwn(pairAt(edge)[0].setting.fault?.kind)).flatMap(markAmongFaults),
      across: `${family === 'instant' ? 'time' : 'start'} of the ${noun}, in s`,
      up: family === 'instant' ? undefined : 'its length, in s',
      reach: seconds,
      band: find && isOwn(lastKindOf(find)) ? band : undefined,
    });
  });
  const orders = new Set(tried.map(({ lag }) => lag.order ?? 0)).size;
  const key = [
    OUTCOMES.filter((outcome) => tried.some((ride) => ride.outcome === outcome)).map((outcome) =>
      keyEntry(`dot ${outcome}`, kinds.length > 1 ? ANY_SHAPE : dotShape(kinds[0] ?? 'steady'), OUTCOME_WORDS[outcome]),
    ),
    kinds.length > 1 && kinds.map((kind) => keyEntry('dot held', dotShape(kind), FAULTS[kind].noun)),
    faultEdges.length + steadyEdges.length > 0 && keyEntry('edge', 'M-10 0H10', 'the edge between held and failed'),
    band && html`<span><span class="swatch window" /> the starts at which the fault that was found fails it</span>`,
    largest > 0 && html`<span>The larger the mark, the larger the figure.</span>`,
  ];
  const several = tried.some(({ lag }) => FAULT_KINDS.flatMap((kind) => lag[kind] ?? []).length > 1);
  const row = (ride: Tried): TableRow => [
    attemptWords(ride),
    html`<td class=${ride.outcome}>${outcomeWords(ride)}</td>`,
  ];
  return html`<div>
    ${edges.length > 0 && html`<dl class="edges" aria-label="Where it turns">${edges.map(edgeView)}</dl>`}
    <div class="plots">
      ${plots}
      ${steadiesDiffer && h(Scatter, { dots: steadies, edges: steadyEdges, across: 'latency, ms', up: 'TPS, in the rides with steady lag', reach: 100 })}
    </div>
    <p class="legend key"><b>${counted(tried.length, 'ride')}</b>${key}</p>
    ${orders > 1 && html`<p class="muted small">Threads took turns in ${orders} different orders. Each mark names its own.</p>`}
    ${several && html`<p class="muted small">A ride with several faults has a mark for each.</p>`}
    ${folded('Every lag that was tried, in order', () => table({ class: 'figures tried' }, ['Lag', 'Outcome'], tried.map(row)))}
  </div>`;
}

function edgeView(edge: Edge): Child {
  const side = (notches: Notch[]): Child => {
    const outcome = notches.some(({ ride }) => ride.outcome === 'held') ? 'held' : 'failed';
    return html`<span class="side ${outcome}"><b>${outcome}</b> ${notches.map(({ setting }) => valueWords(setting)).join(', ')}</span>`;
  };
  return html`<dt>${pairAt(edge)[0].setting.name}</dt><dd>${side(edge.below)}${side(edge.above)}</dd>`;
}

function markAmongFaults(edge: Edge): EdgeMark[] {
  const { field, fault } = pairAt(edge)[0].setting;
  const [a, b] = pairAt(edge).map(({ ride }) => fault && ride.lag[fault.kind]?.[fault.index]);
  if (!a || !b) return [];
  return [{ x: (a.atMs + b.atMs) / 2000, y: (a.forMs + b.forMs) / 2000, along: field === 'atMs' ? 'x' : 'y' }];
}

function markAmongSteadies(edge: Edge): EdgeMark[] {
  const [{ ride: a, setting }, { ride: b }] = pairAt(edge);
  if (!isSteady(a) || setting.field === 'order') return [];
  const [x, y] = [(a.lag.latencyMs + b.lag.latencyMs) / 2, (a.lag.tps + b.lag.tps) / 2];
  return [{ x, y, along: setting.field === 'tps' ? 'y' : 'x' }];
}

/** A find's window is that of the fault which starts last. */
function lastKindOf({ lag }: Find): FaultKind | undefined {
  const faults = FAULT_KINDS.flatMap((kind) => (lag[kind] ?? []).map(({ atMs }) => ({ kind, atMs })));
  return faults.sort((a, b) => a.atMs - b.atMs).at(-1)?.kind;
}

function isSteady({ lag }: Tried): boolean {
  return FAULT_KINDS.every((kind) => !lag[kind]?.length);
}

function attemptWords({ lag, heading }: Tried): string {
  return `${lagWords(lag)}${heading ? `, heading ${heading}°` : ''}`;
}

function outcomeWords({ outcome, value }: Tried): string {
  return `${OUTCOME_WORDS[outcome]}${typeof value === 'number' ? `, ${Number(value.toFixed(2))}` : ''}`;
}

function keyEntry(className: string, shape: string, text: string): Child {
  return html`<span><svg viewBox="-11 -11 22 22" aria-hidden="true"><path class=${className} d=${shape} /></svg>${text}</span>`;
}
