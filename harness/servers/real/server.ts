// A real server that has started, behind the interface that all servers share.

import type { Duplex } from 'node:stream';
import type {
  Clock,
  Coverage,
  Lane,
  LanePlan,
  Outage,
  PluginReport,
  PluginSetup,
  Remains,
  Report,
  Resumed,
  Server,
  ServerInfo,
  Signal,
  SignalReport,
  TickSchedule,
  WatchAnswer,
} from '../../model/index.js';
import { RunError, UsageError } from '../../support/errors.js';
import type { News, ProbeLink } from './probe-link.js';
import { type SentFile, writeSentFiles } from './sent-files.js';
import { Escaped, ServerDown, type ServerProcess } from './server-process.js';

export interface Started {
  process: ServerProcess;
  link: ProbeLink;
  info: ServerInfo;
  plugin: PluginSetup;
  /** What came while the plugins started. */
  early: (PluginReport | SignalReport | { type: 'log'; line: string })[];
  /** Stops the process, or keeps it for another ride. */
  release(): Promise<void>;
  /** A warm server's pause after the plugins' start, and after the course. */
  rest?(after: 'start' | 'course'): Promise<void>;
  /** A warm server's next start in the same ride. */
  resume?(resumed: Resumed): Promise<Server>;
}

const MOST_UNHEARD = 200;
const NO_FAULTS = { storage: [], tasks: [], threadOrder: 0 };
const SHOWN_SIGNALS: WatchAnswer['kinds'] = [
  'chat',
  'title',
  'actionBar',
  'bossBar',
  'sidebar',
  'menu',
  'kick',
  'line',
];
/** On a server with several lanes, none of these can be told to be one lane's own. */
const OWN_SERVERS_SIGNALS: WatchAnswer['kinds'] = ['log', 'event', 'item', 'block', 'connection', 'file'];

export class RealServer implements Server {
  readonly info: ServerInfo;
  readonly clock: Clock;
  readonly #started: Started;
  readonly #lanes = new Map<number, LanePlan['report']>();
  /** From when no lane was open. They are told to the lanes that open next. */
  #unheard: Started['early'];
  #laneCount = 0;
  #stopped: Promise<void> | undefined;
  readonly #stopListening: () => void;

  constructor(started: Started) {
    this.#started = started;
    this.info = started.info;
    this.clock = started.link.clock;
    this.#unheard = started.early.filter(({ type }, index) => type === 'log' || index < MOST_UNHEARD);
    const { process } = started;
    const onNews = (news: News): void => this.#hear(news);
    const onLine = (line: string): void => {
      for (const tell of this.#lanes.values()) tell({ type: 'log', t: this.clock.now(), line });
    };
    const onDown = (error: RunError): void => this.#goDown(error);
    const onRefusal = (text: string): void => this.#tellOrKeep(refusalOf(text), this.clock.now());
    process.on('news', onNews).on('down', onDown).log.on('line', onLine).on('refusal', onRefusal);
    this.#stopListening = () =>
      void process.off('news', onNews).off('down', onDown).log.off('line', onLine).off('refusal', onRefusal);
  }

  connect(): Promise<Duplex> {
    return this.#started.process.guard(this.#started.link.connect());
  }

  async openLane({ report, ...plan }: LanePlan): Promise<Lane> {
    const { link, plugin, process } = this.#started;
    const lane = ++this.#laneCount;
    const order = async (name: string, fields = {}): Promise<void> =>
      void (await this.#order(name, { ...fields, lane }));
    const teleportCommand = plugin.teleport && oneCommand(plugin.teleport);

    this.#lanes.set(lane, report);
    for (const each of this.#unheard) report({ ...each, t: this.clock.now() });
    const opened = this.#order<Pick<Lane, 'surface' | 'isNewcomer'>>('open', {
      lane,
      plan: { ...plan, teleportCommand },
    });
    const { surface, isNewcomer } = await opened.catch((error) => {
      this.#lanes.delete(lane);
      throw error;
    });
    return {
      surface,
      isNewcomer,
      spawnBoat: (time, yaw) => order('spawnBoat', { time: link.toProbeTime(time), yaw }),
      teleport: (to, otherWorld) => order('teleport', { to, otherWorld }),
      console: (command) => this.console(command),
      permit: (permissions) => order('permit', { permissions }),
      watch: async (watched) =>
        plan.shared
          ? { kinds: SHOWN_SIGNALS, events: [] }
          : {
              kinds: [...SHOWN_SIGNALS, ...OWN_SERVERS_SIGNALS],
              ...(await this.#order<Omit<WatchAnswer, 'kinds'>>('watch', { ...watched, lane })),
            },
      readFile: (path) => this.#order('read', { path }),
      countItems: () => this.#order<{ counts: Record<string, number> }>('count', { lane }).then(({ counts }) => counts),
      close: async () => {
        if (!this.#lanes.delete(lane)) return;
        this.#unheard = [];
        await order('close').catch((error) => {
          if (process.isUp) throw error;
        });
      },
    };
  }

  async beforeLogins(): Promise<void> {
    await this.#started.rest?.('course');
  }

  async throttle({ holds, entitiesEvery, work = NO_FAULTS }: TickSchedule): Promise<void> {
    const { link, process } = this.#started;
    await process.guard(link.syncClocks());
    await this.#order('throttle', {
      holds: holds.map((hold) => hold.map((t) => link.toProbeTime(t))),
      entitiesEvery,
      ...work,
    });
  }

  async console(text: string): Promise<string[]> {
    const [, lines] = await this.#orderAndRead('console', { command: oneCommand(text) });
    return lines;
  }

  async end(ticks: number, isRestart = false): Promise<void> {
    const [{ disabled }] = await this.#orderAndRead<{ disabled: string[] }>('end', { ticks, isRestart });
    this.#checkDisabled(disabled);
  }

  async goDown(how: Outage, folder: string, mayCrash: boolean): Promise<Remains> {
    const { process, plugin, resume } = this.#started;
    if (how === 'restart') await this.end(0, true);
    // A warm JVM disables even crashed plugins before it loads them again, and nothing outside must see that.
    const mayStayWarm = resume !== undefined && (how === 'restart' || !plugin.reach?.length);
    const { lanes, hasCourse, files, disabled } = await this.#order<
      Pick<Remains, 'lanes' | 'hasCourse'> & { files: SentFile[] | null; disabled: string[] }
    >('down', { how, mayStayWarm, mayCrash });
    const remains = { lanes, hasCourse, at: this.clock.now(), coverage: await this.coverage(false) };
    if (how === 'crash') this.#checkDisabled(disabled);
    this.#lanes.clear();
    this.#stopListening();
    if (!files) return { ...remains, resume };
    await process.stop();
    await this.stop();
    await writeSentFiles(folder, files);
    return remains;
  }

  #checkDisabled(disabled: string[]): void {
    const { declaredName, jar, mode } = this.#started.plugin;
    const tested = jar ? declaredName : mode && 'EvenKeel';
    if (tested && disabled.includes(tested)) {
      this.#tellAll({ type: 'dead', t: this.clock.now(), message: `${tested} was disabled during the ride.` });
    } else if (disabled.length > 0) {
      throw new RunError(
        `${disabled.join(' and ')}, which the set-up has under \`with\`, was disabled during the ride.`,
      );
    }
  }

  async coverage(withMap: boolean): Promise<Coverage | undefined> {
    const { json } = await this.#order<{ json: string | null }>('coverage', { withMap });
    return json ? JSON.parse(json) : undefined;
  }

  async keepFiles(folder: string, worlds: boolean): Promise<void> {
    const { files } = await this.#order<{ files: SentFile[] }>('files', { worlds });
    await writeSentFiles(folder, files);
  }

  stop(): Promise<void> {
    this.#lanes.clear();
    this.#stopListening();
    this.#stopped ??= this.#started.release();
    return this.#stopped;
  }

  /** Also gives the lines that the probe marked as its reply. The log has then caught up. */
  async #orderAndRead<Value>(name: string, fields: object): Promise<[Value, string[]]> {
    const { link, process } = this.#started;
    const reply = process.log.expectReply();
    const value = await this.#order<Value>(name, { ...fields, reply: reply.id });
    return [value, await process.awaitLog(link.waitFor(reply.lines))];
  }

  #order<Value>(name: string, fields: object): Promise<Value> {
    // Another ride may have the process by now.
    if (this.#stopped) return Promise.reject(new RunError('The server was stopped.'));
    return this.#started.process.guard(this.#started.link.order<Value>(name, fields));
  }

  #hear(news: News): void {
    if (news.type === 'pulse') return;
    const t = this.#started.link.toHarnessTime(news.t);
    if (news.type === 'tick') {
      for (const { lane, ...state } of news.lanes)
        this.#lanes.get(lane)?.({ type: 'held', t, ...news.timing, ...state });
    } else if ('message' in news) {
      if (!news.refused) this.#tellOrKeep({ type: news.type, message: news.message }, t);
    } else if (news.type === 'work') {
      this.#tellAll(news);
    } else if (news.type === 'signal') {
      const { firedAt = news.t, ...signal }: Signal & { firedAt?: number } = news.signal;
      this.#lanes.get(news.lane)?.({ type: 'signal', signal, t: this.#started.link.toHarnessTime(firedAt) });
    } else {
      const { lane, ...report } = news;
      this.#lanes.get(lane)?.({ ...report, t });
    }
  }

  #goDown(error: RunError): void {
    const t = this.clock.now();
    if (error instanceof Escaped) this.#tellAll({ type: 'escape', t, cause: error.message });
    this.#tellAll({ type: 'down', t, message: error.message, byPlugin: error instanceof ServerDown && error.byPlugin });
    this.#lanes.clear();
  }

  #tellOrKeep(report: PluginReport | SignalReport, t: number): void {
    if (this.#lanes.size === 0 && this.#unheard.length < MOST_UNHEARD) this.#unheard.push(report);
    this.#tellAll({ ...report, t });
  }

  #tellAll(report: Report): void {
    for (const tell of this.#lanes.values()) tell(report);
  }
}

export function refusalOf(text: string): SignalReport {
  return { type: 'signal', signal: { kind: 'connection', text } };
}

function oneCommand(text: string): string {
  if (/\p{Cc}/u.test(text)) {
    throw new UsageError(`Expected a console command of one line, but got ${JSON.stringify(text)}.`);
  }
  return text.replace(/^\//, '');
}
