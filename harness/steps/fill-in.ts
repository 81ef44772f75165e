import type { Point } from '../model/index.js';
import type { RideContext } from './kind.js';

const PLACEHOLDER = /\{(x|y|z|surface)([+-]\d+(?:\.\d+)?)?\}/g;

type Setting = Pick<RideContext, 'ride' | 'riderName' | 'lane' | 'server' | 'onServer'>;

/** Puts the rider's name, their place and the water's height into a command. A number may have a sum: `{surface-1}`. */
export function fillIn(command: string, setting: Setting): string {
  const values = { ...placeOf(setting), surface: setting.lane.surface };
  return command
    .replaceAll('{rider}', setting.riderName)
    .replace(
      PLACEHOLDER,
      (_, name: keyof typeof values, more = 0) => `${Number((values[name] + Number(more)).toFixed(3))}`,
    );
}

/** Where the server has the rider's boat, or the rider who has left it. Before the first step, the start. */
function placeOf({ ride, lane, server, onServer }: Setting): Point {
  const { boat, rider } = server.latest ?? {};
  const start = { ...onServer(ride.scenario.start.at), y: lane.surface };
  if (!server.boarded) return start;
  return (rider?.vehicle === null ? rider : boat) ?? rider ?? start;
}
