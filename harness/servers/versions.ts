// What a server of each version of the game needs, and what Wakeline has for it.
import { DEFAULT_VERSION } from '../eras/index.js';
import type { JavaNeed } from '../java/jdk.js';
import { inRange } from '../support/versions.js';

/** The versions whose real servers Wakeline has ridden. */
const VERIFIED = [DEFAULT_VERSION, '1.12.2', '1.21.4'];

/** The first row that fits holds. Spigot refuses to start on a Java above `most`. */
const JAVA: [versions: string, least: number, most?: number][] = [
  ['<1.13', 8],
  ['<1.14', 8, 12],
  ['<1.15', 8, 13],
  ['<1.16', 8, 14],
  ['<1.17', 8, 16],
  ['<1.18', 16, 17],
  ['<1.20.5', 17],
  ['<26', 21],
];
const NEWEST_JAVA = 25;

export function isVerified(version: string): boolean {
  return VERIFIED.includes(version);
}

export function runsEvenKeel(version: string): boolean {
  return version === DEFAULT_VERSION;
}

/** `stated` is the oldest Java by the word of the server's own jar. */
export function javaFor(version: string, stated = 0): JavaNeed {
  const [, least = NEWEST_JAVA, most] = JAVA.find(([range]) => inRange(version, range)) ?? [];
  return { least: Math.max(least, stated), most, by: `Minecraft ${version}` };
}
