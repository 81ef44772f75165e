// The course from above, twice: all of it, and a close-up that follows the rider.
import type { Spot } from '../../../model/index.js';
import { sketchOf } from '../data.js';
import { fill, h, setAttributes, svg } from '../dom.js';
import { Camera } from './camera.js';
import { boatLayer, fixtureLayer, fixturesOf, groundLayer } from './layers.js';
import { AFOOT, HELD, lastSpotBy, type Overlay, type Scene, SHOWN, spotAt } from './scene.js';
import { mapKey, type SymbolName } from './symbols.js';

const CLOSE_UP_BLOCKS = 24;

export interface Panel {
  element: HTMLElement;
  /** Draws afresh, after a change of size, colours or overlays. */
  lay(overlays: Overlay[]): void;
  seek(seconds: number): void;
}

export function maps(scene: Scene): Panel {
  const sketch = sketchOf(scene.ride.scenario);
  const fixtures = fixturesOf(scene, sketch);
  const whole = canvas('The whole ride, from above');
  const close = canvas('Close-up of the rider');
  const names = new Set<SymbolName>(['shown', 'held', ...fixtures.map(({ name }) => name)]);
  if (scene.seen.length > 0) names.add('seen');
  if (sketch.regions) names.add('border');
  if (scene.frames.some(({ seconds, spots }) => seconds > 0 && spots[AFOOT])) names.add('afoot');
  if ([...sketch.patches, ...scene.replay.terrain].some(([kind]) => kind === 'solid')) names.add('solid');
  let camera: Camera | undefined;
  let laidOver: Overlay[] = [];

  const aim = (target: Canvas, by: Camera): void => {
    setAttributes(target.ground, { transform: by.transform });
    fill(target.fixtures, fixtureLayer(by, fixtures, sketch));
  };
  return {
    element: h('div', {}, h('div', { class: 'maps' }, whole.figure, close.figure), mapKey(names)),
    lay(overlays) {
      laidOver = overlays;
      const ridden = [scene, ...overlays].flatMap(({ frames }) => frames.flatMap(({ spots }) => spots));
      // A shot that misses flies far, and must not shrink the ride to a dot.
      const fixed = fixtures.filter(({ name }) => name !== 'miss').map(({ at }) => at);
      const spots = [...ridden.filter((spot): spot is Spot => spot !== null), ...fixed];
      camera = Camera.showing(spots, whole.root.clientWidth, whole.root.clientHeight, camera?.turned);
      for (const { ground } of [whole, close]) fill(ground, groundLayer(scene, sketch, overlays));
      aim(whole, camera);
    },
    seek(seconds) {
      if (!camera) return;
      const { frames } = scene;
      const centre =
        spotAt(frames, AFOOT, seconds) ??
        spotAt(frames, SHOWN, seconds) ??
        lastSpotBy(frames, SHOWN, seconds) ??
        lastSpotBy(frames, HELD, seconds);
      const { clientWidth: width, clientHeight: height } = close.root;
      const following = new Camera(
        width,
        height,
        centre ?? camera.centre,
        Math.max(1, width) / CLOSE_UP_BLOCKS,
        camera.turned,
      );
      aim(close, following);
      fill(whole.boats, boatLayer(camera, scene, laidOver, seconds));
      fill(close.boats, boatLayer(following, scene, laidOver, seconds));
    },
  };
}

interface Canvas extends Record<'ground' | 'fixtures' | 'boats', SVGGElement> {
  figure: HTMLElement;
  root: SVGSVGElement;
}

function canvas(title: string): Canvas {
  const [ground, fixtures, boats] = [svg('g'), svg('g'), svg('g')];
  const root = svg('svg', { class: 'map', role: 'img', 'aria-label': title }, ground, fixtures, boats);
  return { figure: h('figure', {}, h('figcaption', {}, title), root), root, ground, fixtures, boats };
}
