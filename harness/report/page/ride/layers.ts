// The layers of a map, from the bottom up: the ground and paths in blocks, then fixtures and boats in pixels.

import { html } from 'htm/preact';
import { horizontalDistance, type Spot } from '../../../model/index.js';
import type { Patch } from '../../content/page-data.js';
import { counted } from '../../content/words.js';
import { type Child, pluginName } from '../parts.js';
import type { Camera } from './camera.js';
import { AFOOT, bearingAt, HELD, type Overlay, pathOf, type Scene, SHOWN, spotAt } from './scene.js';
import { type SymbolName, symbol } from './symbols.js';

const [ABOVE_PX, BELOW_PX] = [-17, 27];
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
export function fixturesOf({ frames, replay, sketch }: Scene): Fixture[] {
  const start = frames.find(({ spots }) => spots[SHOWN])?.spots[SHOWN];
  return [
    ...(start ? [{ name: 'start' as const, at: start }] : []),
    ...sketch.entities.map(({ at: [x, z] }): Fixture => ({ name: 'entity', at: { x, z } })),
    ...sketch.onlookers.map(({ at: [x, z] }): Fixture => ({ name: 'onlooker', at: { x, z } })),
    ...replay.shots.map(({ to, hitPresent }): Fixture => ({ name: hitPresent ? 'hit' : 'miss', at: to })),
    ...replay.marks.map(({ kind, at }): Fixture => ({ name: kind, at })),
  ];
}

export function fixtureLayer(camera: Camera, scene: Scene): Child {
  const { regions } = scene.sketch;
  const gridBlocks = roundLength(70 / camera.scale);
  const barEnd = 12 + gridBlocks * camera.scale;
  const barY = camera.height - 12;
  return [
    path('grid', camera.grid(gridBlocks, [0, 0])),
    regions && path('symbol border', camera.grid(regions.size, regions.origin)),
    fixturesOf(scene).map(
      ({ name, at }) => name !== 'break' && camera.sees(at) && symbol(name, `translate(${camera.pixelOf(at)})`),
    ),
    path('scale', `M12 ${barY - 5}V${barY}H${barEnd}V${barY - 5}`),
    html`<text x=${barEnd + 6} y=${barY}>${counted(gridBlocks, 'block')}</text>`,
    html`<text x=${camera.width - 8} y=${barY} text-anchor="end">${camera.turned ? 'x ↑  z →' : 'x →  z ↓'}</text>`,
  ];
}

export function boatLayer(camera: Camera, scene: Scene, overlays: Overlay[], seconds: number): Child {
  const { frames, seen, replay } = scene;
  const [shown, held, afoot] = [SHOWN, HELD, AFOOT].map((thing) => spotAt(frames, thing, seconds));
  // Each label is on the side away from the other boat.
  const shownIsLower = !!shown && !!held && camera.pixelOf(shown)[1] - camera.pixelOf(held)[1] > 12;
  const line = (className: string, from: Spot, to: Spot): Child =>
    path(className, `M${camera.pixelOf(from)}L${camera.pixelOf(to)}`);
  const boat = (of: Scene, thing: number, className: string, text = '', dy = 0, track = of.frames): Child => {
    const at = spotAt(track, thing, seconds);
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
      html`<text class=${className} x=${labelX} y=${y + dy} text-anchor="middle">${text}</text>`,
    ];
  };
  return [
    replay.shots
      .filter((shot) => shot.seconds <= seconds && seconds < shot.seconds + SHOT_VISIBLE_SECONDS)
      .map(({ from, to, hitPresent }) => line(`shot ${hitPresent ? 'hit' : 'miss'}`, from, to)),
    overlays.map((other, place) => [
      boat(other, HELD, `overlay-${other.index} hollow`),
      boat(other, SHOWN, `overlay-${other.index}`, pluginName(other.ride.plugin), ABOVE_PX - 13 * (place + 1)),
    ]),
    seen.map((track, index) => {
      const text = seen.length > 1 ? `onlooker ${index + 1} sees` : 'onlooker sees';
      return boat(scene, SHOWN, 'seen', text, 41 + 13 * index, track);
    }),
    shown && held && horizontalDistance(shown, held) > 1 && line('gap', shown, held),
    boat(scene, SHOWN, 'shown', 'rider sees', shownIsLower ? BELOW_PX : ABOVE_PX),
    boat(scene, HELD, 'held', 'server has', shownIsLower ? ABOVE_PX : BELOW_PX),
    // The boat that has just broken would hide the mark of its break.
    replay.marks.map(({ kind, at }) => kind === 'break' && symbol(kind, `translate(${camera.pixelOf(at)})`)),
    afoot && symbol('afoot', `translate(${camera.pixelOf(afoot)})`),
  ];
}

function path(className: string, d: string): Child {
  return html`<path class=${className} d=${d} />`;
}

function roundLength(blocks: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, blocks)));
  return power * ([5, 2].find((digit) => digit * power <= blocks) ?? 1);
}
