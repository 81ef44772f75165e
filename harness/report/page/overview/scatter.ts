import { html } from 'htm/preact';
import type { FaultKind, TrialOutcome } from '../../../model/index.js';
import { type Child, roundLength, useSize } from '../parts.js';

const MARGIN = { left: 36, right: 14, top: 24, bottom: 38 };
/** The least room between two lines of the grid, across and up. */
const [ACROSS_PX, UP_PX] = [100, 64];

const SHAPES = {
  freezes: 'M0-4.5a4.5 4.5 0 1 0 .01 0Z',
  stalls: 'M-4-4H4V4H-4Z',
  hitches: 'M0-5 5 4H-5Z',
  steady: 'M0-5 5 0 0 5-5 0Z',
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

interface ScatterProps {
  dots: Dot[];
  across: string;
  up: string;
  /** The axis across goes at least this far. */
  reach: number;
  /** From and to, across. */
  band?: number[];
}

export function dotShape(shape: Dot['shape']): string {
  return SHAPES[shape];
}

/** Both axes start at 0. */
export function Scatter({ dots, across, up, reach, band: [from, to] = [] }: ScatterProps): Child {
  const [ref, width, height] = useSize();
  const [bottom, right] = [height - MARGIN.bottom, width - MARGIN.right];
  const mostX = dots.reduce((most, { x }) => Math.max(most, x), Math.max(reach, 1));
  const mostY = 1.05 * dots.reduce((most, { y }) => Math.max(most, y), 0.1);
  const pixelX = (x: number): number => MARGIN.left + (x / mostX) * (right - MARGIN.left);
  const pixelY = (y: number): number => bottom - (y / mostY) * (bottom - MARGIN.top);
  const drawn = (): Child => html`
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
    ${ticksTo(mostY, height / UP_PX).map(
      (y) => html`
      <path class="rule" d="M${MARGIN.left} ${pixelY(y)}H${right}" />
      <text x=${MARGIN.left - 9} y=${pixelY(y) + 4} text-anchor="end">${y}</text>`,
    )}
    <text x=${right} y=${height - 4} text-anchor="end">${across}</text>
    <text x="4" y="12">${up}</text>
    ${dots.map(
      ({ x, y, shape, outcome, size, title }) => html`
      <path class="dot ${outcome}" d=${SHAPES[shape]} transform="translate(${pixelX(x)} ${pixelY(y)}) scale(${size})">
        <title>${title}</title>
      </path>`,
    )}`;
  return html`<svg class="scatter" role="img" aria-label="The rides that were tried: ${up} by ${across}" ref=${ref}>
    ${width > 0 && drawn()}
  </svg>`;
}

function ticksTo(most: number, about: number): number[] {
  const step = roundLength(most / Math.max(2, about));
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => Number((index * step).toFixed(6)));
}
