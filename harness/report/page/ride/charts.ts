// The gap over time and, under it on the same axis, the lag that caused it and the rider's seat.
import uPlot from 'uplot';
import type { Span } from '../../content/page-data.js';
import { type Child, fill, h, svg } from '../dom.js';
import { pluginName } from '../parts.js';
import type { Panel } from './maps.js';
import { colour, extentOf, type PlotSpec, plotInto, type TimeAxis, write } from './plot.js';
import { gapsOf, type Overlay, type Scene, valueAt } from './scene.js';

const OVERLAY_DASHES = [
  [8, 4],
  [2, 3],
  [10, 3, 2, 3],
  [5, 8],
];

export function charts(scene: Scene, span: Span, seek: (seconds: number) => void, signal: AbortSignal): Panel {
  const element = h('div', { class: 'charts' });
  const { lag, metrics } = scene.ride;
  const stalls = (lag.stalls ?? []).map(({ atMs, forMs }): Span => [atMs / 1000, (atMs + forMs) / 1000]);
  const bands = [
    ...scene.replay.freezes.map((span) => ({ span, name: 'freeze' })),
    ...stalls.map((span) => ({ span, name: 'stall' })),
  ];
  const time: TimeAxis = { span, bands, seek };
  const seatMatters = metrics.handOffs || metrics.forcedDismounts || (metrics.unseatedSeconds ?? 0) > 0.25;
  let plots: uPlot[] = [];
  const destroy = (): void => {
    for (const plot of plots) plot.destroy();
  };
  signal.addEventListener('abort', destroy);

  return {
    element,
    lay(overlays) {
      destroy();
      const gapKey = [
        sample('text', 'none', pluginName(scene.ride.plugin)),
        ...overlays.map(({ ride, index }) =>
          sample(`overlay-${index}`, OVERLAY_DASHES[index]?.join(' ') ?? '', pluginName(ride.plugin)),
        ),
      ];
      const lagKey = [
        sample('held', 'none', 'server speed in TPS (left; 20 is full speed)'),
        sample('shown', '2 3', `latency in ms${lag.jitterMs ? `, ±${lag.jitterMs}` : ''} (right)`),
        bands.length > 0 && h('span', {}, h('span', { class: 'band' }), 'server frozen or network stalled'),
      ];
      const specs: [string, Child, PlotSpec][] = [
        ['Gap between the two boats, in blocks', overlays.length > 0 && gapKey, gapSpec(scene, overlays)],
        ['Lag', lagKey, lagSpec(scene, span)],
      ];
      if (seatMatters) specs.push(['Is the rider in the boat?', undefined, seatSpec(scene, span)]);
      const figures = specs.map(([title, key]) =>
        h('figure', {}, h('figcaption', { class: 'legend' }, h('b', {}, title), key)),
      );
      fill(element, figures);
      plots = specs.map(([, , spec], index) => plotInto(figures[index] ?? element, time, spec));
    },
    seek(seconds) {
      element.style.setProperty('--played', `${(100 * (seconds - span[0])) / (span[1] - span[0])}%`);
    },
  };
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

function seatSpec({ replay: { seats } }: Scene, span: Span): PlotSpec {
  const draw = (plot: uPlot): void => {
    const { ctx, bbox } = plot;
    const rowHeight = bbox.height / 2;
    ctx.save();
    for (const [row, side] of (['shown', 'held'] as const).entries()) {
      const middle = bbox.top + (row + 0.5) * rowHeight;
      write(plot, side === 'shown' ? 'rider' : 'server', 16 * devicePixelRatio, middle, colour('muted'), bbox.left);
      for (const [index, [from, vehicle]] of seats[side].entries()) {
        const [left, width] = extentOf(plot, [from, seats[side][index + 1]?.[0] ?? span[1]]);
        if (width === 0) continue;
        ctx.fillStyle = colour(side);
        if (vehicle !== null) ctx.fillRect(left, middle - rowHeight * 0.42, Math.max(1, width - 1), rowHeight * 0.84);
        write(
          plot,
          vehicle === null ? 'out' : `in boat ${vehicle}`,
          left + 4,
          middle,
          colour(vehicle === null ? 'text' : 'page'),
          width - 6,
        );
      }
    }
    ctx.restore();
  };
  return { height: 58, data: [span, [null, null]], series: [{}], tops: {}, draw };
}

function sample(name: string, dashes: string, text: string): Child {
  const line = svg('path', { d: 'M0 5H24', stroke: `var(--${name})`, 'stroke-width': 2, 'stroke-dasharray': dashes });
  return h('span', {}, svg('svg', { width: 28, height: 10, 'aria-hidden': 'true' }, line), text);
}
