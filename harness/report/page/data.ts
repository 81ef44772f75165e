import { inflateSync, strFromU8, strToU8 } from 'fflate';
import type { RideSummary } from '../content/matrix.js';
import { detailId, OVERVIEW_ID, type Overview, type RideDetail, type ScenarioSketch } from '../content/page-data.js';

export const overview: Overview = unpack(OVERVIEW_ID);

export function detailOf(ride: RideSummary): RideDetail {
  return unpack(detailId(overview.rides.findIndex(({ id }) => id === ride.id)));
}

const sketches = new Map(overview.scenarios.map((sketch) => [sketch.name, sketch]));

export function sketchOf(scenario: string): ScenarioSketch {
  return sketches.get(scenario) ?? { name: scenario, description: '', patches: [], entities: [], onlookers: [] };
}

export function firstRiderOf({ scenario }: RideSummary): string {
  return sketchOf(scenario).rider ?? 'first rider';
}

const regressed = new Set(overview.comparison?.contrasts.flatMap(({ worse }) => worse.map(({ trial }) => trial.id)));

export function isRegressed({ id }: RideSummary): boolean {
  return regressed.has(id);
}

function unpack<Data>(id: string): Data {
  const bytes = strToU8(atob(document.getElementById(id)?.textContent ?? ''), true);
  return JSON.parse(strFromU8(inflateSync(bytes)));
}
