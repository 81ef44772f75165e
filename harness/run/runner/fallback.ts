import { errorIn, NEEDY_KEYS, type PlannedRide, type Recording } from '../../model/index.js';
import type { RideOrder, RideRunner } from './runner.js';

/** Rides in simulated time. A ride that leaves the simulation, or can't run in it, is ridden again on the wall clock. */
export class FallbackRunner implements RideRunner {
  private wall: Promise<RideRunner> | undefined;
  private underWay = 0;
  private readonly whenIdle: (() => void)[] = [];
  private closed = false;
  private readonly escapes = new Lessons<string[]>();
  /** Rides that fail to start alike wait for one of them to try the wall clock. */
  private readonly failsOnWall = new Lessons<Promise<boolean>>();

  constructor(
    private readonly simulated: RideRunner,
    private readonly openWall: () => Promise<RideRunner>,
  ) {}

  async ride(order: RideOrder): Promise<Recording | undefined> {
    const { ride } = order;
    // The wall clock would ride it without these faults, and an escape that they cause says nothing of other rides.
    if (NEEDY_KEYS.some(([key, needs]) => needs === 'simulated real server' && ride.identity.lag[key]))
      return this.rideSimulated(order);
    const first = await this.rideSimulated({ ...order, isNeedless: () => this.escapes.about(ride) !== undefined });
    const error = first && errorIn(first);
    const escapes = first ? first.header.escapes : this.escapes.about(ride);
    if (!escapes || (escapes.length === 0 && !error)) return first;
    const failsThereToo = escapes.length === 0 && this.failsOnWall.about(ride);
    if (failsThereToo && (await failsThereToo)) return first;

    const riding = this.rideOnWall(order);
    const fails = riding.then(
      (again) => again !== undefined && errorIn(again) !== undefined,
      () => false,
    );
    if (first && escapes.length > 0) this.escapes.learn(ride, first, escapes);
    else if (first && !hasBegun(first)) this.failsOnWall.learn(ride, first, fails);
    const again = await riding;
    if (!again) return undefined;
    if (escapes.length === 0 && (await fails)) return first;
    again.header.escapes = escapes.length > 0 ? escapes : [`It could not run in simulated time: ${error}`];
    if (first) this.escapes.learn(ride, first, again.header.escapes);
    return again;
  }

  async close(): Promise<void> {
    this.closed = true;
    const wall = this.wall?.catch(() => undefined);
    await Promise.all([this.simulated.close(), wall?.then((runner) => runner?.close())]);
  }

  private async rideOnWall(order: RideOrder): Promise<Recording | undefined> {
    // Simulated rides take every core, and would make the wall clock's late.
    if (this.underWay > 0) await new Promise<void>((resolve) => this.whenIdle.push(resolve));
    if (this.closed) return undefined;
    this.wall ??= this.openWall();
    return (await this.wall).ride(order);
  }

  private async rideSimulated(order: RideOrder): Promise<Recording | undefined> {
    this.underWay++;
    try {
      return await this.simulated.ride(order);
    } finally {
      if (--this.underWay === 0) for (const resume of this.whenIdle.splice(0)) resume();
    }
  }
}

/**
 * What one ride has shown of the others with its plugin and scenario. It goes by the objects of one plan, so a rebuilt
 * plugin gets a new try.
 */
class Lessons<Lesson> {
  private readonly byPlugin = new WeakMap<object, Map<string, Lesson>>();

  about(ride: PlannedRide): Lesson | undefined {
    const lessons = this.byPlugin.get(ride.plugin);
    return lessons?.get(startOf(ride)) ?? lessons?.get(ride.scenario.name);
  }

  /** What happened before any player had joined holds for every scenario that starts its server alike. */
  learn(ride: PlannedRide, recording: Recording, lesson: Lesson): void {
    const lessons = this.byPlugin.get(ride.plugin) ?? new Map<string, Lesson>();
    const hasStarted = recording.entries.some(({ type }) => type === 'watching');
    this.byPlugin.set(ride.plugin, lessons.set(hasStarted ? ride.scenario.name : startOf(ride), lesson));
  }
}

function startOf({ scenario, prepared }: PlannedRide): string {
  return JSON.stringify([scenario.course.world, scenario.serverFiles, prepared?.folder]);
}

function hasBegun({ entries }: Recording): boolean {
  return entries.some(({ type }) => type === 'step');
}
