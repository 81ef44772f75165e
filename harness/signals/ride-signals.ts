// Gathers one ride's signals from its server and its players.
import type { Era } from '../eras/era.js';
import { suggest } from '../input/words.js';
import type { Clock, Entry, Lane, Report, Signal, SignalQuery, WatchAnswer } from '../model/index.js';
import { UsageError } from '../support/errors.js';
import { SignalCollector } from './collector.js';
import { watchedBy } from './coverage.js';
import { SIGNALS, withRidersName } from './kinds.js';

/** Watched in any case, for reports and for the failures that show what did happen. None comes in every tick. */
export const USUAL_EVENTS = [
  'VehicleEnterEvent',
  'VehicleExitEvent',
  'VehicleDestroyEvent',
  'PlayerTeleportEvent',
  'PlayerInteractEvent',
  'PlayerDeathEvent',
  'InventoryOpenEvent',
  'InventoryClickEvent',
];

/** What parts the texts in a file that is none, such as a database. */
const NO_TEXT = /(?:[^\P{Cc}\t]|[\ufffd\ufeff])+/gu;

export interface SignalSetting {
  era: Era;
  clock: Clock;
  /** Their names. The first is the first rider. */
  riders: [string, ...string[]];
  /** Those that the scenario is known to have. */
  queries: SignalQuery[];
  record(entry: Entry): void;
}

export class RideSignals {
  readonly collector: SignalCollector;
  private lane: Lane | undefined;

  constructor(private readonly setting: SignalSetting) {
    const { record, clock, riders, queries } = setting;
    this.collector = new SignalCollector(record, clock, riders[0], queries);
  }

  /** Call it just before the first rider's login. Code names its events only when it waits, so for it all are kept. */
  async begin(lane: Lane, hasCode: boolean): Promise<void> {
    this.lane = lane;
    const usual = USUAL_EVENTS.map((pattern) => ({ kind: 'event' as const, pattern }));
    await this.ask([...this.setting.queries, ...usual], hasCode);
  }

  /** For queries that come up during the ride. Rejects if the server lacks their signals. */
  async watch(queries: SignalQuery[]): Promise<void> {
    const { kinds } = await this.ask(queries);
    const lacking = queries.find(({ kind }) => !kinds.includes(kind));
    if (lacking) throw new UsageError(`This server has no ${lacking.kind} signals. Use a real one.`);
  }

  hear(report: Report): void {
    if (report.type === 'log') this.collector.add({ kind: 'log', text: report.line }, report.t);
    else if (report.type === 'signal') this.add({ ...report.signal, text: this.nameOf(report.signal) }, report.t);
  }

  /** What a player who is no rider is shown or holds is no signal. */
  add({ rider, ...signal }: Signal, t?: number): void {
    const { riders } = this.setting;
    const { personal } = SIGNALS[signal.kind];
    if (personal && !riders.includes(rider ?? riders[0])) return;
    this.collector.add(rider === undefined || (personal && rider === riders[0]) ? signal : { ...signal, rider }, t);
  }

  /** Makes signals of the files that the scenario looks at. They get the time `t`. */
  async readFiles(t: number): Promise<void> {
    const { queries, riders } = this.setting;
    const paths = watchedBy(queries.map((query) => withRidersName(query, riders[0]))).files ?? [];
    const found = new Set<string>();
    for (const path of paths) {
      const { text = null, others = [] } = (await this.lane?.readFile?.(path)) ?? {};
      for (const name of text === null ? others : [path]) found.add(name);
      if (text) this.collector.add({ kind: 'file', file: path, text: text.replace(NO_TEXT, '\n') }, t);
    }
    for (const path of found) this.collector.add({ kind: 'file', text: path }, t);
  }

  /** Records how many of each item there are. */
  async countItems(t: number): Promise<void> {
    const counted = Object.entries((await this.lane?.countItems?.()) ?? {});
    const counts = Object.fromEntries(counted.map(([text, count]) => [this.nameOf({ kind: 'item', text }), count]));
    this.setting.record({ type: 'items', t, counts });
  }

  private async ask(queries: SignalQuery[], keepsEvents = false): Promise<WatchAnswer> {
    const watched = watchedBy(queries);
    const { events } = watched;
    const answer = await (this.lane as Lane).watch({ ...watched, keepsEvents });
    const { kinds, fields } = answer;
    const unknown = events.flatMap((name) => {
      const cause = whyUnwatched(name, answer);
      return cause ? [[name, cause] as const] : [];
    });
    this.collector.watch({
      kinds,
      riders: this.setting.riders,
      ...watched,
      events: answer.events,
      ...(watched.readsFields && { fields }),
      ...(unknown.length > 0 && { unknown: Object.fromEntries(unknown) }),
    });
    return answer;
  }

  /** Servers before 1.13 give the numbers of items and blocks. */
  private nameOf({ kind, text }: Signal): string {
    if (!/^\d+$/.test(text)) return text;
    const { items, blocks } = this.setting.era;
    return [...(kind === 'item' ? items : blocks).values()].find(({ id }) => id === Number(text))?.name ?? text;
  }
}

function whyUnwatched(name: string, { unknown = [], silent = [], known = [] }: WatchAnswer): string | undefined {
  if (silent.includes(name)) return `${name} has no handler list, so nobody can listen to it. Name a subclass.`;
  if (!unknown.includes(name)) return undefined;
  const fix = suggest(name.replace(/.*\./, ''), [...new Set(known)], '');
  return `Neither the server nor its plugins have an event called ${name}. ${fix}`.trim();
}
