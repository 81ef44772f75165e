import {
  type Clock,
  type Lane,
  type LanePlan,
  SEA_SURFACE,
  type Spot,
  type TickTiming,
  type WatchAnswer,
} from '../../../model/index.js';
import { RunError } from '../../../support/errors.js';
import { boxAt, PLAYER_SIZE, toObstacle } from '../../box.js';
import type { Crash } from '../physics/boat.js';
import type { Send, ToClient } from '../physics/packets.js';
import { solidsIn } from '../physics/shapes.js';
import { seaWith } from '../sea.js';
import type { Level } from './audience.js';
import { PinnedEntity } from './course-entity.js';
import type { ServerBoat, ServerPlayer } from './entities.js';
import type { Game } from './game.js';
import { HandOffs } from './hand-offs.js';
import { LoadedChunks } from './loaded-chunks.js';
import { EMBEDDED_SIGNALS } from './refusals.js';

/** How far below the surface the course's entities float. */
const DRAUGHT = { boat: 0.125, squid: 0.5 };

/** What the probe is to a real server: it builds the course, carries out orders, and reports. */
export class EmbeddedLane implements Lane {
  readonly surface = SEA_SURFACE;
  private readonly levels: [home: Level, other: Level];
  private readonly handOffs: HandOffs;
  private orders: { time: number; carryOut: () => Promise<void> }[] = [];
  private rider: ServerPlayer | null = null;
  private boat: ServerBoat | null = null;

  constructor(
    private readonly game: Game,
    private readonly clock: Clock,
    readonly plan: LanePlan,
    private readonly viewDistance: number,
    /** Of all the ride's riders, who share the first one's course. */
    private readonly lanes: readonly EmbeddedLane[],
  ) {
    this.levels = lanes[0]?.levels ?? [
      { name: 'world', blocks: seaWith(plan.blocks), loaded: new LoadedChunks() },
      { name: 'other', blocks: seaWith([]), loaded: new LoadedChunks() },
    ];
    for (const { loaded } of this.levels) loaded?.loadCourse(plan, viewDistance);
    this.handOffs = new HandOffs(game, plan, (report) => plan.report({ ...report, t: clock.now() }));
    for (const { entity, at } of plan.entities) {
      const position = { x: at[0], y: SEA_SURFACE - DRAUGHT[entity], z: at[1] };
      game.pinned.push(new PinnedEntity(game.nextId(), this.levels[0], position, entity));
    }
  }

  admit(name: string, send: Send<ToClient>): ServerPlayer | undefined {
    const guest = this.plan.players.find((each) => each.name === name);
    if (!guest) return undefined;
    const [level] = this.levels;
    const pose = { ...guest.at, y: SEA_SURFACE - 1, yaw: guest.yaw };
    while (solidsIn(level.blocks, boxAt(pose, PLAYER_SIZE)).length > 0) pose.y++;
    const id = this.game.nextId();
    const world = { gameMode: 0, dimension: 0, difficulty: 0, maxPlayers: 20, levelType: 'flat' };
    const login = { entityId: id, ...world, reducedDebugInfo: false };
    send('login', login);
    const player = this.game.join({ id, name, level, pose, viewDistance: this.viewDistance, send });
    player.place(pose);
    player.op = guest.op;
    player.permissions = guest.permissions;
    if (guest === this.plan.players[0]) this.rider = player;
    return player;
  }

  async spawnBoat(time: number, yaw: number): Promise<void> {
    void this.order(time, () => {
      this.boat = this.game.spawnBoat(this.levels[0], { ...this.plan.start, y: SEA_SURFACE }, yaw);
    });
  }

  teleport(to: Spot, otherWorld: boolean): Promise<void> {
    return this.order(this.clock.now(), () => {
      const { rider, boat } = this;
      if (!rider || !boat) throw new RunError('There is no boat to teleport.');
      const [home, other] = this.levels;
      const level = otherWorld === (boat.level === home) ? other : home;
      return this.handOffs.start('step', rider, boat, level, { ...to, y: boat.position.y });
    });
  }

  console(command: string): Promise<string[]> {
    return this.order(this.clock.now(), () => this.game.command(null, command));
  }

  async permit(permissions: string[]): Promise<void> {
    if (this.rider) this.rider.permissions = permissions;
  }

  async watch(): Promise<WatchAnswer> {
    return { kinds: EMBEDDED_SIGNALS, events: [] };
  }

  async close(): Promise<void> {}

  freezeMs(): number {
    return this.handOffs.checkBorder(this.boat);
  }

  async carryOutOrders(): Promise<void> {
    await this.handOffs.tick(this.boat);
    if (this.orders.length === 0) return;
    const due = this.orders.filter(({ time }) => time <= this.clock.now());
    this.orders = this.orders.filter((each) => !due.includes(each));
    for (const { carryOut } of due) await carryOut();
  }

  reportTick(timing: TickTiming): void {
    if (this.rider && !this.game.players.includes(this.rider)) this.rider = null;
    const { rider } = this;
    const alive = this.game.boats.filter((each) => !each.dead && !this.isOthers(each));
    const boat = [rider?.vehicle, this.boat, alive.at(-1)].find((each) => each && !each.dead) ?? null;
    this.boat = boat;
    this.plan.report({
      type: 'held',
      t: this.clock.now(),
      ...timing,
      boat: boat && { id: boat.id, ...boat.position, yaw: boat.body.yaw },
      rider: rider && { ...rider.position, vehicle: rider.vehicle && !rider.vehicle.dead ? rider.vehicle.id : null },
      boats: alive.length,
    });
  }

  reportCrash(boat: ServerBoat, crash: Crash): void {
    if (boat !== this.boat) return;
    const touching = crash.touching.map(toObstacle);
    this.plan.report({ type: 'crash', t: this.clock.now(), at: boat.position, prevented: false, touching });
  }

  private isOthers(boat: ServerBoat): boolean {
    return boat !== this.boat && this.lanes.some((lane) => lane.boat === boat);
  }

  private order<Result>(time: number, action: () => Result | Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.orders.push({ time, carryOut: () => Promise.resolve().then(action).then(resolve, reject) });
    });
  }
}
