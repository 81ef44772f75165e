// The releases that Paper has builds of, and that a rider can join with no translator.
import minecraftData from 'minecraft-data';
import { DEFAULT_VERSION, isTooNew } from '../eras/index.js';
import { compareVersions, inRange } from '../support/versions.js';

/** Paper went straight on to the next release. Below 1.17 it keeps only the last of each line in good repair. */
const PASSED_OVER = ['1.20.3', '1.21.2', '26.1'];
const LAST_OF_OLD_LINES = ['1.9.4', '1.10.2', '1.11.2', '1.12.2', '1.13.2', '1.14.4', '1.15.2', '1.16.5'];

/** Oldest first. */
export function paperVersions(): string[] {
  const later = minecraftData.versions.pc
    .map(({ minecraftVersion = '' }) => minecraftVersion)
    .filter((version) => /^\d+\.\d+(\.\d+)?$/.test(version) && inRange(version, '>=1.17'))
    .filter((version) => !PASSED_OVER.includes(version) && !isTooNew(version));
  return [DEFAULT_VERSION, ...LAST_OF_OLD_LINES, ...new Set(later.sort(compareVersions))];
}

export function newestPaper(): string {
  return paperVersions().at(-1) as string;
}
