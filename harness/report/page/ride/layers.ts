// The layers of a map, from the bottom up: the ground and paths in blocks, then fixtures and boats in pixels.

import { html } from 'htm/preact';
import { horizontalDistance, type Spot } from '../../../model/index.js';
import type { Patch } from '../../content/page-data.js';
import type { Frame } from '../../content/track.js';
import { counted } from '../../content/words.js';
import { type Child, roundLength } from '../parts.js';
import type { Camera } from './camera.js';
import { type Labelled, placeLabels } from './labels.js';
import { AFOOT, bearingAt, HELD, type Lap, type Overlay, pathOf, type Scene, SHOWN, spotAt } from './scene.js';
import { type SymbolName, symbol } from './symbols.js';

/** The length of a boat's symbol, which is drawn no smaller. */
const BOAT_PX = 20;
/** A line's name stays this near its middle. */
const MOST_LINE_PX = 30;
const SHOT_VISIBLE_SECONDS = 0.25;

export interface Fixture {
  name: SymbolName;
  at: Spot;
}

/** With more boats than this over the one in view, each is drawn once, as its rider sees it. */
const MOST_PAIRS = 3;

export function groundLayer({ replay, sketch }: Scene): Child {
  // A track has thousands of patches. Those that follow each other and look alike are one shape.
  const runs: Patch[][] = [];
  for (const patch of [...replay.terrain, ...sketch.patches]) {
    const [kind, name] = runs.at(-1)?.[0] ?? [];
    if (kind === patch[0] && (name === patch[1] || kind === 'faint')) runs.at(-1)?.push(patch);
    else runs.push([patch]);
  }
  return runs.map((run) => {
    const [kind, name] = run[0] as Patch;
    const d = run.map(([, , x, z, width, depth]) => `M${x} ${z}h${width}v${depth}h${-width}Z`).join('');
    const isOneBlock = run.every((patch) => patch[1] === name);
    return html`<path class="patch ${kind}" d=${d}>${isOneBlock && html`<title>${name}</title>`}</path>`;
  });
}

/** In a race, the lap in view stands out from the rest of the way. */
export function pathLayer({ frames, replay }: Scene, overlays: Overlay[], lap: Lap | undefined): Child {
  const isCrowd = overlays.length > MOST_PAIRS;
  const ownPaths = (some: Frame[]): Child => [
    path('path shown', pathOf(some, SHOWN)),
    path('path held dashed', pathOf(some, HELD)),
    path('path afoot', pathOf(some, AFOOT)),
  ];
  const isInLap = ({ seconds }: Frame, index: number): boolean =>
    !!lap &&
    (frames[index + 1]?.seconds ?? seconds) >= lap.span[0] &&
    (frames[index - 1]?.seconds ?? seconds) <= lap.span[1];
  return [
    html`<g class=${isCrowd ? 'aside' : ''}>${overlays.map(({ frames, index, replay }) => [
      path(`path overlay overlay-${index}`, pathOf(frames, replay.hadNoBoat ? AFOOT : SHOWN)),
      !isCrowd && path(`path overlay overlay-${index} dashed`, pathOf(frames, HELD)),
    ])}</g>`,
    html`<g class=${lap ? 'aside' : ''}>${ownPaths(frames)}</g>`,
    lap && html`<g class="lap">${ownPaths(frames.filter(isInLap))}</g>`,
    replay.marks.map(({ kind, from, at }) => from && path(`path link ${kind}`, `M${from.x} ${from.z}L${at.x} ${at.z}`)),
  ];
}

export function linesOf({ sketch }: Scene): [name: string, from: Spot, to: Spot][] {
  return Object.entries(sketch.lines ?? {}).map(([name, [[x, z], [endX, endZ]]]) => [
    name,
    { x, z },
    { x: endX, z: endZ },
  ]);
}

/** What stays in one place. */
export function fixturesOf({ frames, replay, sketch, ride }: Scene, overlays: Scene[]): Fixture[] {
  const marks = [replay, ...overlays.filter((other) => other.ride.id === ride.id).map((other) => other.replay)].flatMap(
    (each) => each.marks,
  );
  const first = replay.hadNoBoat ? AFOOT : SHOWN;
  const start = frames.find(({ spots }) => spots[first])?.spots[first];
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
    linesOf(scene).map(([, from, to]) => {
      const d = `M${camera.pixelOf(from)}L${camera.pixelOf(to)}`;
      return [path('course-line', d), path('course-line checks', d)];
    }),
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
  const walker = (of: Scene, className: string, text: string): Child => {
    const spot = spotAt(of.frames, AFOOT, seconds);
    if (!spot || !camera.sees(spot)) return undefined;
    const at = camera.pixelOf(spot);
    // Beside a boat of theirs, that boat has the name.
    labels.unshift({
      text: spotAt(of.frames, SHOWN, seconds) ? '' : text,
      className,
      at,
      upright: false,
      radius: BOAT_PX / 2,
    });
    return symbol('afoot', `translate(${at})`, `afoot ${className}`);
  };
  const nameLine = ([text, from, to]: [string, Spot, Spot]): Labelled[] => {
    const middle = { x: (from.x + to.x) / 2, z: (from.z + to.z) / 2 };
    const radius = Math.min(MOST_LINE_PX, (horizontalDistance(from, to) * camera.scale) / 2);
    return camera.sees(middle)
      ? [{ text, className: 'line-name', at: camera.pixelOf(middle), upright: false, radius }]
      : [];
  };
  const wrecks = (of: Scene, className: string, text = ''): Child =>
    of.replay.marks.map(({ kind, at }) => {
      if (kind !== 'break' || !camera.sees(at)) return undefined;
      labels.push({ text, className, at: camera.pixelOf(at), upright: true, radius: BOAT_PX / 2 });
      return symbol(kind, `translate(${camera.pixelOf(at)})`, `break ${className}`);
    });
  const who = ride.riders ? scene.name : 'rider';
  return [
    replay.shots
      .filter((shot) => shot.seconds <= seconds && seconds < shot.seconds + SHOT_VISIBLE_SECONDS)
      .map(({ from, to, hitPresent }) => line(`shot ${hitPresent ? 'hit' : 'miss'}`, from, to)),
    overlays.map((other) => [
      overlays.length <= MOST_PAIRS && boat(other, HELD, `overlay-${other.index} hollow`),
      boat(other, SHOWN, `overlay-${other.index}`, other.name),
      walker(other, `overlay-${other.index}`, other.name),
    ]),
    seen.map((track, index) =>
      boat(scene, SHOWN, 'seen', seen.length > 1 ? `onlooker ${index + 1} sees` : 'onlooker sees', track),
    ),
    shown && held && horizontalDistance(shown, held) > 1 && line('gap', shown, held),
    boat(scene, SHOWN, 'shown', `${who} sees`),
    boat(scene, HELD, 'held', 'server has'),
    // The boat that has just broken would hide the mark of its break.
    wrecks(scene, ''),
    overlays.map((other) => wrecks(other, `overlay-${other.index}`, `${other.name}: broke`)),
    walker(scene, '', who),
    placeLabels(camera, [...labels, ...linesOf(scene).flatMap(nameLine)]),
  ];
}

function path(className: string, d: string): Child {
  return html`<path class=${className} d=${d} />`;
}
