// Hunts a bug that is only a test on the lag, with no server. outcome.js must be mocked, to read the header.
import { candidates } from '../../harness/hunt/candidates.js';
import { pursue } from '../../harness/hunt/pursuit.js';
import { Trials } from '../../harness/hunt/trials.js';
import { verdictOf } from '../../harness/hunt/verdict.js';
import { USUAL_RANGES } from '../../harness/model/index.js';

/** `bug` gives a lag's outcome, or whether it fails. `signalsMs` are the moments of every ride.
 * `plugin` gives a lag's `work` and `coverage`, as the agent would. */
export async function huntBug(bug, { lengthMs = 10_000, signalsMs = [], workers = 1, value, plugin, ...more } = {}) {
  const ride = async ({ identity }) => {
    const { work = [], coverage } = plugin?.(identity.lag) ?? {};
    const outcome = bug(identity.lag, work) ?? false;
    const signals = signalsMs.map((t, index) => ({ type: 'signal', t, kind: 'chat', text: 'x'.repeat(index + 1) }));
    return {
      header: {
        ...identity,
        outcome: { true: 'failed', false: 'held' }[outcome] ?? outcome,
        value: value?.(identity.lag),
      },
      entries: [
        { type: 'step', t: 0, text: 'forward' },
        ...signals,
        ...work,
        { type: 'mark', t: lengthMs, mark: 'stop' },
      ],
      coverage,
    };
  };
  const metric = value && 'maxJump';
  const base = { identity: { plugin: 'a', repeat: 1 }, scenario: { name: 'a' } };
  const trials = new Trials(base, { ride, workers, metric });
  const terms = {
    ranges: USUAL_RANGES,
    seed: 1,
    expect: [],
    headings: [0],
    rides: 300,
    exhaustive: Boolean(value),
    ...more,
  };
  const never = Number.POSITIVE_INFINITY;
  const pursuit = await pursue(trials, { candidates, shrinks: true, ...terms }, { search: never, shrinking: never });
  const confirmation = pursuit.smallest && { fresh: pursuit.smallest };
  return { ...pursuit, ...verdictOf({ pursuit, confirmation, trials, ranges: terms.ranges, metric }), trials };
}

export const freezeAt = (fromMs, toMs, leastMs) => (lag) =>
  lag.freezes?.some(({ atMs, forMs }) => atMs >= fromMs && atMs <= toMs && forMs >= leastMs);

export const twoFreezes = (leastMs, mostGapMs) => (lag) => {
  const long = lag.freezes?.filter(({ forMs }) => forMs >= leastMs) ?? [];
  return long.some((each, index) => index > 0 && each.atMs - long[index - 1].atMs - long[index - 1].forMs <= mostGapMs);
};

/** Entries for these pieces of work, `[t, kind, site, what]`, each with the fault of the lag that meets it. */
export function workUnder(lag, pieces) {
  const waiting = structuredClone({ storage: lag.storage ?? [], task: lag.tasks ?? [] });
  return pieces.map(([t, kind, site, what]) => {
    const [next] = waiting[kind];
    const isMet = next?.atMs <= t && !(next.skip-- > 0);
    const heldMs = isMet ? waiting[kind].shift().forMs : undefined;
    return { type: 'work', t, kind, site, what, thread: 'pool', heldMs };
  });
}
