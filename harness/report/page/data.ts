import { inflateSync, strFromU8, strToU8 } from 'fflate';
import type { RideSummary } from '../content/matrix.js';
import { detailId, OVERVIEW_ID, type Overview, type RideDetail, type ScenarioSketch } from '../content/page-data.js';

export const overview: Overview = unpack(OVERVIEW_ID);

export function detailOf(ride: RideSummary): RideDetail {
  return unpack(detailId(overview.rides.indexOf(ride)));
}

const sketches = new Map(overview.scenarios.map((sketch) => [sketch.name, sketch]));

export function sketchOf(scenario: string): ScenarioSketch {
  return sketches.get(scenario) ?? { name: scenario, description: '', patches: [], entities: [], onlookers: [] };
}

export function rideLink(id: string, seconds?: number): string {
  const query = new URLSearchParams({ ride: id, ...(seconds === undefined ? {} : { t: seconds.toFixed(2) }) });
  return `#${query.toString().replaceAll('%2F', '/')}`;
}

export function readAddress(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

function unpack<Data>(id: string): Data {
  const bytes = strToU8(atob(document.getElementById(id)?.textContent ?? ''), true);
  return JSON.parse(strFromU8(inflateSync(bytes)));
}
