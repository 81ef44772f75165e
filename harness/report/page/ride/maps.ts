// The course from above, twice: all of it, and a close-up that follows the rider.
import { html } from 'htm/preact';
import { useMemo } from 'preact/hooks';
import { type Child, useSize } from '../parts.js';
import { Camera } from './camera.js';
import { boatLayer, fixtureLayer, fixturesOf, groundLayer } from './layers.js';
import { AFOOT, HELD, lastSpotBy, type Scene, SHOWN, spotAt, type View } from './scene.js';
import { mapKey } from './symbols.js';

const CLOSE_UP_BLOCKS = 24;

export function Maps({ scene, overlays, seconds }: View): Child {
  const { frames, sketch, replay } = scene;
  const [wholeRef, width, height] = useSize();
  const [closeRef, closeWidth, closeHeight] = useSize();
  const ground = useMemo(() => groundLayer(scene, overlays), [overlays]);
  const whole = useMemo(() => cameraOn(scene, overlays, width, height), [overlays, width, height]);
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
      <g transform=${camera.transform}>${ground}</g>
      ${camera.width > 0 && [fixtureLayer(camera, scene), boatLayer(camera, scene, overlays, seconds)]}
    </svg>
  </figure>`;
  const key = mapKey([
    'shown',
    'held',
    ...fixturesOf(scene).map(({ name }) => name),
    ...[...sketch.patches, ...replay.terrain].map(([kind]) => kind),
    scene.seen.length > 0 && 'seen',
    sketch.regions && 'border',
    frames.some(({ seconds, spots }) => seconds > 0 && spots[AFOOT]) && 'afoot',
  ]);
  return html`
    <div class="maps">
      ${map('The whole ride, from above', whole, wholeRef)}
      ${map('Close-up of the rider', close, closeRef)}
    </div>
    ${key}`;
}

function cameraOn(scene: Scene, overlays: Scene[], width: number, height: number): Camera {
  // A shot that misses flies far, and must not shrink the ride to a dot.
  const fixed = fixturesOf(scene).flatMap(({ name, at }) => (name === 'miss' ? [] : at));
  const ridden = ({ frames }: Scene) => frames.flatMap(({ spots }) => spots.filter((spot) => spot !== null));
  const own = [...fixed, ...ridden(scene)];
  return Camera.showing([...own, ...overlays.flatMap(ridden)], width, height, Camera.showing(own, 1, 1).turned);
}
