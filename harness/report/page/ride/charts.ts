// The gap over time and, under it on the same axis, the lag that caused it and the rider's seat.

import { html } from 'htm/preact';
import { h } from 'preact';
import { useMemo } from 'preact/hooks';
import uPlot from 'uplot';
import type { Span } from '../../content/page-data.js';
import { type Child, type Input, pluginName } from '../parts.js';
import { colour, Plot, type PlotSpec } from './plot.js';
import { gapsOf, type Overlay, type Scene, seatWords, type View, valueAt } from './scene.js';

const OVERLAY_DASHES = [
  [8, 4],
  [2, 3],
  [10, 3, 2, 3],
  [5, 8],
];

export function Charts({ scene, overlays, seconds, span, seek }: View & { span: Span; seek(to: number): void }): Child {
  const { lag, metrics, plugin } = scene.ride;
  const { freezes, seats } = scene.replay;
  const [start, end] = span;
  const percent = (at: number): number => (100 * (Math.min(end, Math.max(start, at)) - start)) / (end - start);
  const stretch = (className: string, [from, to]: Span, text: string): Child =>
    html`<span class=${className} style="left:${percent(from)}%;right:${100 - percent(to)}%">${text}</span>`;
  const bands = [
    ...freezes.map((freeze) => stretch('band', freeze, 'freeze')),
    ...(lag.stalls ?? []).map(({ atMs, forMs }) => stretch('band', [atMs / 1000, (atMs + forMs) / 1000], 'stall')),
  ];
  const follow = ({ buttons, offsetX, target }: PointerEvent & Input): void => {
    if (buttons === 1) seek(start + (offsetX / target.clientWidth) * (end - start));
  };
  const chart = (title: string, key: Child, content: Child): Child => html`<figure>
    <figcaption class="legend"><b>${title}</b>${key}</figcaption>
    <div class="chart">${content}<div class="over" onPointerDown=${follow} onPointerMove=${follow}>${bands}</div></div>
  </figure>`;
  const [gaps, lags] = useMemo(() => [gapSpec(scene, overlays), lagSpec(scene, span)] as const, [overlays]);
  const gapKey = overlays.length > 0 && [
    sample('text', [], pluginName(plugin)),
    overlays.map(({ ride, index }) => sample(`overlay-${index}`, OVERLAY_DASHES[index], pluginName(ride.plugin))),
  ];
  const lagKey = [
    sample('held', [], 'server speed in TPS (left; 20 is full speed)'),
    sample('shown', [2, 3], `latency in ms${lag.jitterMs ? `, ±${lag.jitterMs}` : ''} (right)`),
    bands.length > 0 && html`<span><span class="swatch band" /> server frozen or network stalled</span>`,
  ];
  const seatRows = (['shown', 'held'] as const).map((side) => {
    const stays = seats[side].map(([from, vehicle], index) =>
      stretch(
        vehicle === null ? 'out' : `seat ${side}`,
        [from, seats[side][index + 1]?.[0] ?? end],
        seatWords(vehicle),
      ),
    );
    return html`<div class="strip" data-name=${side === 'shown' ? 'rider' : 'server'}>${stays}</div>`;
  });
  const seatMatters = metrics.handOffs || metrics.forcedDismounts || (metrics.unseatedSeconds ?? 0) > 0.25;
  return html`<div class="charts" style="--played:${percent(seconds)}%">
    ${chart('Gap between the two boats, in blocks', gapKey, h(Plot, { span, spec: gaps }))}
    ${chart('Lag', lagKey, h(Plot, { span, spec: lags }))}
    ${seatMatters && chart('Is the rider in the boat?', null, seatRows)}
  </div>`;
}

function gapSpec(scene: Scene, overlays: Overlay[]): PlotSpec {
  const tables = [scene, ...overlays].map(gapsOf);
  const top = Math.max(2, ...tables.flatMap(([, gaps]) => gaps.map((gap) => gap ?? 0)));
  return {
    height: 150,
    showTimes: true,
    data: uPlot.join(tables),
    tops: { y: top * 1.08 },
    series: [
      { stroke: colour('text'), fill: colour('area') },
      ...overlays.map(({ index }) => ({ stroke: colour(`overlay-${index}`), dash: OVERLAY_DASHES[index] })),
    ],
  };
}

function lagSpec({ replay: { tps }, ride: { lag } }: Scene, [from, to]: Span): PlotSpec {
  const times = [from, ...tps.map(([at]) => at).filter((at) => at > from && at < to), to];
  const speeds = times.map((at) => valueAt(tps, at) ?? null);
  return {
    height: 90,
    data: [times, speeds, times.map(() => lag.latencyMs)],
    // After a freeze a server races through the ticks that it missed. That must not flatten the rest.
    tops: {
      y: Math.min(42, Math.max(22, ...speeds.map((speed) => (speed ?? 0) * 1.05))),
      ms: Math.max(100, 1.6 * lag.latencyMs),
    },
    series: [
      { stroke: colour('held'), paths: uPlot.paths.stepped?.({ align: 1 }) },
      { stroke: colour('shown'), scale: 'ms', dash: [2, 3] },
    ],
  };
}

function sample(name: string, dashes: number[] | undefined, text: string): Child {
  const line = html`<path d="M0 5H24" stroke="var(--${name})" stroke-width="2" stroke-dasharray=${dashes?.join()} />`;
  return html`<span><svg width="28" height="10" aria-hidden="true">${line}</svg>${text}</span>`;
}
