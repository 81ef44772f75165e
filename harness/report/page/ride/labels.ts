// Finds each label on a map a place where it covers no boat and no other label.
import { html } from 'htm/preact';
import type { Child } from '../parts.js';
import type { Camera, Pixel } from './camera.js';

const [CHARACTER_PX, LINE_PX, SPACE_PX] = [7.4, 15, 4];
/** The scale is written along the bottom. */
const FOOT_PX = 28;
const MOST_CHARACTERS = 24;
/** A label is looked for on its boat's line, and then so many lines up or down. */
const SHIFTS = [0, -1, 1, -2, 2, -3, 3];

export interface Labelled {
  /** Empty for a thing that only has to stay in sight. */
  text: string;
  className: string;
  at: Pixel;
  /** How far the thing reaches from there. */
  radius: number;
  /** It moves up or down the map, so its label is best at its side, off its path. */
  upright: boolean;
}

type Area = [x: number, y: number, halfWidth: number, halfHeight: number];

/** The earlier ones get the nearer places. One for which there is no room is left out. */
export function placeLabels({ width, height }: Camera, things: Labelled[]): Child {
  const taken = things.map(({ at, radius }): Area => [...at, radius, radius]);
  const isFree = ([x, y, across, up]: Area): boolean =>
    x >= across &&
    x + across <= width &&
    y >= up &&
    y + up <= height - FOOT_PX &&
    taken.every((other) => Math.abs(other[0] - x) >= other[2] + across || Math.abs(other[1] - y) >= other[3] + up);
  return things.map(({ text: whole, className, at: [x, y], radius, upright }) => {
    const text = whole.length > MOST_CHARACTERS ? `${whole.slice(0, MOST_CHARACTERS)}…` : whole;
    const [across, up] = [(text.length * CHARACTER_PX) / 2, LINE_PX / 2];
    const inView = Math.min(Math.max(x, across), width - across);
    const places = SHIFTS.flatMap((lines) => {
      const beside = [1, -1].map((side): Pixel => [x + side * (radius + SPACE_PX + across), y + lines * LINE_PX]);
      const over = [-1, 1].map(
        (side): Pixel => [inView, y + side * (radius + SPACE_PX + up + Math.abs(lines) * LINE_PX)],
      );
      return upright ? [...beside, ...over] : [...over, ...beside];
    });
    const place = text && places.map((centre): Area => [...centre, across, up]).find(isFree);
    if (!place) return null;
    taken.push(place);
    return html`<text class=${className} x=${place[0]} y=${place[1] + 4} text-anchor="middle">${text}</text>`;
  });
}
