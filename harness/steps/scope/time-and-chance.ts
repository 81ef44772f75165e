// Gives a scenario's code the ride's clock and seed, in the place of the machine's.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { type Random, seededRandom } from '../../lag/random.js';
import { replace, type Scope, Scopes } from './scope.js';

/** The date at which a simulated clock reads 0. The agent gives a server the same. */
const FIRST_DATE_MS = Date.UTC(2025, 5, 2, 12);
/** Code that reads the clock this often in one instant is waiting in a loop, and each further read moves it on. */
const BUSY = { reads: 10_000, msARead: 0.1 };
const TRUE_CHANCE = ['randomBytes', 'randomFill', 'randomFillSync', 'randomInt', 'randomUUID'];
const TRUE_CHANCE_ON_THE_WEB = ['getRandomValues', 'randomUUID'];

export interface TimeAndChance {
  random: Random;
  /** In milliseconds. Absent on the wall clock, which the code then reads as it is. */
  now?(): number;
  /** The code has drawn from `crypto`, which no seed may reach. */
  onTrueChance?(): void;
}

const scopes: Scopes<TimeAndChance> = new Scopes(() => {
  const onClock = (owner: object, key: string, read: (ms: number, args: unknown[]) => unknown) =>
    scopes.intercept(owner, key, ({ now }, args, call) => (now ? read(now(), args) : call(...args)));
  const noted = (owner: object, key: string) =>
    scopes.intercept(owner, key, ({ onTrueChance }, args, call) => {
      onTrueChance?.();
      return call(...args);
    });
  const undo = [
    syncBuiltinESMExports,
    scopes.intercept(Math, 'random', ({ random }) => random()),
    onClock(Date, 'now', (ms) => FIRST_DATE_MS + Math.floor(ms)),
    onClock(performance, 'now', (ms) => ms),
    onClock(process, 'uptime', (ms) => ms / 1000),
    onClock(process.hrtime, 'bigint', (ms) => BigInt(Math.round(ms * 1e6))),
    onClock(process, 'hrtime', (ms, [since]) => hrtime(ms, since as [number, number] | undefined)),
    replace(globalThis, 'Date', {
      apply: () => new Date().toString(),
      construct: (original, args, kind) =>
        Reflect.construct(original, args.length === 0 && scopes.current ? [Date.now()] : args, kind),
    }),
    ...TRUE_CHANCE.map((key) => noted(crypto, key)),
    ...TRUE_CHANCE_ON_THE_WEB.map((key) => noted(crypto.webcrypto, key)),
  ];
  syncBuiltinESMExports();
  return undo;
});

export function withTimeAndChance({ now, ...rest }: TimeAndChance): Scope {
  return scopes.open({ ...rest, now: now && neverStuck(now) });
}

/** A scenario's file is loaded for the plan and again for each ride. What it draws meanwhile is the same every time. */
export async function loadRepeatably<Loaded>(load: () => Promise<Loaded>): Promise<Loaded> {
  const scope = withTimeAndChance({ random: seededRandom('loading'), now: () => 0 });
  return scope.run(load).finally(scope.close);
}

function neverStuck(now: () => number): () => number {
  let [instant, reads, latest] = [Number.NaN, 0, Number.NEGATIVE_INFINITY];
  return () => {
    if (now() !== instant) [instant, reads] = [now(), 0];
    latest = Math.max(instant, latest) + (++reads > BUSY.reads ? BUSY.msARead : 0);
    return latest;
  };
}

function hrtime(ms: number, [seconds, nanos]: [number, number] = [0, 0]): [number, number] {
  const total = Math.round(ms * 1e6) - seconds * 1e9 - nanos;
  return [Math.floor(total / 1e9), total % 1e9];
}
