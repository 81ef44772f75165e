// Mistakes that show only when two parts of a scenario are put together.

import { isDeepStrictEqual } from 'node:util';
import type { Era } from '../eras/era.js';
import type { Refuse } from '../input/reader.js';
import { listOr } from '../input/words.js';
import {
  type BlockBox,
  type Expectation,
  LAG_KINDS,
  type Lag,
  type Scenario,
  type Start,
  type Step,
} from '../model/index.js';
import { rangesMeet } from '../support/versions.js';
import { BUILT_IN_PLUGINS } from './plugin-names.js';
import { checkRiders } from './rider-checks.js';
import { checkDismount, checkSize, checkStart } from './route-checks.js';
import { checkSignals } from './signal-checks.js';

/** Items of the long lists, with a gap for each that could not be read, so that one mistake does not hide the next. */
export interface Items {
  boxes: (BlockBox | undefined)[];
  steps: (Step | undefined)[];
  whens: (Expectation['when'] | undefined)[];
}

/** A part of the scenario that could not be read is absent. */
export function crossCheck(
  scenario: Partial<Scenario>,
  { boxes, steps, whens }: Items,
  era: Era | undefined,
  refuse: Refuse,
): void {
  const { course, start, lag, plugins } = scenario;
  if (start?.surface !== undefined && course && !course.world) {
    refuse('The open sea has its own surface. Remove this, or add course.world.', 'start', 'surface');
  }
  if (start && era) checkStart(start, boxes, course, era, refuse);
  if (start) checkSize(start, scenario, refuse);
  if (scenario.handOffs?.careless === 'seated' && era && !era.facts.driverMovesBoat) {
    refuse(`Minecraft ${era.version} can't teleport a ridden boat. Add minecraft: ">=1.9".`, 'handOffs', 'careless');
  }
  checkDismount(steps, refuse);
  checkRiders(scenario, boxes, era, refuse);
  if (era) checkSignals(scenario, steps, era, refuse);
  whens.forEach((when = {}, index) => {
    const refuseWhen: Refuse = (message, ...path) => refuse(message, 'expect', index, 'when', ...path);
    if (plugins) checkPlugins(when, plugins, refuseWhen);
    if (start) checkHeadings(when, start, refuseWhen);
    if (scenario.minecraft) checkVersions(when, scenario.minecraft, refuseWhen);
    if (lag) checkLags(when, lag, refuseWhen);
  });
}

/** `mayBeOne` tells whether two names may be those of one jar: its set-up's, and the one in its `plugin.yml`. */
export function checkPlugins(
  when: Expectation['when'],
  plugins: string[],
  refuse: (message: string, key: string) => void,
  mayBeOne = (...names: string[]): boolean => !names.some((name) => BUILT_IN_PLUGINS.includes(name)),
): void {
  for (const name of when.plugin ?? []) {
    if (plugins.some((each) => each === name || mayBeOne(each, name))) continue;
    refuse(`This scenario never rides with ${name}. Use ${listOr(plugins)}, or add it to plugins.`, 'plugin');
  }
}

function checkVersions(when: Expectation['when'], ridden: string, refuse: Refuse): void {
  for (const range of when.minecraft ?? []) {
    if (!rangesMeet(range, ridden))
      refuse(`This scenario is only for Minecraft ${ridden}, so never for ${range}.`, 'minecraft');
  }
}

function checkHeadings(when: Expectation['when'], { headings }: Start, refuse: Refuse): void {
  for (const heading of when.heading ?? []) {
    if (headings.includes(heading)) continue;
    refuse(`No ride starts at heading ${heading}. Use ${listOr(headings)}, or add it to start.heading.`, 'heading');
  }
}

function checkLags(
  { plugin, server, heading, minecraft, ...when }: Expectation['when'],
  lags: Lag[],
  refuse: Refuse,
): void {
  const fields = Object.entries(when) as [keyof Lag, unknown[]][];
  const has = (lag: Partial<Lag>, field: keyof Lag, value: unknown): boolean =>
    isDeepStrictEqual(lag[field] ?? LAG_KINDS[field].unset, value);
  const matches = (lag: Partial<Lag>, some: typeof fields): boolean =>
    some.every(([field, values]) => values.some((value) => has(lag, field, value)));

  const beyondFlags = fields.filter(([field]) => field !== 'tps' && field !== 'latencyMs');
  const strays = beyondFlags.filter(([field, values]) =>
    values.some((value) => ![{}, ...lags].some((lag) => has(lag, field, value))),
  );
  for (const [field] of strays) {
    const key = field.replace(/Ms$/, '');
    refuse(`No lag of this scenario has this value of ${key}, and no flag can set it. Copy the value from lag.`, key);
  }
  if (strays.length === 0 && !matches({}, beyondFlags) && !lags.some((lag) => matches(lag, fields))) {
    refuse('No lag of this scenario has all these values at once, and no flags can make one. Copy them from one lag.');
  }
}
