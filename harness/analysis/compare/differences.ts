import type { Contrast, Results } from '../../model/index.js';

/** What differs in the making of two runs: the first place to look for the cause of a change. */
export function differencesBetween(base: Results, next: Results): Contrast['differences'] {
  const [before, after] = [makingOf(base), makingOf(next)];
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((what) => ({ what, before: before.get(what) ?? 'none', after: after.get(what) ?? 'none' }))
    .filter((difference) => difference.before !== difference.after);
}

function makingOf({ server, clock, rides, commit, seed, versions }: Results): Map<string, string | undefined> {
  return new Map([
    ['server', `${server.kind} ${server.version} (${server.brand})`],
    ['clock', [...new Set(rides.map((ride) => ride.clock ?? clock))].sort().join(' and ') || clock],
    ['commit', commit],
    ...Object.entries(server.jars).map(([name, hash]): [string, string] => [`jar ${name}`, hash.slice(0, 12)]),
    ['seed', String(seed)],
    ['Wakeline', versions.wakeline],
    ['Node', versions.node],
    ['Java', versions.java ?? server.java],
  ]);
}
