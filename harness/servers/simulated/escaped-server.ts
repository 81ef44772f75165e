import { wallClock } from '../../lag/clock.js';
import type { Server, ServerInfo } from '../../model/index.js';
import type { Escaped } from '../real/server-process.js';

/** Stands in for a server whose plugin left the simulation as it started. A ride hears of that as of any escape. */
export function escapedServer(info: ServerInfo, escaped: Escaped): Server {
  const refuse = (): Promise<never> => Promise.reject(escaped);
  return {
    info,
    clock: wallClock,
    connect: refuse,
    throttle: refuse,
    openLane({ report }) {
      report({ type: 'escape', t: wallClock.now(), cause: escaped.message });
      return refuse();
    },
    stop: async () => {},
  };
}
