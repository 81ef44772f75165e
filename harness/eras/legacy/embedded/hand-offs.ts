// Moves a ridden boat for `teleport` steps and region borders. The probe does the same on a real server.
import {
  type HandOffReport,
  horizontalDistance,
  inSameRegion,
  type LanePlan,
  type Point,
} from '../../../model/index.js';
import type { Level } from './audience.js';
import type { ServerBoat, ServerPlayer } from './entities.js';
import type { Game } from './game.js';

const STAGGER_TICKS = 2;
const ARRIVAL_BLOCKS = 8;

export class HandOffs {
  private lastPlace: Point | null = null;
  private destination: Point | null = null;
  private crossed = false;
  private delayed: { tick: number; action: () => Promise<void> }[] = [];

  constructor(
    private readonly game: Game,
    private readonly plan: LanePlan,
    private readonly report: (report: HandOffReport) => void,
  ) {}

  /** Called before the throttle's sleep. Gives the freeze that a crossing adds to it. */
  checkBorder(boat: ServerBoat | null): number {
    const { regions } = this.plan;
    if (!regions || !boat?.passenger) return 0;
    // A plugin may take some ticks to bring the boat to a step's destination, and getting there is no crossing.
    const arrived = this.destination !== null && horizontalDistance(this.destination, boat.position) < ARRIVAL_BLOCKS;
    if (arrived) this.destination = null;
    this.crossed = !arrived && this.lastPlace !== null && !inSameRegion(regions, this.lastPlace, boat.position);
    this.lastPlace = boat.position;
    return this.crossed ? regions.freezeMs : 0;
  }

  /** The scheduler phase. */
  async tick(boat: ServerBoat | null): Promise<void> {
    const due = this.delayed.filter(({ tick }) => tick <= this.game.tick);
    this.delayed = this.delayed.filter((each) => !due.includes(each));
    for (const { action } of due) await action();
    if (this.crossed && boat?.passenger) await this.start('border', boat.passenger, boat, boat.level, boat.position);
    this.crossed = false;
  }

  async start(
    cause: HandOffReport['cause'],
    rider: ServerPlayer,
    boat: ServerBoat,
    level: Level,
    to: Point,
  ): Promise<void> {
    const { careless, force } = this.plan.handOffs;
    const from = boat.position;
    const { extension } = this.game;
    const byPlugin = !force && extension.handOff !== undefined;
    if (byPlugin && !(await extension.handOff?.(boat, level, to))) {
      // A plugin may decline for now. A border is passed by then, but a step is still owed.
      const action = (): Promise<void> => this.start(cause, rider, rider.vehicle ?? boat, level, to);
      if (cause === 'step') this.delayed.push({ tick: this.game.tick + 1, action });
      return;
    }
    if (cause === 'step') this.destination = to;
    this.report({ type: 'handOff', cause, by: byPlugin ? 'plugin' : careless, from, to });
    if (!byPlugin) await this.moveCarelessly(rider, boat, level, to);
  }

  private async moveCarelessly(rider: ServerPlayer, boat: ServerBoat, level: Level, to: Point): Promise<void> {
    const { game } = this;
    const way = this.plan.handOffs.careless;
    const velocity = { ...boat.body.velocity };
    const seatIn = async (next: ServerBoat): Promise<void> => {
      await game.mount(rider, next);
      next.setVelocity(velocity);
    };
    const replaceBoat = (): Promise<void> => {
      boat.dead = true;
      return seatIn(game.spawnBoat(level, to, boat.body.yaw));
    };
    const bringBoat = async (): Promise<void> => {
      const left = game.boatWith(boat.handle);
      const brought = left && game.teleportBoat(left, to, left.body.yaw, level);
      if (brought) await seatIn(brought);
    };
    await game.teleportPlayer(rider, to, rider.yaw, level);
    if (way === 'together') await bringBoat();
    else if (way === 'staggered') this.delayed.push({ tick: game.tick + STAGGER_TICKS, action: bringBoat });
    else await replaceBoat();
  }
}
