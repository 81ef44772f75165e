// The keys for the next seconds, improved a little in every tick. The method is iterative LQR: going back from the
// plan's end, it works out how each control should change, and how it should answer to the boat being off the plan.
// In a plan, keys may be held in part.
import type { Ground } from '../../driver/ground.js';
import { Station } from '../../driver/guide.js';
import { DRAG, THRUST, TURN } from '../physics/boat.js';
import type { Aims, Motion } from './aims.js';
import { Quadratic, ROWING, Rule, SPIN, TURNING, VX, VZ, X, YAW, Z } from './quadratic.js';

export const MOST_TICKS = 120;
/** About what turning alone gives. With none, the plan could not tell which way the bow should point. */
export const LEAST_ROWING = 0.1;
const TURN_RADIANS = (TURN * Math.PI) / 180;
/** Turning flat out costs extra, which leaves some in hand for putting right what whole keys make of the plan. */
const TURNING_COST = { any: 0.002, flatOut: 0.04 };
/** The shares of its error in yaw and in spin that a boat works off in a tick, where it only follows the plan's bow. */
const BY_THE_BOW = { yaw: 0.15, spin: 0.8 };
const STEP_SIZES = [1, 0.4, 0.12, 0.03];
const DAMPING = { least: 0.01, first: 1, stuck: 10, most: 100 };
/** A plan that is so many blocks inside a wall, and gets no better, loses that part and so many ticks before it. */
const CAUGHT = { blocks: 0.7, ticks: 40, beforeEnd: 10 };
/** Turning round takes no more spin than this. A plan that has more would pirouette, and small changes can't mend that. */
const PIROUETTE = { spin: 17 * TURN_RADIANS, ticksToSpinUp: 25 };

/** In blocks, radians and ticks. */
export interface State extends Motion {
  yaw: number;
  spin: number;
}

/** The controls in a tick, and the state that it ends in. */
class Tick implements State {
  /** From -1 for left to 1 for right. */
  turning = Number.NaN;
  /** The share of the thrust. */
  rowing = Number.NaN;
  drag = Number.NaN;
  x = Number.NaN;
  z = Number.NaN;
  vx = Number.NaN;
  vz = Number.NaN;
  yaw = Number.NaN;
  spin = Number.NaN;
  /** Blocks to the nearest wall. */
  gap = Number.NaN;
  mark = 0;
}

export interface Setting {
  start: State;
  ground: Ground;
  /** The index of the guide's mark at the start. */
  mark: number;
  mostRowing: number;
}

export class Plan {
  ticks = 0;
  private cost = 0;
  private path = Array.from({ length: MOST_TICKS }, () => new Tick());
  private trial = Array.from({ length: MOST_TICKS }, () => new Tick());
  /** Where the path begins. */
  private start: State = new Tick();
  private readonly rules = this.path.map(() => ({ turning: new Rule(), rowing: new Rule() }));
  private readonly rest = new Quadratic();
  private readonly station = new Station();
  private damping = DAMPING.first;
  private setting!: Setting;

  constructor(private readonly aims: Aims) {}

  get first(): Pick<Tick, 'turning' | 'rowing'> {
    return this.path[0] as Tick;
  }

  cutTo(ticks: number): void {
    this.ticks = Math.max(0, ticks);
    this.damping = DAMPING.first;
  }

  /** Drops the tick that has passed. */
  shift(): void {
    if (this.ticks === 0) return;
    this.start = { ...(this.path[0] as Tick) };
    this.path.push(this.path.shift() as Tick);
    this.rules.push(...this.rules.splice(0, 1));
    this.ticks--;
    const caughtAt = this.firstWithin(-CAUGHT.blocks);
    if (this.damping >= DAMPING.stuck && caughtAt <= this.ticks - CAUGHT.beforeEnd) this.cutTo(caughtAt - CAUGHT.ticks);
    const spinsAt = this.path.findIndex(({ spin }) => Math.abs(spin) > PIROUETTE.spin);
    if (spinsAt > 0 && spinsAt < this.ticks) this.cutTo(spinsAt - PIROUETTE.ticksToSpinUp);
  }

  /** Follows the plan from where the boat really is, and goes straight on until it has so many ticks. */
  resume(setting: Setting, ticks: number): void {
    const planned = Math.min(this.ticks, ticks);
    this.setting = setting;
    this.ticks = ticks;
    // Rules can't answer with a key that is fully down, and may then throw the boat further off.
    const byBow = this.ride(0, planned, true);
    const byRules = this.ride(0, planned, false);
    this.adopt(byRules <= byBow ? byRules : this.ride(0, planned, true));
  }

  improve(): void {
    this.workBack();
    for (const [index, size] of STEP_SIZES.entries()) {
      const cost = this.ride(size, this.ticks, false);
      if (!(cost < this.cost)) continue;
      this.adopt(cost);
      this.damp(index === 0 ? 0.4 : index);
      return;
    }
    this.damp(5);
  }

  /** The first tick in which a wall is nearer than this. */
  firstWithin(blocks: number): number {
    const tick = this.path.findIndex(({ gap }) => gap < blocks);
    return tick >= 0 && tick < this.ticks ? tick : Number.POSITIVE_INFINITY;
  }

  private damp(factor: number): void {
    this.damping = Math.min(DAMPING.most, Math.max(DAMPING.least, this.damping * factor));
  }

  private adopt(cost: number): void {
    [this.path, this.trial, this.cost, this.start] = [this.trial, this.path, cost, this.setting.start];
  }

  /** Fills in the trial path, with this share of the changes that the rules ask for. Gives its cost. */
  private ride(size: number, planned: number, byBow: boolean): number {
    const { path, trial, station, aims, ticks } = this;
    const { start, ground, mark, mostRowing } = this.setting;
    station.index = mark;
    let from = start;
    let meant = this.start;
    let drag = ground.drag || DRAG.usual;
    let rowing = LEAST_ROWING;
    let cost = 0;
    for (let tick = 0; tick < ticks; tick++) {
      const old = path[tick] as Tick;
      const rules = this.rules[tick] as Plan['rules'][number];
      let turning = -from.spin / TURN_RADIANS;
      if (tick < planned && byBow) {
        const off = (from.yaw - meant.yaw) * BY_THE_BOW.yaw + (from.spin - meant.spin) * BY_THE_BOW.spin;
        turning = old.turning - off / TURN_RADIANS;
        rowing = old.rowing;
      } else if (tick < planned) turning = old.turning + answerOf(rules.turning, size, from, meant);
      turning = Math.max(-1, Math.min(1, turning));
      if (tick < planned && !byBow) {
        rowing = old.rowing + answerOf(rules.rowing, size, from, meant);
        rowing += rules.rowing.factor(TURNING) * (turning - old.turning);
      }
      rowing = Math.max(LEAST_ROWING, Math.min(mostRowing, rowing));

      const cell = ground.at(Math.floor(from.x), Math.floor(from.z));
      // A plan that strays off the track is put right by its cost, which a sudden drag would hide.
      if (cell > 0 && (tick === 0 || 1 - cell < 3 * (1 - drag) || Math.abs(station.side) < 1)) drag = cell;
      const to = trial[tick] as Tick;
      to.turning = turning;
      to.rowing = rowing;
      to.drag = drag;
      to.spin = from.spin * drag + turning * TURN_RADIANS;
      to.yaw = from.yaw + to.spin;
      to.vx = from.vx * drag - THRUST.forward * rowing * Math.sin(to.yaw);
      to.vz = from.vz * drag + THRUST.forward * rowing * Math.cos(to.yaw);
      to.x = from.x + to.vx;
      to.z = from.z + to.vz;
      const square = turning * turning;
      cost += square * (TURNING_COST.any + TURNING_COST.flatOut * square * square * square);
      cost += aims.costOf(to, tick + 1, ticks, station);
      to.gap = aims.gap;
      to.mark = station.index;
      from = to;
      meant = old;
    }
    return cost;
  }

  /** Works out the rules, by going back over each assignment of `ride`. */
  private workBack(): void {
    const { rest, station, aims, ticks, damping } = this;
    rest.clear();
    for (let tick = ticks - 1; tick >= 0; tick--) {
      const to = this.path[tick] as Tick;
      const rules = this.rules[tick] as Plan['rules'][number];
      const { turning, rowing, drag } = to;
      station.index = to.mark;
      aims.costOf(to, tick + 1, ticks, station, rest);
      rest.undo(X, 1, VX);
      rest.undo(Z, 1, VZ);

      const bowX = -THRUST.forward * Math.sin(to.yaw);
      const bowZ = THRUST.forward * Math.cos(to.yaw);
      // Thrust is lost as the bow leaves the best direction. Without this the plan would swing it without end.
      rest.addOwn(YAW, 0, Math.sqrt(rest.slope(VX) ** 2 + rest.slope(VZ) ** 2) * THRUST.forward * rowing);
      rest.undo(VX, -bowZ * rowing, YAW);
      rest.undo(VZ, bowX * rowing, YAW);
      rest.undo(VX, bowX, ROWING);
      rest.undo(VZ, bowZ, ROWING);
      rest.undo(VX, drag - 1, VX);
      rest.undo(VZ, drag - 1, VZ);
      rest.undo(YAW, 1, SPIN);
      rest.undo(SPIN, TURN_RADIANS, TURNING);
      rest.undo(SPIN, drag - 1, SPIN);
      const square = turning * turning;
      const flatOut = 8 * TURNING_COST.flatOut * square * square * square;
      rest.addOwn(TURNING, (2 * TURNING_COST.any + flatOut) * turning, 2 * TURNING_COST.any + 7 * flatOut);

      rest.choose(ROWING, LEAST_ROWING - rowing, this.setting.mostRowing - rowing, damping, rules.rowing);
      rest.choose(TURNING, -1 - turning, 1 - turning, damping, rules.turning);
    }
  }
}

function answerOf(rule: Rule, size: number, is: State, meant: State): number {
  return (
    size * rule.change +
    rule.factor(X) * (is.x - meant.x) +
    rule.factor(Z) * (is.z - meant.z) +
    rule.factor(VX) * (is.vx - meant.vx) +
    rule.factor(VZ) * (is.vz - meant.vz) +
    rule.factor(YAW) * (is.yaw - meant.yaw) +
    rule.factor(SPIN) * (is.spin - meant.spin)
  );
}
