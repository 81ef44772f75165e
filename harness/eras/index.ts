import { createRequire } from 'node:module';
import minecraftData from 'minecraft-data';
import { UsageError } from '../support/errors.js';
import { compareVersions } from '../support/versions.js';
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
  const era = eras.get(version) ?? modernEra(checked(version));
  eras.set(version, era);
  return era;
}

export function eraOfTrace({ protocol }: TraceHeader): Era {
  if (protocol === undefined) return legacy;
  const version = minecraftData(protocol)?.version.minecraftVersion;
  if (!version) throw new UsageError(`The trace is of protocol ${protocol}, which Mineflayer does not know.`);
  return eraOf(version);
}

function checked(version: string): string {
  const known = `${DEFAULT_VERSION}, and ${FIRST_MODERN_VERSION} to ${NEWEST_VERSION}`;
  const isRelease = /^\d+\.\d+(\.\d+)?$/.test(version);
  if (!isRelease || compareVersions(version, FIRST_MODERN_VERSION) < 0) {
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
  if (minecraftData(version)?.version.version !== protocol) {
    throw new UsageError(
      `Mineflayer does not speak the protocol of Minecraft ${version}. Use the last release of its line.`,
    );
  }
  return version;
}
