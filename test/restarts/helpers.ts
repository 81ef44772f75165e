import { fileURLToPath } from 'node:url';
import { groupBy } from '../../harness/support/group.js';
import { ride } from '../plugin/helpers.js';
import { buildFor } from '../signals/real.js';

const PURSER = fileURLToPath(new URL('purser', import.meta.url));

/**
 * Gives a function that makes a test's body of some scenarios and a check of their results. All are ridden in one run,
 * so that the server starts once.
 */
export function sharedRun(on) {
  const all = {};
  let results: ReturnType<typeof ridePurser> | undefined;
  return (scenarios, check) => {
    Object.assign(all, scenarios);
    return async () => {
      results ??= ridePurser(on, all);
      check(await results);
    };
  };
}

/** Gives the results by the scenarios' names. A scenario with several lags gives a list. */
export async function ridePurser({ server, clock }, scenarios) {
  const { jar } = await buildFor(server, 'Purser.jar', PURSER);
  const all = Object.entries(scenarios).map(([name, scenario]) => ({
    name,
    lag: { tps: 20 },
    rider: { name: 'Alex' },
    course: { viewDistance: 2 },
    ...scenario,
  }));
  const results = await ride(all, { setUp: { jar }, server, clock });
  const byName = [...groupBy(results, ({ scenario }) => scenario)];
  return Object.fromEntries(byName.map(([name, rides]) => [name, rides.length > 1 ? rides : rides[0]]));
}

/** Types the command, and waits for its answer. */
export const ask = (word, answer = '') => [
  { say: `/purser ${word}` },
  { until: { chat: `${word}:${answer && ` ${answer}`}`, within: '5s' } },
];

export const marksOf = ({ entries }, wanted) => entries.filter(({ mark }) => mark === wanted).map(({ t }) => t);

export const pursersLines = ({ entries }) =>
  entries.flatMap(({ t, line = '' }) => (t > 0 && /\[Purser\] (?!Id|Dis|En|Load)(.*)/.exec(line)?.[1]) || []);

export const verdictOf = ({ status, reason }) => (reason ? `${status}: ${reason}` : status);
