// Makes a lag as small as it can be while its ride still passes a test: the fewest faults, then the mildest, at round times.

import fc from 'fast-check';
import { FAULTS, type Fault, type HuntRanges, type Lag } from '../model/index.js';
import { retimed } from './delays.js';
import { harshestForm, milderForms } from './fault.js';
import { faultsOf, harshest, kindsIn, ladder, lagOf, mildest, STEPS, type Steady, timedKindsIn } from './lags.js';
import type { Trial, Trials } from './trials.js';

/** After this many rides no new pass is begun. */
const MOST_RIDES = 150;
/** A fault that can be no shorter where it is, is tried shorter this much earlier and later, and at so many other times. */
const NEARBY_MS = [100, -100, 300, -300];
const OTHER_TIMES = 6;
/** A fault that fails only after others is tried alone this much later: as it is, and as long as can be. */
const SLIPS_MS = [-100, -50, 50];
const LONG_SLIPS_MS = [-200, -500, -1000, 200];
/** An order of threads that fails only beside other lag is replaced by so many others alone. */
const OTHER_ORDERS = 9;
const ROUND_MS = [1000, 500, 100];

export class Shrinker {
  private readonly riddenBefore: number;

  /** `best` is the smallest so far, at any moment. */
  constructor(
    public best: Trial,
    private readonly trials: Trials,
    private readonly ranges: HuntRanges,
    private readonly test: (trial: Trial) => boolean,
  ) {
    this.riddenBefore = trials.seen.length;
  }

  async shrink(): Promise<void> {
    while (await this.adopt(this.withLess()));
    await this.adopt(this.orderAlone());
    while ((await this.adopt(this.withLess().map((lag) => this.hardened(lag)))) || (await this.adopt(this.withLess())));
    while (await this.adopt(this.ofPlainerKind()));
    let before: Trial | undefined;
    while (before !== this.best && this.trials.seen.length - this.riddenBefore < MOST_RIDES) {
      const isFirstPass = before === undefined;
      before = this.best;
      await this.soften(isFirstPass);
      if (!(await this.adopt([...this.withLess(), ...this.lastAlone()]))) await this.adopt(this.shorterElsewhere());
    }
    await this.roundStarts();
    while (await this.adopt(this.withShorterDelay()));
  }

  private get faults(): Fault[] {
    return faultsOf(this.best.lag);
  }

  private lag(faults: Fault[], steady: Partial<Steady> = {}): Lag {
    return lagOf({ ...this.best.lag, ...steady }, faults, this.ranges);
  }

  /** Takes the first of the lags that passes the test, and says whether there was one. */
  private async adopt(lags: Lag[]): Promise<boolean> {
    const { heading } = this.best;
    const found = await this.trials.first(
      lags.map((lag) => ({ lag, heading })),
      'shrink',
      this.test,
    );
    const isNew = found !== undefined && found !== this.best;
    this.best = found ?? this.best;
    return isNew;
  }

  /** The boldest first. */
  private withLess(): Lag[] {
    const { faults } = this;
    const mild = mildest(this.ranges);
    const steadies = (['tps', 'latencyMs'] as const).filter((key) => this.best.lag[key] !== mild[key]);
    const kinds = kindsIn(this.ranges).map((kind) => faults.filter((fault) => fault.kind === kind));
    const fewer = faults.length > 2 ? [...kinds, ...faults.map((fault) => [fault])] : [];
    return [
      ...(this.best.lag.order ? [this.lag(faults, { order: 0 })] : []),
      ...fewer.filter(({ length }) => length > 0 && length < faults.length).flatMap((some) => this.keeping(some)),
      ...steadies.flatMap((key) => this.keeping(faults, { [key]: mild[key] })),
      ...faults.flatMap((_, index) => this.keeping(faults.toSpliced(index, 1))),
    ];
  }

  private orderAlone(): Lag[] {
    const { order } = this.best.lag;
    const alone = (seed: number): Lag => this.lag([], { ...mildest(this.ranges), order: seed });
    return order ? [order, ...Array.from({ length: OTHER_ORDERS }, (_, index) => index + 1)].map(alone) : [];
  }

  /** What these faults hit may move with the rider's clock, with the server's ticks, or with the latency. */
  private keeping(faults: Fault[], change: Partial<Steady> = {}): Lag[] {
    const { lag } = this.best;
    const steady = { ...lag, ...change };
    const savedMs = lag.latencyMs - steady.latencyMs;
    const sooner = [savedMs / 2, savedMs].map((ms) => faults.map((fault) => ({ ...fault, atMs: fault.atMs - ms })));
    return [faults, retimed(faults, lag, steady), ...sooner].map((each) => this.lag(each, change));
  }

  /** The earlier faults may do no more than move what the last one hits. */
  private lastAlone(): Lag[] {
    const { faults } = this;
    const last = faults.pop();
    if (!last || faults.length === 0) return [];
    const costMs = faults.reduce((sum, { forMs }) => sum + forMs, 0);
    const moved = (fault: Fault, byMs: number[]): Lag[] =>
      byMs.map((ms) => this.lag([{ ...fault, atMs: fault.atMs + ms }]));
    return [...moved(last, [-costMs, ...SLIPS_MS]), ...moved(harshestForm(last, this.ranges), LONG_SLIPS_MS)];
  }

  /** One harsh fault may do what two mild ones did. */
  private hardened(lag: Lag): Lag {
    const [mild, harsh] = [mildest(this.ranges), harshest(this.ranges)];
    const most = (key: 'tps' | 'latencyMs'): number => (lag[key] === mild[key] ? mild : harsh)[key];
    const faults = faultsOf(lag).map((fault) => harshestForm(fault, this.ranges));
    return lagOf({ ...lag, tps: most('tps'), latencyMs: most('latencyMs') }, faults, this.ranges);
  }

  private ofPlainerKind(): Lag[] {
    const { faults } = this;
    const [kind] = timedKindsIn(this.ranges);
    return faults.flatMap((fault, index) =>
      kind && fault.kind !== kind && !FAULTS[fault.kind].needs
        ? [this.lag(faults.with(index, { ...fault, kind }))]
        : [],
    );
  }

  private async soften(isFirstPass: boolean): Promise<void> {
    const mild = mildest(this.ranges);
    for (const key of ['tps', 'latencyMs'] as const) {
      const rungs = ladder(mild[key], this.best.lag[key], STEPS[key]);
      await this.descend(
        rungs.map((value) => this.lag(this.faults, { [key]: value })),
        isFirstPass,
      );
    }
    for (let index = 0; index < this.faults.length; index++) {
      for (const keeps of ['start', 'end', 'others in step']) {
        const { faults } = this;
        const { lag } = this.best;
        const fault = faults[index];
        // A delay starts when its work does.
        if (!fault || (FAULTS[fault.kind].delays && keeps !== 'start')) break;
        const shortened = milderForms(fault, this.ranges).map((milder) => {
          const atMs = keeps === 'end' ? fault.atMs + fault.forMs - milder.forMs : fault.atMs;
          const all = faults.with(index, { ...milder, atMs });
          return this.lag(keeps === 'others in step' ? retimed(all, lag, lag) : all);
        });
        await this.descend(shortened, isFirstPass && keeps === 'start');
      }
    }
  }

  /** The last rung is the best so far. Unless `thorough`, it gives up at once if the next one down does not pass. */
  private async descend(rungs: Lag[], thorough: boolean): Promise<void> {
    let place = rungs.length - 1;
    if (place === 0 || (!thorough && !(await this.adopt([rungs[--place] as Lag])))) return;
    const places = fc.integer({ min: 0, max: place });
    for (let at = new fc.Value(place, undefined); ; ) {
      const lower = [...places.shrink(at.value, at.context)];
      if (!(await this.adopt(lower.map(({ value }) => rungs[value] as Lag)))) return;
      const { heading } = this.best;
      at = lower.find(
        ({ value }) => this.trials.find({ lag: rungs[value] as Lag, heading }) === this.best,
      ) as typeof at;
    }
  }

  /** A delay is told by the longest that held, so that has to be ridden with the rest as it ends up. */
  private withShorterDelay(): Lag[] {
    const { faults } = this;
    return faults.flatMap((fault, index) => {
      const milder = FAULTS[fault.kind].delays && milderForms(fault, this.ranges).at(-2);
      return milder ? [this.lag(faults.with(index, milder))] : [];
    });
  }

  private shorterElsewhere(): Lag[] {
    const [fault, another] = this.faults;
    if (!fault || another || FAULTS[fault.kind].delays) return [];
    const milder = milderForms(fault, this.ranges).at(-2);
    if (!milder) return [];
    const strideMs = Math.max(0, (this.trials.seen[0]?.lengthMs ?? 0) - milder.forMs) / (OTHER_TIMES + 0.5);
    const others = Array.from({ length: OTHER_TIMES }, (_, index) => rounded((OTHER_TIMES - index) * strideMs, 100));
    return [...NEARBY_MS.map((ms) => fault.atMs + ms), ...others].map((atMs) => this.lag([{ ...milder, atMs }]));
  }

  /** The last fault needs only tenths of a second: its start is chosen once its window is known. */
  private async roundStarts(): Promise<void> {
    for (let index = 0; index < this.faults.length; index++) {
      const { faults } = this;
      const fault = faults[index] as Fault;
      const units = index < faults.length - 1 ? ROUND_MS : ROUND_MS.slice(-1);
      const starts = [...units.map((unit) => rounded(fault.atMs, unit)), rounded(fault.atMs - 1, 100)];
      await this.adopt(starts.map((atMs) => this.lag(faults.with(index, { ...fault, atMs }))));
    }
  }
}

function rounded(ms: number, unit: number): number {
  return Math.round(ms / unit) * unit;
}
