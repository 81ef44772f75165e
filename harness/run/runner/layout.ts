import type { Era } from '../../eras/era.js';
import { eraBetween } from '../../eras/index.js';
import { paceOf } from '../../lag/schedule.js';
import {
  advance,
  type LanePlan,
  type PlannedRide,
  type Scenario,
  SEA_SURFACE,
  type Spot,
  spotOf,
  startsOnFoot,
  TICK_MS,
  type XYZ,
  type XZ,
} from '../../model/index.js';
import { queriesOf } from '../../signals/coverage.js';
import { needsOf } from '../../steps/index.js';
import { legsOf, spotsAlong } from '../../steps/route.js';

/** Offsets are multiples of this, so that chunk borders fall alike in every lane. */
const GRID_BLOCKS = 512;
/** More than anyone sees. */
const MARGIN_BLOCKS = 288;
/** Within reach of the boat, and clear of its hull. */
const WAITING_BLOCKS = 2.25;

export interface Placement {
  /** Added to the scenario's coordinates, it gives the server's. */
  offset: Spot;
  plan: Omit<LanePlan, 'report'>;
}

/** Lays lanes side by side along x, wholly at positive coordinates. Only a benchmark has several on one server. */
export class Layout {
  private east = GRID_BLOCKS;
  private count = 0;

  /** With `inPlace`, the server's coordinates are the scenario's. */
  place(ride: PlannedRide, inPlace = knowsPlaces(ride)): Placement {
    const { scenario, identity } = ride;
    const { course, start, rider, onlookers } = scenario;
    const era = eraBetween(ride.version, ride.plugin.client);
    const legs = legsOf(ride);
    const { topSpeed } = era.handlingOn(course.blocks);
    const reach = legs.reduce((sum, { ms }) => sum + (ms * topSpeed) / TICK_MS, MARGIN_BLOCKS);
    const { min, max } = enclose([...landmarksOf(scenario), ...legs.map(({ to }) => to)], reach);
    const offset = inPlace ? { x: 0, z: 0 } : { x: onGrid(this.east - min.x), z: onGrid(GRID_BLOCKS - min.z) };
    this.east = offset.x + max.x;
    const number = ++this.count;

    const spot = ({ x, z }: Spot): Spot => ({ x: x + offset.x, z: z + offset.z });
    const corner = ([x, y, z]: XYZ): XYZ => [x + offset.x, y, z + offset.z];
    const guest = { yaw: identity.heading, op: false, permissions: [], holdsBoat: false };
    const plan: Placement['plan'] = {
      bounds: { min: spot(min), max: spot(max) },
      route: [...new Set([era.facts.driverMovesBoat ? 1 : paceOf(identity.lag), 1])]
        .flatMap((pace) => spotsAlong(legs, pace))
        .map(spot),
      start: spot(spotOf(start.at)),
      boat: start.boat ?? era.boats[0],
      surface: course.world ? start.surface : SEA_SURFACE,
      isBuilt: ride.prepared?.hasCourse,
      blocks: course.blocks.map((box) => ({
        ...box,
        id: era.blocks.get(box.block)?.id,
        from: corner(box.from),
        to: corner(box.to),
      })),
      entities: course.entities.map(({ entity, at: [x, z] }) => ({ entity, at: [x + offset.x, z + offset.z] })),
      players: [
        {
          ...guest,
          name: rider.name ?? `Rider${number}`,
          items: rider.items,
          at: spot(waitingPlace(scenario, identity.heading, era)),
          op: rider.op,
          permissions: rider.permissions,
          holdsBoat: start.board.by === 'place',
        },
        ...onlookers.map(({ at }, index) => ({
          ...guest,
          name: `Onlooker${number}_${index + 1}`,
          at: spot(spotOf(at)),
        })),
      ],
      regions: course.regions,
      handOffs: scenario.handOffs,
      otherWorld: needsOf(scenario).otherWorld,
      shared: !inPlace,
      countsItems: ride.countsItems,
    };
    return { offset, plan };
  }
}

/** The lane of a rider besides the first. It lies in the first rider's, which builds the course. */
export function placeOther(ride: PlannedRide, surface: number): Placement['plan'] {
  return { ...new Layout().place(ride, true).plan, surface, blocks: [], entities: [] };
}

/** Whether a plugin, a command or a signal may depend on where the ride is. It then has no offset. */
function knowsPlaces({ scenario, plugin }: PlannedRide): boolean {
  const { course, start } = scenario;
  const runsCommands = start.board.by === 'command' || needsOf(scenario).commands.length > 0;
  const isOwn =
    plugin.jar !== undefined ||
    plugin.with.length > 0 ||
    (plugin.prepare ?? scenario.prepare) !== undefined ||
    queriesOf(scenario).length > 0 ||
    scenario.rider.name !== undefined ||
    scenario.riders !== undefined ||
    scenario.ride.some(({ kind }) => kind === 'code');
  return plugin.isolate || runsCommands || isOwn || course.world !== undefined || course.regions !== undefined;
}

function landmarksOf({ start, course, onlookers }: Scenario): Spot[] {
  const corners = course.blocks.flatMap(({ from, to }): XZ[] => [from, to].map(([x, , z]) => [x, z]));
  return [start.at, ...corners, ...[...course.entities, ...onlookers].map(({ at }) => at)].map(spotOf);
}

function enclose(spots: Spot[], margin: number): LanePlan['bounds'] {
  const edge = (pick: typeof Math.min, by: number): Spot => {
    const { x, z } = spots.reduce((a, b) => ({ x: pick(a.x, b.x), z: pick(a.z, b.z) }));
    return { x: x + by, z: z + by };
  };
  return { min: edge(Math.min, -margin), max: edge(Math.max, margin) };
}

function onGrid(blocks: number): number {
  return Math.ceil(blocks / GRID_BLOCKS) * GRID_BLOCKS;
}

// The rider treads water behind the boat, or on whichever side the course leaves free.
function waitingPlace({ start, course }: Scenario, heading: number, era: Era): Spot {
  if (startsOnFoot(start)) return spotOf(start.at);
  const around = (degrees: number): Spot => advance(spotOf(start.at), heading + degrees, WAITING_BLOCKS);
  const free = [180, 90, 270, 0].map(around).filter((at) => era.hasRoomAt(at, course.blocks));
  return free[start.board.by === 'joining' ? 1 : 0] ?? free[0] ?? around(180);
}
