// A plot of a hunt's rides. A tap, the pointer or the arrow keys pick one, and its lag is written beneath.
import { html } from 'htm/preact';
import { useMemo, useState } from 'preact/hooks';
import { FAULT_KINDS, type FaultKind, type TrialOutcome } from '../../../model/index.js';
import { type Child, roundLength, useSize } from '../parts.js';

const MARGIN = { left: 36, right: 14, top: 24, bottom: 38 };
/** The least room between two lines of the grid, across and up. */
const [ACROSS_PX, UP_PX] = [100, 64];
const EDGE_REACH_PX = 26;

const STEADY_SHAPE = 'M0-5 5 0 0 5-5 0Z';
/** In the order of the kinds of fault. */
const SHAPES = [
  'M0-4.5a4.5 4.5 0 1 0 .01 0Z',
  'M-4-4H4V4H-4Z',
  'M0-5 5 4H-5Z',
  'M0 5 5-4H-5Z',
  'M-2-5H2V-2H5V2H2V5H-2V2H-5V-2H-2Z',
  'M-4-5 5 0-4 5Z',
  'M0-6 1.6-1.8 6-1.8 2.5 1 3.7 5.4 0 2.8-3.7 5.4-2.5 1-6-1.8-1.6-1.8Z',
  'M4-5-5 0 4 5Z',
];

type Axis = 'x' | 'y';
const ARROWS: Record<string, [along: Axis, step: number]> = {
  ArrowRight: ['x', 1],
  ArrowLeft: ['x', -1],
  ArrowUp: ['y', 1],
  ArrowDown: ['y', -1],
};

export interface Dot {
  x: number;
  y: number;
  shape: FaultKind | 'steady';
  outcome: TrialOutcome;
  /** 1 is the usual. */
  size: number;
  title: string;
}

/** Between a ride that held and one that failed, which lie side by side `along` that axis. */
export interface EdgeMark {
  x: number;
  y: number;
  along: Axis;
}

interface ScatterProps {
  dots: Dot[];
  edges: EdgeMark[];
  across: string;
  /** Without it, all the marks are on one line. */
  up?: string;
  /** The axis across goes at least this far. */
  reach: number;
  /** From and to, across. */
  band?: number[];
}

export function dotShape(shape: Dot['shape']): string {
  return SHAPES[FAULT_KINDS.indexOf(shape as FaultKind) % SHAPES.length] ?? STEADY_SHAPE;
}

/** Both axes start at 0. */
export function Scatter({ dots, edges, across, up, reach, band: [from, to] = [] }: ScatterProps): Child {
  const [ref, width, height] = useSize();
  const [pickedIndex, pick] = useState(-1);
  const picked = dots[pickedIndex];
  const [bottom, right] = [height - MARGIN.bottom, width - MARGIN.right];
  const mostX = dots.reduce((most, { x }) => Math.max(most, x), Math.max(reach, 1));
  const mostY = 1.05 * dots.reduce((most, { y }) => Math.max(most, y), 0.1);
  const pixelX = (x: number): number => MARGIN.left + (x / mostX) * (right - MARGIN.left);
  const pixelY = (y: number): number => bottom - (up ? y / mostY : 0.5) * (bottom - MARGIN.top);
  const draw = (): Child => html`
    ${
      from !== undefined &&
      to !== undefined &&
      html`
      <rect class="window" x=${pixelX(from) - 2} width=${pixelX(to) - pixelX(from) + 4} y=${MARGIN.top} height=${bottom - MARGIN.top} />`
    }
    ${ticksTo(mostX, width / ACROSS_PX).map(
      (x) => html`
      <path class="rule" d="M${pixelX(x)} ${MARGIN.top}V${bottom}" />
      <text x=${pixelX(x)} y=${bottom + 17} text-anchor="middle">${x}</text>`,
    )}
    ${(up ? ticksTo(mostY, height / UP_PX) : []).map(
      (y) => html`
      <path class="rule" d="M${MARGIN.left} ${pixelY(y)}H${right}" />
      <text x=${MARGIN.left - 9} y=${pixelY(y) + 4} text-anchor="end">${y}</text>`,
    )}
    <text x=${right} y=${height - 4} text-anchor="end">${across}</text>
    <text x="4" y="12">${up}</text>
    ${dots.map(
      ({ x, y, shape, outcome, size }) => html`
      <path class="dot ${outcome}" d=${dotShape(shape)} transform="translate(${pixelX(x)} ${pixelY(y)}) scale(${size})" />`,
    )}
    ${edges.map(
      ({ x, y, along }) => html`
      <path class="edge" d="M${-EDGE_REACH_PX} 0H${EDGE_REACH_PX}" transform="translate(${pixelX(x)} ${pixelY(y)}) rotate(${along === 'x' ? 90 : 0})" />`,
    )}`;
  const drawn = useMemo(() => width > 0 && draw(), [dots, width, height]);
  const point = ({ clientX, clientY }: MouseEvent): void => {
    const { left, top } = (ref.current as Element).getBoundingClientRect();
    const distances = dots.map(({ x, y }) => Math.hypot(left + pixelX(x) - clientX, top + pixelY(y) - clientY));
    pick(distances.lastIndexOf(distances.reduce((a, b) => Math.min(a, b))));
  };
  const press = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    pick(dots.indexOf(nextDot(dots, picked, ...arrow)));
  };
  return html`<figure class="plot ${up ? '' : 'flat'}">
    <svg class="scatter" role="application" tabindex="0" ref=${ref}
      aria-label="The rides that were tried: ${up ? `${up} ` : ''}by ${across}. The arrow keys go from ride to ride."
      onClick=${point} onPointerMove=${(event: PointerEvent) => event.pointerType === 'mouse' && point(event)} onKeyDown=${press}>
      ${drawn}
      ${picked && html`<circle class="picked" r="9" cx=${pixelX(picked.x)} cy=${pixelY(picked.y)} />`}
    </svg>
    <figcaption class=${picked ? '' : 'muted'} aria-live="polite">
      ${picked?.title ?? 'Tap a mark, or use the arrow keys, to read its lag.'}
    </figcaption>
  </figure>`;
}

/** Sideways it goes through the rides of one height before the next, and upwards through those of one start. */
function nextDot(dots: Dot[], from: Dot | undefined, along: Axis, step: number): Dot {
  if (!from) return dots.at(-1) as Dot;
  const other = along === 'x' ? 'y' : 'x';
  const sorted = dots.toSorted((a, b) => a[other] - b[other] || a[along] - b[along]);
  return sorted[sorted.indexOf(from) + step] ?? from;
}

function ticksTo(most: number, about: number): number[] {
  const step = roundLength(most / Math.max(2, about));
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => Number((index * step).toFixed(6)));
}
