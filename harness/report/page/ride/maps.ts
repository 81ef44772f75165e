// The course from above, twice: all of it, and a close-up that follows the rider.
import { html } from 'htm/preact';
import { useMemo } from 'preact/hooks';
import type { Spot } from '../../../model/index.js';
import { type Child, useSize } from '../parts.js';
import { Camera } from './camera.js';
import { lapAt } from './laps.js';
import { boatLayer, fixtureLayer, fixturesOf, groundLayer, linesOf, pathLayer } from './layers.js';
import { AFOOT, breakOf, HELD, lastSpotBy, type Scene, SHOWN, spotAt, type View } from './scene.js';
import { mapKey } from './symbols.js';

const CLOSE_UP_BLOCKS = 24;

export function Maps({ scene, overlays, laps, seconds, turned }: View & { turned: boolean }): Child {
  const { frames } = scene;
  const [wholeRef, width, height] = useSize();
  const [closeRef, closeWidth, closeHeight] = useSize();
  const ground = useMemo(() => groundLayer(scene), []);
  const lap = lapAt(laps, seconds);
  const paths = useMemo(() => pathLayer(scene, overlays, lap), [overlays, lap]);
  const fixtures = useMemo(() => fixturesOf(scene, overlays), [overlays]);
  const whole = useMemo(
    () => Camera.showing([scene, ...overlays].flatMap(spotsOf), width, height, turned),
    [overlays, width, height],
  );
  const centre =
    spotAt(frames, AFOOT, seconds) ??
    spotAt(frames, SHOWN, seconds) ??
    lastSpotBy(frames, SHOWN, seconds) ??
    lastSpotBy(frames, HELD, seconds) ??
    whole.centre;
  const close = new Camera(closeWidth, closeHeight, centre, Math.max(1, closeWidth) / CLOSE_UP_BLOCKS, whole.turned);
  const map = (title: string, camera: Camera, ref: unknown): Child => html`<figure>
    <figcaption>${title}</figcaption>
    <svg class="map" role="img" aria-label=${title} ref=${ref}>
      <g transform=${camera.transform}>${ground}${paths}</g>
      ${camera.width > 0 && [fixtureLayer(camera, scene, fixtures), boatLayer(camera, scene, overlays, seconds)]}
    </svg>
  </figure>`;
  const key = useMemo(() => keyOf(scene, overlays), [overlays]);
  return html`
    <div class="maps${scene.sketch.lines ? ' circuit' : ''}">
      ${map('The whole ride, from above', whole, wholeRef)}
      ${map('Close-up of the rider', close, closeRef)}
    </div>
    ${key}`;
}

/** All that the map of the whole ride must show. */
export function spotsOf(scene: Scene): Spot[] {
  // A shot that misses flies far, and must not shrink the ride to a dot.
  const fixed = fixturesOf(scene, []).flatMap(({ name, at }) => (name === 'miss' ? [] : at));
  const lines = linesOf(scene).flatMap(([, from, to]) => [from, to]);
  return [...fixed, ...lines, ...scene.frames.flatMap(({ spots }) => spots.filter((spot) => spot !== null))];
}

function keyOf(scene: Scene, overlays: Scene[]): Child {
  const { frames, sketch, replay, seen } = scene;
  const symbols = [
    ...(replay.hadNoBoat ? [] : ['shown', 'held']),
    linesOf(scene).length > 0 && 'course-line',
    ...fixturesOf(scene, overlays).map(({ name }) => name),
    overlays.some((other) => breakOf(other)) && 'break',
    seen.length > 0 && 'seen',
    sketch.regions && 'border',
    frames.some(({ seconds, spots }) => seconds > 0 && spots[AFOOT]) && 'afoot',
  ];
  return mapKey(symbols, [...sketch.patches, ...replay.terrain]);
}
