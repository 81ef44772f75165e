// On one time axis: the signals, the plugin's work, the gap, the lag that caused it, and the rider's seat.

import { html } from 'htm/preact';
import { h } from 'preact';
import { useMemo } from 'preact/hooks';
import uPlot from 'uplot';
import type { Pause } from '../../../model/index.js';
import { groupBy } from '../../../support/group.js';
import type { RideDetail, Span } from '../../content/page-data.js';
import type { Child } from '../parts.js';
import { lapWords } from './laps.js';
import { colour, Plot, type PlotSpec } from './plot.js';
import { breakOf, gapsOf, type Overlay, type Scene, seatWords, type View, valueAt } from './scene.js';
import { scrubber } from './scrubber.js';
import { DASHES } from './styles.js';
import { Threads } from './threads.js';

/** Shares of the axis, in percent: under the first a stretch has no room for words, and under the second none for itself. */
const [WORDS_ROOM, LEAST_ROOM] = [9, 0.3];

interface ChartsProps extends View {
  detail: RideDetail;
  span: Span;
  seek(seconds: number): void;
}

export function Charts({ seconds, ...props }: ChartsProps): Child {
  const { detail, span, seek } = props;
  const axis = useMemo(() => axisOf(props), [props.overlays]);
  const [signals, ...others] = useMemo(() => chartsOf(props, axis), [axis]);
  const threads = detail.work.length > 0 && h(Threads, { ...axis, work: detail.work, seconds, seek });
  const played = (100 * (seconds - span[0])) / (span[1] - span[0]);
  return html`<div class="charts" style="--played:${played}%">${signals}${threads}${others}</div>`;
}

/** What all the charts share: the scale of time, and the faults that are drawn over each. */
function axisOf({ scene, detail, span: [start, end], seek }: Omit<ChartsProps, 'seconds'>) {
  const { lag } = scene.ride;
  const percent = (at: number): number => (100 * (Math.min(end, Math.max(start, at)) - start)) / (end - start);
  const stretch = (className: string, [from, to]: Span, text: string): Child => html`
    <span class=${className} style="left:${percent(from)}%;right:${100 - percent(to)}%">
      ${percent(to) - percent(from) >= WORDS_ROOM && text}
    </span>`;
  const pauses = (name: string, list: Pause[] = []): Child[] =>
    list.map(({ atMs, forMs }) => stretch(`band ${name}`, [atMs / 1000, (atMs + forMs) / 1000], name));
  const bands = [
    ...scene.replay.freezes.map((freeze) => stretch('band', freeze, 'freeze')),
    ...pauses('stall', lag.stalls),
    ...pauses('hitch', lag.hitches),
    ...detail.outages.flatMap(({ name, span }) => (span[1] > span[0] ? [stretch('band drop', span, name)] : [])),
  ];
  const downs = detail.outages.flatMap(({ name, span: [from, to] }) =>
    from === to ? [html`<i class="down" data-name=${name} style="left:${percent(from)}%" />`] : [],
  );
  const parted = (detail.unlagged?.partings ?? []).map(
    ({ seconds }) => html`<i class="parted" style="left:${percent(seconds)}%" />`,
  );
  const scrubbing = scrubber((share) => seek(start + share * (end - start)));
  const chart = (title: string, key: Child, content: Child): Child => html`<figure>
    <figcaption class="legend"><b>${title}</b>${key}</figcaption>
    <div class="chart">${content}<div class="over" ...${scrubbing}>${bands}${downs}${parted}</div></div>
  </figure>`;
  return { percent, stretch, chart, hasBands: bands.length > 0, hasParted: parted.length > 0 };
}

function chartsOf(
  { scene, overlays, laps, detail: { signals, faults, work }, span }: Omit<ChartsProps, 'seconds'>,
  { percent, stretch, chart, hasBands, hasParted }: ReturnType<typeof axisOf>,
): Child[] {
  const { lag, metrics } = scene.ride;
  const { seats, steps, outings, hadNoBoat } = scene.replay;
  const end = span[1];
  /** Each thing holds until the next. Of those that come at once, the last is drawn. */
  const strip = <Value>(
    name: string,
    changes: [number, Value][],
    look: (value: Value) => [className: string, text: string],
  ): Child => {
    let drawnAt = Number.NEGATIVE_INFINITY;
    const stretches = changes.map(([from, value], index) => {
      const next = changes[index + 1]?.[0];
      if (next !== undefined && percent(next) - Math.max(drawnAt, 0) < LEAST_ROOM) return null;
      const [className, text] = look(value);
      drawnAt = percent(next ?? end);
      return stretch(className, [from, next ?? end], text);
    });
    return html`<div class="strip" data-name=${name}>${stretches}</div>`;
  };
  const gapKey = overlays.length > 0 && [
    sample(`overlay-${scene.index}`, [], scene.name),
    overlays.map(({ name, index }) => sample(`overlay-${index}`, DASHES[index], name)),
  ];
  const lagKey = [
    sample('held', [], 'server speed in TPS (left; 20 is full speed)'),
    sample('shown', [2, 3], `latency in ms${lag.jitterMs ? `, ±${lag.jitterMs}` : ''} (right)`),
    hasBands && html`<span><span class="swatch band" /> a freeze, a stall, a hitch or a lost connection</span>`,
  ];
  const partedKey = hasParted && html`<span><i class="parted" /> where it parts from the ride with no lag</span>`;
  const timeLine = [
    strip('step', steps, (text) => ['signal step', text]),
    faults.length > 0 &&
      strip(
        'fault',
        faults.toSorted(([a], [b]) => a - b),
        (text) => ['signal fault', text],
      ),
    laps.length > 0 &&
      html`<div class="strip" data-name="lap">${laps.map((lap) => stretch('signal', lap.span, `${lap.number}: ${lapWords(lap.seconds)}`))}</div>`,
    [...groupBy(signals, ([, kind]) => kind)].map(([kind, own]) =>
      strip(
        kind,
        own.map(([at, , text]): [number, string] => [at, text]),
        (text) => ['signal', text],
      ),
    ),
  ];
  const wrecks = [scene, ...overlays]
    .flatMap((each) => {
      const at = breakOf(each)?.seconds;
      return at === undefined ? [] : { ...each, at };
    })
    .map(
      (
        { at, name, index },
        line,
      ) => html`<div class="wreck overlay-${index}" style="--at:${percent(at) / 100};--line:${line}">
    <b class=${percent(at) > 50 ? 'before' : ''}>✗ ${overlays.length > 0 ? `${name}: broke` : 'broke'}</b>
  </div>`,
    );
  const seatRows = (['shown', 'held'] as const).map((side) =>
    strip(side === 'shown' ? 'rider' : 'server', seats[side], (vehicle) => [
      vehicle === null ? 'out' : `seat ${side}`,
      seatWords(vehicle),
    ]),
  );
  const seatMatters =
    metrics.handOffs || metrics.forcedDismounts || outings.length > 0 || (metrics.unseatedSeconds ?? 0) > 0.25;
  return [
    (signals.length + work.length > 0 || hadNoBoat) && chart('Steps and signals', partedKey, timeLine),
    !hadNoBoat &&
      chart('Gap between the two boats, in blocks', gapKey, [
        h(Plot, { span, spec: gapSpec(scene, overlays) }),
        wrecks,
      ]),
    chart('Lag', lagKey, h(Plot, { span, spec: lagSpec(scene, span) })),
    !!seatMatters && chart('Is the rider in the boat?', null, seatRows),
  ];
}

function gapSpec(scene: Overlay, overlays: Overlay[]): PlotSpec {
  const tables = [scene, ...overlays].map(gapsOf);
  const top = Math.max(2, ...tables.flatMap(([, gaps]) => gaps.map((gap) => gap ?? 0)));
  return {
    height: 150,
    showTimes: true,
    data: uPlot.join(tables),
    tops: { y: top * 1.08 },
    series: [
      { stroke: colour(`overlay-${scene.index}`), fill: colour('area') },
      ...overlays.map(({ index }) => ({ stroke: colour(`overlay-${index}`), dash: DASHES[index] })),
    ],
  };
}

function lagSpec({ replay: { tps, hadNoBoat }, ride: { lag } }: Scene, [from, to]: Span): PlotSpec {
  const times = [from, ...tps.map(([at]) => at).filter((at) => at > from && at < to), to];
  const speeds = times.map((at) => valueAt(tps, at) ?? null);
  return {
    height: hadNoBoat ? 110 : 90,
    // Else the chart of the gap has the times.
    showTimes: hadNoBoat,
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
