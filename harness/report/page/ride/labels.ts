// Finds each label on a map a place where it covers no other.
import { html } from 'htm/preact';
import type { Child } from '../parts.js';
import type { Camera, Pixel } from './camera.js';

const [CHARACTER_PX, LINE_PX] = [7.4, 14];
/** The scale is written along the bottom. */
const FOOT_PX = 30;
const MOST_CHARACTERS = 24;
const MOST_LINES_AWAY = 5;

export interface Label {
  text: string;
  className: string;
  at: Pixel;
  /** How far the thing reaches from there. */
  radius: number;
  below: boolean;
}

/** The earlier ones get the nearer places. One for which there is no room is left out. */
export function placeLabels({ width, height }: Camera, labels: Label[]): Child {
  const taken: { x: number; y: number; half: number }[] = [];
  return labels.map(({ text: whole, className, at, radius, below }) => {
    const text = whole.length > MOST_CHARACTERS ? `${whole.slice(0, MOST_CHARACTERS)}…` : whole;
    const half = (text.length * CHARACTER_PX) / 2;
    const x = Math.min(Math.max(at[0], half), width - half);
    const sides = Array.from({ length: MOST_LINES_AWAY }, (_, lines) => {
      const away = radius + 6 + lines * LINE_PX;
      return below ? [away + 10, -away] : [-away, away + 10];
    });
    const isFree = (y: number): boolean =>
      y >= LINE_PX &&
      y <= height - FOOT_PX &&
      taken.every((other) => Math.abs(other.y - y) >= LINE_PX || Math.abs(other.x - x) >= other.half + half);
    const y = sides
      .flat()
      .map((offset) => at[1] + offset)
      .find(isFree);
    if (y === undefined) return null;
    taken.push({ x, y, half });
    return html`<text class=${className} x=${x} y=${y} text-anchor="middle">${text}</text>`;
  });
}
