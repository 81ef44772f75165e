import type { Duplex } from 'node:stream';
import { wallClock } from '../../../lag/clock.js';
import { SimulatedClock } from '../../../lag/simulated-clock.js';
import type { Lane, LanePlan, Server, ServerInfo, ServerPlan, TickSchedule } from '../../../model/index.js';
import { messageOf, RunError } from '../../../support/errors.js';
import { writeAtomically } from '../../../support/files.js';
import { openConnection } from './connection.js';
import type { ServerPlayer } from './entities.js';
import type { ExtensionHost } from './extension-host.js';
import { Game } from './game.js';
import { EMBEDDED_INFO } from './info.js';
import { handlePackets } from './input.js';
import { EmbeddedLane } from './lane.js';
import { ReadTimeout } from './read-timeout.js';
import { TICK_WORK_MS, TickLoop } from './tick-loop.js';

/** A model of Spigot 1.8.8 in simulated time. It serves one ride: making another server costs next to nothing. */
export class EmbeddedServer implements Server {
  readonly clock = new SimulatedClock((error) => this.fail(error));
  readonly loginClock = wallClock;
  info: ServerInfo = EMBEDDED_INFO;
  private readonly game = new Game({
    log: (line) => this.log(line),
    crash: (boat, crash) => {
      for (const lane of this.lanes) lane.reportCrash(boat, crash);
    },
  });
  private readonly loop = new TickLoop(this.clock, {
    packets: () => handlePackets(this.game),
    freezeMs: () => this.lanes.reduce((sum, lane) => sum + lane.freezeMs(), 0),
    rest: () => this.finishTick(),
    ended: (sleptMs) => {
      const timing = { tick: this.game.tick, lateMs: 0, sleptMs, busyMs: TICK_WORK_MS, pluginMs: 0 };
      for (const lane of this.lanes) lane.reportTick(timing);
    },
    setWorking: (working) => {
      this.game.network.setMainWorking(working);
      for (const socket of this.sockets) {
        if (!working) socket.uncork();
        else if (!socket.writableCorked) socket.cork();
      }
    },
  });
  private readonly logLines: string[] = [];
  /** One for each rider. The first is told of the whole server. */
  private readonly lanes: EmbeddedLane[] = [];
  private readonly sockets: Duplex[] = [];
  private readonly timeouts = new Map<ServerPlayer, ReadTimeout>();
  private entitiesEvery = 1;

  constructor(private readonly plan: ServerPlan) {}

  async load(host: ExtensionHost): Promise<void> {
    const { game, clock } = this;
    const { plugin } = this.plan;
    this.info = { ...EMBEDDED_INFO, ...host.info };
    game.extension = await host.load({
      game,
      clock,
      plugin,
      log: (line) => this.log(line),
      exception: (message) => this.lanes[0]?.plan.report({ type: 'exception', t: clock.now(), message }),
    });
    for (const command of plugin.setup) for (const line of await game.command(null, command)) this.log(line);
  }

  async connect(): Promise<Duplex> {
    const { lanes, game } = this;
    const { near, far } = openConnection(
      (name, send, hangUp) => {
        const player = lanes.flatMap((lane) => lane.admit(name, send) ?? [])[0];
        if (!player) throw new RunError(`The embedded server does not expect a player called ${name}.`);
        const timeout = new ReadTimeout(this.clock, hangUp);
        this.timeouts.set(player, timeout);
        return (packet) =>
          game.network.run(() => {
            if (timeout.isOver) return;
            timeout.hear();
            player.inbox.push(packet);
            game.extension.packetArrived?.(player, packet);
          });
      },
      (error) => this.fail(error),
    );
    this.sockets.push(far);
    return near;
  }

  async openLane(plan: LanePlan): Promise<Lane> {
    const lane = new EmbeddedLane(this.game, this.clock, plan, this.plan.viewDistance, this.lanes);
    this.lanes.push(lane);
    return lane;
  }

  async throttle({ holds, entitiesEvery }: TickSchedule): Promise<void> {
    this.entitiesEvery = entitiesEvery;
    this.loop.follow(holds);
    for (const timeout of this.timeouts.values()) timeout.start();
  }

  async stop(): Promise<void> {
    this.clock.stop();
    await this.game.extension.close?.();
    if (this.logLines.length > 0) await writeAtomically(this.plan.logFile, `${this.logLines.join('\n')}\n`);
  }

  private async finishTick(): Promise<void> {
    const { game, lanes } = this;
    for (const lane of lanes) await lane.carryOutOrders();
    await game.extension.tick?.();
    // As the probe arranges it, so that one rider's break never costs another's boat a tick.
    const boatsFirst = lanes.length > 1;
    await game.tickEntities(game.tick % this.entitiesEvery !== 0, boatsFirst);
    game.track();
    for (const player of game.players.filter((each) => this.timeouts.get(each)?.isOver)) {
      this.log(`${player.name} lost connection: Timed out`);
      game.leave(player);
    }
  }

  private log(line: string): void {
    this.logLines.push(line);
    this.lanes[0]?.plan.report({ type: 'log', t: this.clock.now(), line });
  }

  private fail(error: unknown): void {
    this.clock.stop();
    const message = `The embedded server stopped: ${messageOf(error)}`;
    this.logLines.push(error instanceof RunError ? message : String((error as Error).stack ?? message));
    this.lanes[0]?.plan.report({ type: 'down', t: this.clock.now(), message, byPlugin: false });
  }
}
