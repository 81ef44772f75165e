// One chart on the ride's time axis. All have the same margins, so that a moment is at the same place in each.
import uPlot from 'uplot';
import type { Span } from '../../content/page-data.js';

const AXIS_PX = 58;

export interface TimeAxis {
  span: Span;
  /** Shaded and named across the whole height. */
  bands: { span: Span; name: string }[];
  seek(seconds: number): void;
}

export interface PlotSpec {
  height: number;
  data: uPlot.AlignedData;
  series: uPlot.Series[];
  /** The top of each scale: `y` on the left, and any other on the right. */
  tops: Record<string, number>;
  showTimes?: boolean;
  draw?(plot: uPlot): void;
}

export function colour(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

export function plotInto(parent: HTMLElement, time: TimeAxis, spec: PlotSpec): uPlot {
  const { height, data, series, tops, showTimes, draw } = spec;
  const lines = { stroke: colour('line'), width: 1 };
  const axis: uPlot.Axis = { stroke: colour('muted'), grid: lines, ticks: { show: false }, font: '12px system-ui' };
  const scales = Object.keys(tops);
  const plot = new uPlot(
    {
      width: parent.clientWidth,
      height,
      padding: [8, scales.length > 1 ? 0 : AXIS_PX, showTimes ? 0 : 8, scales.length > 0 ? 0 : AXIS_PX],
      legend: { show: false },
      cursor: { show: false },
      series: [{}, ...series.map((each) => ({ width: 2, points: { show: false }, ...each }))],
      scales: {
        x: { time: false, range: () => time.span },
        ...Object.fromEntries(scales.map((name) => [name, { range: () => [0, tops[name] ?? 1] }])),
      },
      axes: [
        { ...axis, size: showTimes ? 24 : 0, values: (_, times) => times.map((at) => (showTimes ? `${at} s` : '')) },
        ...(scales.length === 0 ? [{ show: false }] : []),
        ...scales.map((scale) => ({
          ...axis,
          scale,
          size: AXIS_PX,
          space: 20,
          ...(scale === 'y' ? {} : { side: 1, grid: { show: false } }),
        })),
      ],
      hooks: { drawAxes: [(self) => shade(self, time)], draw: draw ? [draw] : [] },
    },
    data,
    parent,
  );
  const follow = (event: PointerEvent): void => {
    if (event.buttons === 1) time.seek(plot.posToVal(event.clientX - plot.over.getBoundingClientRect().left, 'x'));
  };
  plot.over.addEventListener('pointerdown', follow);
  plot.over.addEventListener('pointermove', follow);
  return plot;
}

/** The canvas pixels that a span covers, cut to the plot. */
export function extentOf(plot: uPlot, [from, to]: Span): [left: number, width: number] {
  const { left, width } = plot.bbox;
  const pixel = (seconds: number): number => Math.min(left + width, Math.max(left, plot.valToPos(seconds, 'x', true)));
  return [pixel(from), pixel(to) - pixel(from)];
}

export function write(plot: uPlot, text: string, x: number, y: number, fill: string, room: number): void {
  const { ctx } = plot;
  Object.assign(ctx, {
    font: `${11 * devicePixelRatio}px system-ui`,
    textAlign: 'left',
    textBaseline: 'middle',
    fillStyle: fill,
  });
  if (ctx.measureText(text).width <= room) ctx.fillText(text, x, y);
}

function shade(plot: uPlot, { bands }: TimeAxis): void {
  const { ctx, bbox } = plot;
  ctx.save();
  for (const { span, name } of bands) {
    const [left, width] = extentOf(plot, span);
    ctx.fillStyle = colour('band');
    ctx.fillRect(left, bbox.top, width, bbox.height);
    write(plot, name, left + 3, bbox.top + 8 * devicePixelRatio, colour('muted'), width);
  }
  ctx.restore();
}
