// Which clocks the rides were really ridden on. The run's own `clock` is only the one that was asked for.
import { CLOCKS, type ClockName, type HuntResults, type Results, type RideResult } from '../../model/index.js';
import { counted } from './words.js';

export type Ridden = Pick<Results, 'server' | 'clock'> & { rides: Pick<RideResult, 'clock'>[] };

const CLOCK_WORDS: Record<ClockName, string> = { simulated: 'in simulated time', wall: 'on the wall clock' };

/** Each with its number of rides. Of a hunt, all the rides that it tried count. */
export function clocksOf({ clock, rides }: Ridden, hunt?: HuntResults): [ClockName, number][] {
  const countOf = (name: ClockName): number =>
    hunt?.clocks?.[name] ?? rides.filter((ride) => (ride.clock ?? clock) === name).length;
  return CLOCKS.map((name): [ClockName, number] => [name, countOf(name)]).filter(([, count]) => count > 0);
}

/** Such as `wall`, or `simulated and wall`. */
export function clockNames(run: Ridden, hunt?: HuntResults): string {
  const used = clocksOf(run, hunt).map(([name]) => name);
  return used.join(' and ') || 'none';
}

/** A model has no clock but the simulated one. */
export function serverWords(run: Ridden, hunt?: HuntResults): string {
  const { real, kind, version, brand } = run.server;
  if (!real) return `the ${kind} server, a model of Spigot ${version}`;
  const clocks = clocksOf(run, hunt);
  const time = clocks.map(([name, count]) => `${clocks[1] ? `${counted(count, 'ride')} ` : ''}${CLOCK_WORDS[name]}`);
  return [`a real server (${kind}): ${brand}, Minecraft ${version}`, time.join(' and ')].filter(Boolean).join(', ');
}
