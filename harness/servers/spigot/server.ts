// A real server that has started, behind the interface that all servers share.
import { once } from 'node:events';
import { connect } from 'node:net';
import type { Duplex } from 'node:stream';
import { wallClock } from '../../lag/clock.js';
import type {
  Clock,
  Lane,
  LanePlan,
  PluginSetup,
  Report,
  Server,
  ServerInfo,
  TickSchedule,
} from '../../model/index.js';
import { messageOf, RunError, UsageError } from '../../support/errors.js';
import { LOOPBACK } from './host.js';
import type { News, ProbeLink } from './probe-link.js';
import { ServerDown, type ServerProcess } from './server-process.js';

export interface Started {
  process: ServerProcess;
  link: ProbeLink;
  gamePort: number;
  info: ServerInfo;
  plugin: PluginSetup;
}

const MOST_UNHEARD = 20;

export class SpigotServer implements Server {
  readonly info: ServerInfo;
  readonly clock: Clock = wallClock;
  readonly #started: Started;
  readonly #lanes = new Map<number, LanePlan['report']>();
  /** Exceptions from when no lane was open. They count against the lanes that open next. */
  #unheard: string[] = [];
  #laneCount = 0;

  constructor(started: Started) {
    this.#started = started;
    this.info = started.info;
    started.process.on('news', (news) => this.#hear(news));
    started.process.log.on('line', (line) => this.#tellAll({ type: 'log', t: wallClock.now(), line }));
    started.process.on('down', (error) => {
      const byPlugin = error instanceof ServerDown && error.byPlugin;
      this.#tellAll({ type: 'down', t: wallClock.now(), message: error.message, byPlugin });
      this.#lanes.clear();
    });
  }

  async connect(): Promise<Duplex> {
    const socket = connect({ host: LOOPBACK, port: this.#started.gamePort, noDelay: true });
    const connected = once(socket, 'connect').catch((error) => {
      throw new RunError(`Could not connect to the server: ${messageOf(error)}.`);
    });
    await this.#started.process.guard(connected).catch((error) => {
      socket.destroy();
      throw error;
    });
    return socket;
  }

  async openLane({ report, ...plan }: LanePlan): Promise<Lane> {
    const { link, plugin, process } = this.#started;
    const lane = ++this.#laneCount;
    const order = async (name: string, fields = {}): Promise<void> =>
      void (await this.#order(name, { ...fields, lane }));
    const teleportCommand = plugin.teleport && oneCommand(plugin.teleport);

    this.#lanes.set(lane, report);
    for (const message of this.#unheard) report({ type: 'exception', t: wallClock.now(), message });
    const opened = this.#order<{ surface: number }>('open', { lane, plan: { ...plan, teleportCommand } });
    const { surface } = await opened.catch((error) => {
      this.#lanes.delete(lane);
      throw error;
    });
    return {
      surface,
      spawnBoat: (time, yaw) => order('spawnBoat', { time: link.toProbeTime(time), yaw }),
      teleport: (to, otherWorld) => order('teleport', { to, otherWorld }),
      console: (command) => this.console(command),
      permit: (permissions) => order('permit', { permissions }),
      close: async () => {
        if (!this.#lanes.delete(lane)) return;
        this.#unheard = [];
        await order('close').catch((error) => {
          if (process.isUp) throw error;
        });
      },
    };
  }

  async throttle({ holds, entitiesEvery }: TickSchedule): Promise<void> {
    const { link, process } = this.#started;
    await process.guard(link.syncClocks());
    await this.#order('throttle', { holds: holds.map((hold) => hold.map((t) => link.toProbeTime(t))), entitiesEvery });
  }

  async console(text: string): Promise<string[]> {
    const { process } = this.#started;
    const command = oneCommand(text);
    const reply = process.log.expectReply();
    await this.#order('console', { command, reply: reply.id });
    return process.awaitLog(reply.lines);
  }

  stop(): Promise<void> {
    this.#lanes.clear();
    return this.#started.process.stop();
  }

  #order<Value>(name: string, fields: object): Promise<Value> {
    return this.#started.process.guard(this.#started.link.order<Value>(name, fields));
  }

  #hear(news: News): void {
    if (news.type === 'pulse') return;
    const t = this.#started.link.toHarnessTime(news.t);
    if (news.type === 'tick') {
      for (const { lane, ...state } of news.lanes)
        this.#lanes.get(lane)?.({ type: 'held', t, ...news.timing, ...state });
    } else if (news.type === 'exception') {
      if (this.#lanes.size === 0 && this.#unheard.length < MOST_UNHEARD) this.#unheard.push(news.message);
      this.#tellAll({ ...news, t });
    } else {
      const { lane, ...report } = news;
      this.#lanes.get(lane)?.({ ...report, t });
    }
  }

  #tellAll(report: Report): void {
    for (const tell of this.#lanes.values()) tell(report);
  }
}

function oneCommand(text: string): string {
  if (/\p{Cc}/u.test(text)) {
    throw new UsageError(`Expected a console command of one line, but got ${JSON.stringify(text)}.`);
  }
  return text.replace(/^\//, '');
}
