// Joins the ways from place to place, as far ahead as a driver can see and needs to.
import { horizontalDistance, type Spot } from '../../model/index.js';
import type { Route } from '../era.js';
import { DROP, type Ground, UNSEEN } from './ground.js';
import type { WaySpot } from './guide.js';
import { findWay, type Way } from './way.js';

/** Blocks that a way goes on after a step down. What lies below is seen only from there. */
const PAST_A_DROP = 12;
/** A way doubles back if its directions so many spots before and after a place have at most this cosine. */
const ABOUT_TURN = { spots: 4, cosine: -0.9 };
const GATE_SPOTS = 4;
const MOST_LEGS = 2000;

export interface Laid {
  way: WaySpot[];
  /** It is `short` of what lies further on, or the boat must `turn` round there, or `stop`, or its way is `blocked`. */
  end: 'short' | 'turn' | 'stop' | 'blocked';
  lastLeg: number;
  /** The cell out of sight before which it ends. */
  unseen?: Spot;
}

export class Legs {
  /** The number of the leg to the last place of the last lap. Those after it are for slowing down on. */
  readonly last: number;
  private readonly known = new Map<string, Way>();

  constructor(
    private readonly route: Route,
    private readonly isCircuit: boolean,
    private readonly ground: Ground,
  ) {
    this.last = route.places.length * (isCircuit ? route.laps : 1) - 1;
  }

  forget(): void {
    this.known.clear();
  }

  lay(from: Spot, firstLeg: number, blocks: number): Laid {
    const way: WaySpot[] = [];
    const laid = { way, ...this.extend(way, from, firstLeg, blocks) };
    // A guide needs a direction, even where there is no way to go.
    if (way.length === 0) way.push({ x: from.x, z: from.z, leg: firstLeg });
    const [first] = way as [WaySpot];
    if (way.every((spot) => horizontalDistance(spot, first) < 1)) way.push({ ...first, z: first.z + 1 });
    return laid;
  }

  private extend(way: WaySpot[], from: Spot, firstLeg: number, blocks: number): Omit<Laid, 'way'> {
    let most = blocks;
    for (let leg = firstLeg; leg < firstLeg + MOST_LEGS; leg++) {
      const isRunOut = leg > this.last && !this.isCircuit;
      const { spots, end, inTheOpen } = isRunOut
        ? this.runOut(way, from, blocks)
        : this.wayTo(leg, way.at(-1) ?? from, blocks);
      if (doublesBack(way, spots)) return { end: 'turn', lastLeg: leg - 1 };
      for (const spot of spots.slice(way.length > 0 ? 1 : 0)) {
        const cell = this.ground.at(spot.x, spot.z);
        if (cell === UNSEEN) return { end: 'short', lastLeg: leg, unseen: spot };
        if (cell === DROP) most = Math.min(most, way.length + PAST_A_DROP);
        if (way.push({ ...spot, leg }) > most) return { end: 'short', lastLeg: leg };
      }
      if (isRunOut) return { end: spots.length > 1 ? 'stop' : 'turn', lastLeg: leg };
      if (end !== 'there') return { end: leg > this.last && end === 'blocked' ? 'turn' : end, lastLeg: leg };
      if (inTheOpen) for (const spot of way.slice(-GATE_SPOTS)) spot.isGate = true;
    }
    // All the places are where the boat is.
    return { end: 'turn', lastLeg: firstLeg + MOST_LEGS - 1 };
  }

  private wayTo(leg: number, from: Spot, blocks: number): Way {
    const index = leg % this.route.places.length;
    const key = `${index} ${from.x} ${from.z}`;
    const way = this.known.get(key) ?? findWay(this.ground, from, this.route.places[index] as Spot, blocks);
    const isSeen = way.end === 'there' && way.spots.every(({ x, z }) => this.ground.at(x, z) !== UNSEEN);
    if (isSeen) this.known.set(key, way);
    return way;
  }

  /** Past the end of a route that is no circuit: straight on, for as long as the track does. */
  private runOut(way: WaySpot[], from: Spot, blocks: number): Way {
    const { places } = this.route;
    const end = way.at(-1) ?? from;
    const [before, after] = way.length > 1 ? [way.at(-20) ?? (way[0] as Spot), end] : [places.at(-1) as Spot, end];
    const length = horizontalDistance(before, after) || 1;
    const spots = [{ x: end.x, z: end.z }];
    for (let step = 1; step < blocks; step++) {
      const x = Math.round(end.x + ((after.x - before.x) * step) / length);
      const z = Math.round(end.z + ((after.z - before.z) * step) / length);
      if (this.ground.costUnder(x, z, 1) > 1) break;
      if (horizontalDistance({ x, z }, spots.at(-1) as Spot) >= 1) spots.push({ x, z });
    }
    return { spots, end: 'there', inTheOpen: false };
  }
}

function doublesBack(way: Spot[], onward: Spot[]): boolean {
  const [before, at, after] = [way.at(-1 - ABOUT_TURN.spots) ?? way[0], way.at(-1), onward[ABOUT_TURN.spots]];
  if (!before || !at || !after) return false;
  const product = (at.x - before.x) * (after.x - at.x) + (at.z - before.z) * (after.z - at.z);
  return product < ABOUT_TURN.cosine * horizontalDistance(before, at) * horizontalDistance(at, after);
}
