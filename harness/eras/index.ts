import { UsageError } from '../support/errors.js';
import type { Era } from './era.js';
import { legacy } from './legacy/era.js';

/** What is ridden unless the server says otherwise. */
export const DEFAULT_VERSION = legacy.version;

const ERAS = [legacy];

export function eraOf(version = DEFAULT_VERSION): Era {
  const era = ERAS.find((each) => each.version === version);
  if (!era) throw new UsageError(`Wakeline can't ride Minecraft ${version}.`);
  return era;
}
