// What decides no verdict, and must still reach whoever reads any of a run's reports.
import type { HuntResults, Results, RideResult } from '../../model/index.js';
import { groupBy } from '../../support/group.js';
import { counted, figure } from './words.js';

export interface Notice {
  title: string;
  items: string[];
  /** What it means, and what to do about it. */
  advice: string;
}

export function noticesOf(results: Results, hunt?: HuntResults): Notice[] {
  return [unappliedExpectations(results), slowPlugins(results), refusals(results, hunt), slowStarts(results)].filter(
    ({ items }) => items.length > 0,
  );
}

function unappliedExpectations({ unapplied = [] }: Results): Notice {
  return {
    title: 'Expectations that applied to no ride',
    items: unapplied.map(({ scenario, when }) => `${scenario}: when ${when}`),
    advice: 'They were not checked. Correct each when, or ride what it names.',
  };
}

/** For each plugin, the ride that it took furthest below the planned speed. */
function slowPlugins({ rides }: Results): Notice {
  const slowed = rides.flatMap((ride) => {
    const finding = ride.findings.find(({ kind }) => kind === 'slow-plugin');
    return finding ? { ...ride, message: finding.message } : [];
  });
  const shareOf = ({ metrics, lag }: RideResult): number => (metrics.achievedTps ?? lag.tps) / lag.tps;
  const items = [...groupBy(slowed, ({ plugin }) => plugin).values()].map((own) => {
    const { id, message, metrics } = own.reduce((worst, ride) => (shareOf(ride) < shareOf(worst) ? ride : worst));
    return [
      `${id}: ${message}`,
      metrics.achievedTps !== null && `The server made ${figure('achievedTps', metrics.achievedTps)} TPS.`,
      own.length > 1 && `This plugin slowed ${counted(own.length - 1, 'more ride')}.`,
    ];
  });
  const toFail = 'To fail such a ride, expect atLeast: { achievedTps: 19 }';
  return {
    title: 'A slow plugin held the server up',
    items: items.map((sentences) => sentences.filter(Boolean).join(' ')),
    advice: slowed.some(({ clock }) => clock === 'simulated')
      ? `On a live server that is lag, but computing takes no simulated time. ${toFail} with --clock wall.`
      : `These rides had more lag than their names say. ${toFail}.`,
  };
}

function slowStarts({ slowStarts: all = [] }: Results): Notice {
  const needs = { server: 'a new server', plugins: 'the plugins loaded again' };
  return {
    title: 'Rides that had a slow start',
    items: all.map(
      (each) =>
        `${each.plugin}: ${counted(each.rides, 'ride')} needed ${needs[each.needs]}, which took ${(each.seconds / each.rides).toFixed(1)} s a ride. The cause: ${each.cause.replace(/\.?$/, '.')}`,
    ),
    advice: 'Other rides start from a saved state. This changes no verdict, but a hunt gets through fewer rides.',
  };
}

function refusals({ rides }: Results, hunt?: HuntResults): Notice {
  const all = [...rides, hunt].flatMap((each) => each?.refusedConnections ?? []);
  return {
    title: "Refused by Wakeline's sealed server",
    items: [...new Set(all)].sort(),
    advice:
      "Log lines and chat about these are Wakeline's doing, and no fault of the plugin or the network. " +
      "To let a connection through, add reach: [host:port] to the plugin's set-up in wakeline.yaml.",
  };
}
