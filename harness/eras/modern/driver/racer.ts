// A driver who races with the keys alone.
import { headingTo, wrapDegrees } from '../../../model/index.js';
import type { Sight } from '../../driver/ground.js';
import { Navigator } from '../../driver/navigator.js';
import { Traffic } from '../../driver/traffic.js';
import type { Route, ShownBoat } from '../../era.js';
import type { Key } from '../../keys.js';
import { keysToTurn } from '../helm.js';
import { THRUST, TURN } from '../physics/boat.js';
import { type Boat, HULL } from '../physics/body.js';
import { Aims } from './aims.js';
import { LEAST_ROWING, MOST_TICKS, Plan, type Setting, type State } from './plan.js';
import { levelOf } from './sight.js';

const RADIANS = Math.PI / 180;
/** A new plan is begun short, and grows by so many ticks at a time, so that it is never far from a good one. */
const GROWTH = { ticks: 10, rounds: 4 };
/** A plan whose first half comes this near to a wall gets so many rounds more. */
const CLOSE = { blocks: 0.1, rounds: 4 };
/** Blocks a tick. A boat whose speed is this far off the plan has been bumped. */
const BUMP = 0.15;
/** Blocks a tick. Below the first, a boat that pulls up is stopped by taps. Below the second it stands. */
const CRAWL = { taps: 0.04, stands: 0.004 };
const LEAST_REACH = 60;

export class Racer {
  readonly navigator: Navigator;
  private readonly traffic = new Traffic();
  private readonly aims = new Aims();
  private readonly plan = new Plan(this.aims);
  private expected: State | undefined;
  /** The thrust that the plan asked for, and whole ticks of the key have not given yet. */
  private owed = 0;

  constructor(
    private readonly route: Route,
    sight: Sight,
  ) {
    const reachOn = (drag: number): number => Math.max(LEAST_REACH, (ticksOn(drag) * THRUST.forward) / (1 - drag));
    this.navigator = new Navigator(route, sight, HULL.width / 2, reachOn);
  }

  keysFor(boat: Boat, others: readonly ShownBoat[]): Key[] {
    const { navigator, aims, plan, expected } = this;
    const { position, velocity } = boat;
    const isLost = navigator.follow({ position, velocity, level: levelOf(boat) });
    const { guide, here, ground, finished } = navigator;
    if (finished && Math.hypot(velocity.x, velocity.z) < CRAWL.taps) {
      plan.cutTo(0);
      return keysToStand(boat);
    }
    Object.assign(aims, { guide, pullsUp: finished, rivals: this.traffic.rivalsOf(others, guide, here) });
    const start = afterThisTick(boat, expected?.yaw ?? 0);
    this.expected = start;
    if (isLost || !expected || Math.hypot(velocity.x - expected.vx, velocity.z - expected.vz) > BUMP) plan.cutTo(0);
    this.think({ start, ground, mark: here.index, mostRowing: Math.max(LEAST_ROWING, this.route.pace) });
    return this.wholeKeys();
  }

  private think(setting: Setting): void {
    const { plan } = this;
    const ticks = ticksOn(setting.ground.drag);
    plan.shift();
    do {
      const rounds = plan.ticks < ticks - 1 ? GROWTH.rounds : 1;
      plan.resume(setting, Math.min(ticks, plan.ticks + GROWTH.ticks));
      for (let round = 0; round < rounds; round++) plan.improve();
    } while (plan.ticks < ticks);
    for (let round = 0; round < CLOSE.rounds && plan.firstWithin(CLOSE.blocks) < ticks / 2; round++) plan.improve();
  }

  private wholeKeys(): Key[] {
    const { turning, rowing } = this.plan.first;
    const turn: Key[] = Math.abs(turning) < 0.5 ? [] : [turning > 0 ? 'right' : 'left'];
    this.owed = rowing > LEAST_ROWING ? this.owed + rowing : 0;
    const rows = this.owed >= 0.5;
    this.owed = Math.max(-0.5, this.owed - (rows ? 1 : (turn.length * THRUST.turning) / THRUST.forward));
    return rows ? ['forward', ...turn] : turn;
  }
}

/** Enough to turn round, brake from top speed, and take the corner. */
function ticksOn(drag: number): number {
  return Math.min(MOST_TICKS, Math.round(45 + 1.5 / (1 - drag)));
}

/** The keys of the tick before act first. The yaw is kept within half a turn of `near`, in radians. */
function afterThisTick({ position, velocity, keys, drag, ...boat }: Boat, near: number): State {
  const spin = boat.spin * drag + (Number(keys.right) - Number(keys.left)) * TURN;
  const yaw = near + wrapDegrees(boat.yaw + spin - near / RADIANS) * RADIANS;
  const thrust = keys.forward ? THRUST.forward : keys.left === keys.right ? 0 : THRUST.turning;
  const vx = velocity.x * drag - thrust * Math.sin(yaw);
  const vz = velocity.z * drag + thrust * Math.cos(yaw);
  return { x: position.x + vx, z: position.z + vz, vx, vz, yaw, spin: spin * RADIANS };
}

/** The back key pushes as gently as turning alone does, and the other way. Between them they take the last speed. */
function keysToStand(boat: Boat): Key[] {
  const { velocity, yaw, spin } = boat;
  if (Math.hypot(velocity.x, velocity.z) < CRAWL.stands && Math.abs(spin) <= TURN) return [];
  const off = wrapDegrees(headingTo(velocity) - yaw - spin);
  const turn = keysToTurn(boat, Math.hypot(velocity.x, velocity.z) < 2 * CRAWL.stands ? 0 : off);
  return Math.abs(off) < 90 ? ['back', ...turn] : turn;
}
