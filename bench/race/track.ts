// A circuit on the rider's own client, with no server: what any keys make of it.
import type { Route } from '../../harness/eras/era.js';
import type { Key } from '../../harness/eras/keys.js';
import { Racer } from '../../harness/eras/modern/driver/racer.js';
import { cellAt } from '../../harness/eras/modern/driver/sight.js';
import { gameOf } from '../../harness/eras/modern/game.js';
import { tickBoat } from '../../harness/eras/modern/physics/boat.js';
import { type Boat, createBoat } from '../../harness/eras/modern/physics/body.js';
import type { World } from '../../harness/eras/modern/physics/world.js';
import { LineWatch } from '../../harness/signals/lines.js';
import { type Circuit, isTrack, lineOf, START } from './circuits.js';

export const VERSION = '1.21.4';
const TICK_MS = 50;

export interface Laps {
  /** The first is from a standing start. */
  seconds: number[];
  touchingTicks: number;
}

export function worldOf(circuit: Circuit, ice: string): World {
  const { palette, features } = gameOf(VERSION);
  const [floor, wall, air] = [ice, 'stone', 'air'].map((name) => palette.block(palette.stateOf(name)));
  const blockAt = (x: number, y: number, z: number) =>
    y === -1 ? floor : y === 0 && !isTrack(circuit, x, z) ? wall : air;
  return { features, blocks: { blockAt, hasChunkAt: () => true }, solidsIn: () => [] };
}

export function racerOn({ blocks }: World, route: Route): Racer {
  return new Racer(route, { changes: 0, cellAt: (x, z, level) => cellAt(blocks, x, z, level) });
}

/** `keysFor` is asked in each tick, until it gives nothing or the laps are done. */
export function rideLaps(
  circuit: Circuit,
  world: World,
  laps: number,
  keysFor: (boat: Boat, tick: number) => readonly Key[] | undefined,
): Laps {
  const boat = createBoat({ x: START[0], y: 0, z: START[1] }, 0);
  tickBoat(boat, world, true);
  const watch = new LineWatch({ start: lineOf(circuit) });
  const crossings = [0];
  let touchingTicks = 0;
  for (let tick = 0, keys = keysFor(boat, 0); keys && crossings.length <= laps; keys = keysFor(boat, ++tick)) {
    const from = { ...boat.position, t: tick * TICK_MS };
    if (tickBoat(boat, world, true).length > 0) touchingTicks++;
    crossings.push(...watch.crossings(from, { ...boat.position, t: from.t + TICK_MS }).map(({ t }) => t));
    const held = (key: Key): boolean => keys?.includes(key) ?? false;
    boat.keys = { forward: held('forward'), back: held('back'), left: held('left'), right: held('right') };
  }
  return { seconds: crossings.slice(1).map((t, lap) => Math.round(t - crossings[lap]) / 1000), touchingTicks };
}

/** Each letter is a tick: l is left, r is right and n is neither. Capitals hold forward too. */
export function keysIn(letter: string): Key[] {
  const turn = { l: ['left'], r: ['right'], n: [] }[letter.toLowerCase()] as Key[];
  return letter === letter.toUpperCase() ? ['forward', ...turn] : turn;
}

export function rideLetters(circuit: Circuit, ice: string, laps: number, letters: string): Laps {
  // Keys act in the tick after the one in which they are held.
  const all = `${letters}n`;
  return rideLaps(circuit, worldOf(circuit, ice), laps, (_, tick) =>
    tick < all.length ? keysIn(all[tick]) : undefined,
  );
}
