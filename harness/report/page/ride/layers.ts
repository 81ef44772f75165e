// The layers of a map, from the bottom up: the ground and paths in blocks, then fixtures and boats in pixels.

import { html } from 'htm/preact';
import { horizontalDistance, type Spot } from '../../../model/index.js';
import type { Patch } from '../../content/page-data.js';
import { counted } from '../../content/words.js';
import { type Child, roundLength } from '../parts.js';
import type { Camera } from './camera.js';
import { type Labelled, placeLabels } from './labels.js';
import { AFOOT, bearingAt, HELD, type Overlay, pathOf, type Scene, SHOWN, spotAt } from './scene.js';
import { type SymbolName, symbol } from './symbols.js';

/** The length of a boat's symbol, which is drawn no smaller. */
const BOAT_PX = 20;
const SHOT_VISIBLE_SECONDS = 0.25;

export interface Fixture {
  name: SymbolName;
  at: Spot;
}

export function groundLayer({ frames, replay, sketch }: Scene, overlays: Overlay[]): Child {
  const rectangle = ([kind, name, x, y, width, height]: Patch): Child =>
    html`<rect class="patch ${kind}" ...${{ x, y, width, height }}><title>${name}</title></rect>`;
  return [
    [...replay.terrain, ...sketch.patches].map(rectangle),
    overlays.map(({ frames, index }) => [
      path(`path overlay overlay-${index}`, pathOf(frames, SHOWN)),
      path(`path overlay overlay-${index} dashed`, pathOf(frames, HELD)),
    ]),
    path('path shown', pathOf(frames, SHOWN)),
    path('path held dashed', pathOf(frames, HELD)),
    replay.marks.map(({ kind, from, at }) => from && path(`path link ${kind}`, `M${from.x} ${from.z}L${at.x} ${at.z}`)),
  ];
}

/** What stays in one place. */
export function fixturesOf({ frames, replay, sketch, ride }: Scene, overlays: Scene[]): Fixture[] {
  const marks = [replay, ...overlays.filter((other) => other.ride.id === ride.id).map((other) => other.replay)].flatMap(
    (each) => each.marks,
  );
  const start = frames.find(({ spots }) => spots[SHOWN])?.spots[SHOWN];
  return [
    ...(start ? [{ name: 'start' as const, at: start }] : []),
    ...sketch.entities.map(({ at: [x, z] }): Fixture => ({ name: 'entity', at: { x, z } })),
    ...sketch.onlookers.map(({ at: [x, z] }): Fixture => ({ name: 'onlooker', at: { x, z } })),
    ...replay.shots.map(({ to, hitPresent }): Fixture => ({ name: hitPresent ? 'hit' : 'miss', at: to })),
    ...marks.map(({ kind, at }): Fixture => ({ name: kind, at })),
  ];
}

export function fixtureLayer(camera: Camera, scene: Scene, fixtures: Fixture[]): Child {
  const { regions } = scene.sketch;
  const gridBlocks = roundLength(Math.max(1, 70 / camera.scale));
  const barEnd = 12 + gridBlocks * camera.scale;
  const barY = camera.height - 12;
  return [
    path('grid', camera.grid(gridBlocks, [0, 0])),
    regions && path('symbol border', camera.grid(regions.size, regions.origin)),
    fixtures.map(
      ({ name, at }) => name !== 'break' && camera.sees(at) && symbol(name, `translate(${camera.pixelOf(at)})`),
    ),
    path('scale', `M12 ${barY - 5}V${barY}H${barEnd}V${barY - 5}`),
    html`<text x=${barEnd + 6} y=${barY}>${counted(gridBlocks, 'block')}</text>`,
    html`<text x=${camera.width - 8} y=${barY} text-anchor="end">${camera.turned ? 'x ↑  z →' : 'x →  z ↓'}</text>`,
  ];
}

export function boatLayer(camera: Camera, scene: Overlay, overlays: Overlay[], seconds: number): Child {
  const { frames, seen, replay, ride } = scene;
  const [shown, held] = [SHOWN, HELD].map((thing) => spotAt(frames, thing, seconds));
  const line = (className: string, from: Spot, to: Spot): Child =>
    path(className, `M${camera.pixelOf(from)}L${camera.pixelOf(to)}`);
  const hullPx = replay.hullWidth * camera.scale;
  const labels: Labelled[] = [];
  const boat = (of: Scene, thing: number, className: string, text = '', track = of.frames): Child => {
    const spot = spotAt(track, thing, seconds);
    if (!spot || !camera.sees(spot)) return undefined;
    const at = camera.pixelOf(spot);
    const size = Math.max(1, hullPx / BOAT_PX);
    const turn = bearingAt(of, thing, seconds) + camera.degrees;
    const upright = Math.abs(Math.sin((turn * Math.PI) / 180)) > Math.SQRT1_2;
    labels.unshift({ text, className, at, upright, radius: (size * BOAT_PX) / 2 });
    return [
      // What collides is a square, and it does not turn with the boat.
      hullPx > BOAT_PX / 2 &&
        html`<rect class="hull ${className}" x=${at[0] - hullPx / 2} y=${at[1] - hullPx / 2} width=${hullPx} height=${hullPx} />`,
      symbol(thing === HELD ? 'held' : 'shown', `translate(${at}) rotate(${turn}) scale(${size})`, `boat ${className}`),
    ];
  };
  const walker = (of: Scene, className: string): Child => {
    const spot = spotAt(of.frames, AFOOT, seconds);
    return spot && symbol('afoot', `translate(${camera.pixelOf(spot)})`, className);
  };
  const who = ride.riders ? scene.name : 'rider';
  return [
    replay.shots
      .filter((shot) => shot.seconds <= seconds && seconds < shot.seconds + SHOT_VISIBLE_SECONDS)
      .map(({ from, to, hitPresent }) => line(`shot ${hitPresent ? 'hit' : 'miss'}`, from, to)),
    overlays.map((other) => [
      boat(other, HELD, `overlay-${other.index} hollow`),
      boat(other, SHOWN, `overlay-${other.index}`, other.name),
      walker(other, `overlay-${other.index}`),
    ]),
    seen.map((track, index) =>
      boat(scene, SHOWN, 'seen', seen.length > 1 ? `onlooker ${index + 1} sees` : 'onlooker sees', track),
    ),
    shown && held && horizontalDistance(shown, held) > 1 && line('gap', shown, held),
    boat(scene, SHOWN, 'shown', `${who} sees`),
    boat(scene, HELD, 'held', 'server has'),
    // The boat that has just broken would hide the mark of its break.
    replay.marks.map(({ kind, at }) => kind === 'break' && symbol(kind, `translate(${camera.pixelOf(at)})`)),
    walker(scene, 'afoot'),
    placeLabels(camera, labels),
  ];
}

function path(className: string, d: string): Child {
  return html`<path class=${className} d=${d} />`;
}
