import { createRequire } from 'node:module';
import minecraftData from 'minecraft-data';
import { UsageError } from '../support/errors.js';
import { compareVersions, inRange } from '../support/versions.js';
import type { Era } from './era.js';
import { legacy } from './legacy/era.js';
import { modernEra } from './modern/era.js';
import type { TraceHeader } from './trace.js';

export { Screen } from './screen/screen.js';

/** What is ridden unless the server says otherwise. */
export const DEFAULT_VERSION = legacy.version;
const FIRST_MODERN_VERSION = '1.9';
// Mineflayer's own entry point takes a second to load.
export const NEWEST_VERSION: string = createRequire(import.meta.url)(
  'mineflayer/lib/version.js',
).latestSupportedVersion;

const eras = new Map([[legacy.version, legacy]]);

export function eraOf(version = DEFAULT_VERSION): Era {
  const era = eras.get(version) ?? modernEra(version, dataVersionOf(version));
  eras.set(version, era);
  return era;
}

export function eraOfTrace({ protocol }: TraceHeader): Era {
  if (protocol === undefined) return legacy;
  const version = minecraftData(protocol)?.version.minecraftVersion;
  if (!version) throw new UsageError(`The trace is of protocol ${protocol}, which Mineflayer does not know.`);
  return eraOf(version);
}

/** Refuses a version that can't be ridden. */
function dataVersionOf(version: string): string {
  const known = `${DEFAULT_VERSION}, and ${FIRST_MODERN_VERSION} to ${NEWEST_VERSION}`;
  if (!isRelease(version) || compareVersions(version, FIRST_MODERN_VERSION) < 0) {
    throw new UsageError(`Wakeline can't ride Minecraft ${version}. It rides the releases ${known}.`);
  }
  const protocol = minecraftData.versionsByMinecraftVersion.pc[version]?.version;
  const newest = minecraftData(NEWEST_VERSION).version.version;
  // A later release that only mends faults keeps the protocol.
  if (compareVersions(version, NEWEST_VERSION) > 0 && protocol !== newest) {
    throw new UsageError(
      `Minecraft ${version} is newer than ${NEWEST_VERSION}, the newest that the installed Mineflayer knows. ` +
        'Update it: npm update wakeline mineflayer minecraft-protocol minecraft-data',
    );
  }
  if (protocol === undefined) throw new UsageError(`There is no Minecraft ${version}. Wakeline rides ${known}.`);
  const speaks = (each: string): boolean => minecraftData(each)?.version.version === protocol;
  const line = version.split('.', 2).join('.');
  const kin = minecraftData.supportedVersions.pc.filter((each) => isRelease(each) && inRange(each, line));
  const spoken = [version, ...kin].find((each) => kin.includes(each) && speaks(each));
  if (spoken) return spoken;
  throw new UsageError(`Mineflayer does not speak the protocol of Minecraft ${version}. Use ${kin.at(-1)}.`);
}

function isRelease(version: string): boolean {
  return /^\d+\.\d+(\.\d+)?$/.test(version);
}
