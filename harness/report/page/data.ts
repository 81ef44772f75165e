import { inflateSync, strFromU8 } from 'fflate';
import type { RideSummary } from '../model/matrix.js';
import { detailId, OVERVIEW_ID, type Overview, type RideDetail, type ScenarioSketch } from '../model/page-data.js';

export const overview: Overview = unpack(OVERVIEW_ID);

export function detailOf(ride: RideSummary): RideDetail {
  return unpack(detailId(overview.rides.indexOf(ride)));
}

export function sketchOf(scenario: string): ScenarioSketch {
  const found = overview.scenarios.find(({ name }) => name === scenario);
  return found ?? { name: scenario, description: '', patches: [], entities: [], onlookers: [] };
}

export function rideLink(id: string, seconds?: number): string {
  const query = new URLSearchParams({ ride: id, ...(seconds === undefined ? {} : { t: seconds.toFixed(2) }) });
  return `#${query.toString().replaceAll('%2F', '/')}`;
}

export function readAddress(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

function unpack<Data>(id: string): Data {
  const bytes = atob(document.getElementById(id)?.textContent ?? '');
  return JSON.parse(strFromU8(inflateSync(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)))));
}
