import type { Cancel } from '../lag/clock.js';
import { LaggedLink } from '../lag/link.js';
import { type Random, seededRandom } from '../lag/random.js';
import { startTicker } from '../lag/ticker.js';
import { TICK_MS } from '../physics/boat.js';
import type { Recorder } from '../recording/recorder.js';
import { Session } from '../rider/session.js';
import type { Scenario } from '../scenario/types.js';
import type { LanePlayer, Server } from '../servers/types.js';
import type { Spot } from '../support/geometry.js';
import { Onlooker } from './onlooker.js';

export interface OnlookerSetting {
  server: Server;
  recorder: Recorder;
  /** Their names are made from it, so that they are the lane's own. */
  riderName: string;
  /** The labels of the ride's chance. */
  seed: (string | number)[];
}

/** A ride's onlookers, from joining to leaving. Each has a link and a ticker of their own. */
export class Onlookers {
  private readonly joined: Onlooker[] = [];
  private readonly tickers: Cancel[] = [];

  constructor(
    private readonly scenario: Scenario,
    private readonly setting: OnlookerSetting,
  ) {}

  /** `offset` is the server's place for the scenario's [0, 0]. */
  players(offset: Spot): LanePlayer[] {
    return this.scenario.onlookers.map(({ at: [x, z] }, index) => ({
      name: this.nameOf(index),
      at: { x: x + offset.x, z: z + offset.z },
      yaw: 0,
      op: false,
      permissions: [],
      holdsBoat: false,
    }));
  }

  /** One at a time, so that they have the same entity ids in every run. */
  async join(): Promise<void> {
    const { server, recorder } = this.setting;
    const { course, onlookers } = this.scenario;
    const courseBoats = course.entities
      .filter(({ entity }) => entity === 'boat')
      .map(({ at: [x, z] }) => ({ x: x + recorder.zero.x, z: z + recorder.zero.z }));
    for (const [index, plan] of onlookers.entries()) {
      const link = new LaggedLink(await server.connect(), server.clock, plan, this.chance(index, 'link'));
      const session = new Session(this.nameOf(index), link);
      session.onLost = (reason) =>
        recorder.add({ type: 'fault', fault: 'error', message: `Onlooker ${index + 1} was disconnected: ${reason}` });
      this.joined.push(new Onlooker(index, plan, session, { clock: server.clock, recorder, courseBoats }));
      await session.join(course.viewDistance);
    }
  }

  /** They watch from now, and shoot from `origin`, the time of the first step. */
  start(origin: number): void {
    const { clock } = this.setting.server;
    for (const [index, onlooker] of this.joined.entries()) {
      // No two clients tick in step, with each other or with the server.
      const phase = this.chance(index, 'phase');
      const firstTick = origin + (Math.ceil((clock.now() - origin) / TICK_MS) + phase()) * TICK_MS;
      const { shoots } = onlooker.plan;
      if (shoots) onlooker.nextShotAt = origin + phase() * shoots.everyMs;
      onlooker.session.link.startLag(origin);
      this.tickers.push(startTicker(clock, firstTick, TICK_MS, () => onlooker.tick()));
    }
  }

  ceaseFire(): void {
    for (const onlooker of this.joined) onlooker.nextShotAt = Infinity;
  }

  quit(): void {
    for (const stop of this.tickers) stop();
    for (const { session } of this.joined) session.quit();
  }

  private nameOf(index: number): string {
    return `${this.setting.riderName}_${index + 1}`;
  }

  private chance(index: number, use: string): Random {
    return seededRandom(...this.setting.seed, 'onlooker', index, use);
  }
}
