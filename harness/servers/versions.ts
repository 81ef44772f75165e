// What a server of each version of the game needs, and what Wakeline has for it.
import { DEFAULT_VERSION } from '../eras/index.js';
import type { JavaNeed } from '../java/jdk.js';
import type { EvenKeelMode } from '../model/index.js';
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

export const EVENKEEL_SERVERS = `Minecraft ${DEFAULT_VERSION}, or Paper from 1.21.4 on`;

export function isVerified(version: string): boolean {
  return VERIFIED.includes(version);
}

/** Those that EvenKeel has on this version. The two that estimate a boat's path need a server that moves the boat. */
export function evenKeelModesOn(version: string): EvenKeelMode[] {
  if (version === DEFAULT_VERSION) return ['classic', 'resync', 'catch-up'];
  return inRange(version, '>=1.21.4') ? ['catch-up'] : [];
}

/** `stated` is the oldest Java by the word of the server's own jar. */
export function javaFor(version: string, stated = 0): JavaNeed {
  const [, least = NEWEST_JAVA, most] = JAVA.find(([range]) => inRange(version, range)) ?? [];
  return { least: Math.max(least, stated), most, by: `Minecraft ${version}` };
}
