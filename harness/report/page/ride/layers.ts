// The layers of a map, from the bottom up: the ground and paths in blocks, then fixtures and boats in pixels.
import { horizontalDistance, type Spot } from '../../../model/index.js';
import type { Patch, ScenarioSketch } from '../../content/page-data.js';
import { type Child, svg } from '../dom.js';
import { pluginName } from '../parts.js';
import type { Camera } from './camera.js';
import { AFOOT, bearingAt, HELD, type Overlay, pathOf, type Scene, SHOWN, spotAt } from './scene.js';
import { type SymbolName, symbol } from './symbols.js';

const [ABOVE_PX, BELOW_PX] = [-17, 27];
const SHOT_VISIBLE_SECONDS = 0.25;

export interface Fixture {
  name: SymbolName;
  at: Spot;
}

export function groundLayer({ frames, replay }: Scene, sketch: ScenarioSketch, overlays: Overlay[]): Child {
  const rectangle = ([kind, name, x, y, width, height]: Patch): Child =>
    svg('rect', { class: `patch ${kind}`, x, y, width, height }, svg('title', {}, name));
  return [
    [...replay.terrain, ...sketch.patches].map(rectangle),
    overlays.map(({ frames, index }) => [
      svg('path', { class: `path overlay overlay-${index}`, d: pathOf(frames, SHOWN) }),
      svg('path', { class: `path overlay overlay-${index} dashed`, d: pathOf(frames, HELD) }),
    ]),
    svg('path', { class: 'path shown', d: pathOf(frames, SHOWN) }),
    svg('path', { class: 'path held dashed', d: pathOf(frames, HELD) }),
    replay.marks.map(
      ({ kind, from, at }) =>
        from && svg('path', { class: `path link ${kind}`, d: `M${from.x} ${from.z}L${at.x} ${at.z}` }),
    ),
  ];
}

/** What stays in one place. */
export function fixturesOf({ frames, replay }: Scene, { entities, onlookers }: ScenarioSketch): Fixture[] {
  const start = frames.find(({ spots }) => spots[SHOWN])?.spots[SHOWN];
  return [
    ...(start ? [{ name: 'start' as const, at: start }] : []),
    ...entities.map(({ at: [x, z] }): Fixture => ({ name: 'entity', at: { x, z } })),
    ...onlookers.map(({ at: [x, z] }): Fixture => ({ name: 'onlooker', at: { x, z } })),
    ...replay.shots.map(({ to, hitPresent }): Fixture => ({ name: hitPresent ? 'hit' : 'miss', at: to })),
    ...replay.marks.map(({ kind, at }): Fixture => ({ name: kind, at })),
  ];
}

export function fixtureLayer(camera: Camera, fixtures: Fixture[], { regions }: ScenarioSketch): Child {
  const gridBlocks = roundLength(70 / camera.scale);
  const barEnd = 12 + gridBlocks * camera.scale;
  const barY = camera.height - 12;
  return [
    svg('path', { class: 'grid', d: camera.grid(gridBlocks, { x: 0, z: 0 }) }),
    regions &&
      svg('path', {
        class: 'symbol border',
        d: camera.grid(regions.size, { x: regions.origin[0], z: regions.origin[1] }),
      }),
    fixtures.map(
      ({ name, at }) => name !== 'break' && camera.sees(at) && symbol(name, `translate(${camera.pixelOf(at)})`),
    ),
    svg('path', { class: 'scale', d: `M12 ${barY - 5}V${barY}H${barEnd}V${barY - 5}` }),
    svg('text', { x: barEnd + 6, y: barY }, gridBlocks === 1 ? '1 block' : `${gridBlocks} blocks`),
    svg('text', { x: camera.width - 8, y: barY, 'text-anchor': 'end' }, camera.turned ? 'x ↑  z →' : 'x →  z ↓'),
  ];
}

export function boatLayer(camera: Camera, scene: Scene, overlays: Overlay[], seconds: number): Child {
  const { frames, seen, replay } = scene;
  const [shown, held, afoot] = [SHOWN, HELD, AFOOT].map((thing) => spotAt(frames, thing, seconds));
  // Each label is on the side away from the other boat.
  const shownIsLower = !!shown && !!held && camera.pixelOf(shown)[1] - camera.pixelOf(held)[1] > 12;
  const line = (className: string, from: Spot, to: Spot): Child =>
    svg('path', { class: className, d: `M${camera.pixelOf(from)}L${camera.pixelOf(to)}` });
  const boat = (
    of: Scene,
    thing: number,
    at: Spot | null | undefined,
    className: string,
    text: string,
    dy: number,
  ): Child => {
    if (!at || !camera.sees(at)) return undefined;
    const [x, y] = camera.pixelOf(at);
    const size = Math.max(1, (replay.hullWidth * camera.scale) / 20);
    const turn = bearingAt(of, thing, seconds) + camera.degrees;
    const labelX = Math.min(Math.max(x, text.length * 3.6), camera.width - text.length * 3.6);
    return [
      symbol(
        thing === HELD ? 'held' : 'shown',
        `translate(${x} ${y}) rotate(${turn}) scale(${size})`,
        `boat ${className}`,
      ),
      text && svg('text', { class: className, x: labelX, y: y + dy, 'text-anchor': 'middle' }, text),
    ];
  };
  return [
    replay.shots
      .filter((shot) => shot.seconds <= seconds && seconds < shot.seconds + SHOT_VISIBLE_SECONDS)
      .map(({ from, to, hitPresent }) => line(`shot ${hitPresent ? 'hit' : 'miss'}`, from, to)),
    overlays.map((other, place) => [
      boat(other, HELD, spotAt(other.frames, HELD, seconds), `overlay-${other.index} hollow`, '', 0),
      boat(
        other,
        SHOWN,
        spotAt(other.frames, SHOWN, seconds),
        `overlay-${other.index}`,
        pluginName(other.ride.plugin),
        ABOVE_PX - 13 * (place + 1),
      ),
    ]),
    seen.map((track, index) => {
      const text = seen.length > 1 ? `onlooker ${index + 1} sees` : 'onlooker sees';
      return boat(scene, SHOWN, spotAt(track, 0, seconds), 'seen', text, 41 + 13 * index);
    }),
    shown && held && horizontalDistance(shown, held) > 1 && line('gap', shown, held),
    boat(scene, SHOWN, shown, 'shown', 'rider sees', shownIsLower ? BELOW_PX : ABOVE_PX),
    boat(scene, HELD, held, 'held', 'server has', shownIsLower ? ABOVE_PX : BELOW_PX),
    // The boat that has just broken would hide the mark of its break.
    replay.marks.map(({ kind, at }) => kind === 'break' && symbol(kind, `translate(${camera.pixelOf(at)})`)),
    afoot && symbol('afoot', `translate(${camera.pixelOf(afoot)})`),
  ];
}

function roundLength(blocks: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, blocks)));
  return power * ([5, 2].find((digit) => digit * power <= blocks) ?? 1);
}
