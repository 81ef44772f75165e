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

/** A rider of the version `client` on a server of `version`, whose names the course and the items go by. */
export function eraBetween(version: string, client = version): Era {
  if (client === version) return eraOf(version);
  const { blocks, blockWith, blockLike, deepestY, items, boats, seatsIn, handlingOn, hasRoomAt, refusalIn } =
    eraOf(version);
  const names = { blocks, blockWith, blockLike, items, boats };
  return { ...eraOf(client), ...names, deepestY, seatsIn, handlingOn, hasRoomAt, refusalIn };
}

/** A server's own version, or for one that Mineflayer does not know yet, the newest that it does. */
export function knownVersionOf(version: string): string {
  return isTooNew(version) ? NEWEST_VERSION : eraOf(version).version;
}

/** A later release that only mends faults keeps the protocol, and is not too new. */
export function isTooNew(version: string): boolean {
  return (
    isRelease(version) &&
    compareVersions(version, NEWEST_VERSION) > 0 &&
    protocolOf(version) !== protocolOf(NEWEST_VERSION)
  );
}

export function protocolOf(version: string): number | undefined {
  return minecraftData.versionsByMinecraftVersion.pc[version]?.version;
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
  if (isTooNew(version)) {
    throw new UsageError(
      `Minecraft ${version} is newer than ${NEWEST_VERSION}, the newest that the installed Mineflayer knows.`,
    );
  }
  const protocol = protocolOf(version);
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
