// One chart on the ride's time axis. All have the same margins, so that a moment is at the same place in each.
import { html } from 'htm/preact';
import { useLayoutEffect } from 'preact/hooks';
import uPlot from 'uplot';
import type { Span } from '../../content/page-data.js';
import { type Child, useSize } from '../parts.js';

/** As `--axis` in ride.css. */
const AXIS_PX = 58;

export interface PlotSpec {
  height: number;
  data: uPlot.AlignedData;
  series: uPlot.Series[];
  /** The top of each scale: `y` on the left, and any other on the right. */
  tops: Record<string, number>;
  showTimes?: boolean;
}

/** A canvas knows neither variables nor themes, so the page has to work the colour out. */
export function colour(name: string): () => string {
  return () => {
    document.head.style.color = `var(--${name})`;
    return getComputedStyle(document.head).color;
  };
}

export function Plot({ span, spec }: { span: Span; spec: PlotSpec }): Child {
  const [ref, width] = useSize();
  useLayoutEffect(() => {
    if (width === 0) return;
    const plot = new uPlot({ width, ...optionsOf(span, spec) }, spec.data, ref.current as HTMLElement);
    const theme = matchMedia('(prefers-color-scheme: dark)');
    theme.onchange = () => plot.redraw();
    return () => {
      theme.onchange = null;
      plot.destroy();
    };
  }, [spec, width]);
  return html`<div ref=${ref} style="height:${spec.height}px" />`;
}

function optionsOf(span: Span, { height, series, tops, showTimes }: PlotSpec): Omit<uPlot.Options, 'width'> {
  const grid = { stroke: colour('line'), width: 1 };
  const axis: uPlot.Axis = { stroke: colour('muted'), grid, ticks: { show: false }, font: '12px system-ui' };
  const scales = Object.keys(tops);
  return {
    height,
    padding: [8, scales.length > 1 ? 0 : AXIS_PX, showTimes ? 0 : 8, 0],
    legend: { show: false },
    cursor: { show: false },
    series: [{}, ...series.map((each) => ({ width: 2, points: { show: false }, ...each }))],
    scales: {
      x: { time: false, range: () => span },
      ...Object.fromEntries(scales.map((name) => [name, { range: () => [0, tops[name] ?? 1] }])),
    },
    axes: [
      { ...axis, size: showTimes ? 24 : 0, values: (_, times) => times.map((at) => (showTimes ? `${at} s` : '')) },
      ...scales.map((scale) => ({
        ...axis,
        scale,
        size: AXIS_PX,
        space: 20,
        ...(scale === 'y' ? {} : { side: 1, grid: { show: false } }),
      })),
    ],
  };
}
