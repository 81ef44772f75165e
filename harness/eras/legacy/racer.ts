// A driver who races with the mouse. A 1.8 boat is slow, and breaks on a wall, so they keep to the guide.
import { headingTo, wrapDegrees } from '../../model/index.js';
import type { EraRacer, Racing } from '../driver/driver.js';
import { type Sight, UNSEEN, WALL } from '../driver/ground.js';
import { type Guide, SPACING, type Station } from '../driver/guide.js';
import { Navigator } from '../driver/navigator.js';
import { PASSING_BLOCKS, type Rival, Traffic } from '../driver/traffic.js';
import type { Route, ShownBoat, Steerable } from '../era.js';
import type { Key } from '../keys.js';
import { HULL, TOP_SPEED } from './physics/boat.js';

const WATER_DRAG = 0.99;
const REACH_BLOCKS = 60;
/** Blocks a tick, each tick. The thrust fades whenever the boat is not gaining speed, so little of it is counted on. */
const THRUST = { turning: 0.006, braking: 0.004 };
/** The driver looks so many blocks ahead, and as far again as the boat goes in so many ticks. */
const LOOK = { blocks: 1.5, ticks: 9 };
/** The driver aims at this much more speed than they want, against the drag. */
const EAGERNESS = 1.2;
const STEER_DEGREES_A_TICK = 30;
/** Forward is held while the view is within so many degrees of the aim, and so many blocks a tick are missing. */
const ROWS = { degrees: 45, speed: 0.02 };
/** Blocks. */
const RIVAL = { heededFrom: 14, followedAt: 4 };
const WALL_ROOM = 0.5;

export function racingOf(rider: Steerable): Racing {
  return {
    cellAt({ terrain }, x, z, level) {
      if (!terrain.hasChunkAt(x, z)) return UNSEEN;
      return (terrain.solidAt(x, level, z) ?? terrain.solidAt(x, level - 1, z)) ? WALL : WATER_DRAG;
    },
    racerFor: (route, sight) => new Racer(rider, route, sight),
  };
}

class Racer implements EraRacer {
  readonly navigator: Navigator;
  private readonly traffic = new Traffic();
  private limits: { guide: Guide; speeds: number[] } | undefined;

  constructor(
    private readonly rider: Steerable,
    private readonly route: Route,
    sight: Sight,
  ) {
    this.navigator = new Navigator(route, sight, HULL.width / 2, () => REACH_BLOCKS);
  }

  keysFor({ position, velocity }: ShownBoat, others: readonly ShownBoat[]): Key[] {
    const { navigator, rider } = this;
    // A boat that bobs is between two levels now and then.
    const level = Math.abs(velocity.y) < 0.05 || !navigator.ground ? Math.round(position.y) : undefined;
    navigator.follow({ position, velocity, level });
    const { guide, here, finished } = navigator;
    if (this.limits?.guide !== guide) this.limits = { guide, speeds: guide.speedsFor(THRUST.turning, THRUST.braking) };

    const ahead = LOOK.blocks + LOOK.ticks * Math.hypot(velocity.x, velocity.z);
    const mark = guide.markAt(here.along + ahead);
    const rival = this.traffic.rivalsOf(others, guide, here).find(({ tail }) => tail < here.along + RIVAL.heededFrom);
    const clear = rival ? rival.side + rival.pass * (PASSING_BLOCKS + WALL_ROOM) : 0;
    const wanted = rival && clear * rival.pass > 0 ? clear : 0;
    const room = Math.min(WALL_ROOM, (mark.right - mark.left) / 2);
    const side = Math.max(mark.left + room, Math.min(mark.right - room, wanted));
    const way = { x: mark.x - mark.aheadZ * side - position.x, z: mark.z + mark.aheadX * side - position.z };

    const limits = this.limits.speeds.slice(here.index, here.index + 2 + ahead / SPACING);
    const speed = finished ? 0 : Math.min(TOP_SPEED * this.route.pace, ...limits, speedBehind(rival, here));
    const pull = (speed < TOP_SPEED ? speed : speed * EAGERNESS) / (Math.hypot(way.x, way.z) || 1);
    const aim = { x: way.x * pull - velocity.x, z: way.z * pull - velocity.z };
    if (Math.hypot(aim.x, aim.z) < ROWS.speed) return [];
    const off = wrapDegrees(headingTo(aim) - rider.yaw);
    rider.yaw += Math.max(-STEER_DEGREES_A_TICK, Math.min(STEER_DEGREES_A_TICK, off));
    return Math.abs(off) < STEER_DEGREES_A_TICK + ROWS.degrees ? ['forward'] : [];
  }
}

/** A crash would break the boat, so the driver only draws level once they are well to the side. */
function speedBehind(rival: Rival | undefined, here: Station): number {
  if (!rival || Math.abs(rival.side - here.side) >= PASSING_BLOCKS || rival.nose < here.along) return TOP_SPEED;
  const blocks = Math.max(0, rival.tail - here.along - RIVAL.followedAt);
  return Math.max(0.08, rival.speed) + Math.sqrt(THRUST.braking * blocks);
}
