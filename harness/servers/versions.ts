// What a server of each version of the game needs.
import type { JavaNeed } from '../java/jdk.js';
import { inRange } from '../support/versions.js';

/** The first row that fits holds. Spigot refuses to start on a Java above `most`. */
const JAVA: [versions: string, least: number, most?: number][] = [
  ['<1.13', 8],
  ['<1.14', 8, 12],
  ['<1.15', 8, 13],
  ['<1.16', 8, 14],
  ['<1.17', 8, 16],
  ['<1.18', 16, 17],
  ['<1.18.2', 17, 17],
  ['<1.19.2', 17, 18],
  ['<1.19.3', 17, 19],
  ['<1.20.1', 17, 20],
  ['<1.20.4', 17, 21],
  ['<1.20.5', 17, 22],
  ['<1.21.1', 21, 22],
  ['<1.21.4', 21, 23],
  ['<26', 21],
];
const NEWEST_JAVA = 25;

/** `stated` is the oldest Java by the word of the server's own jar. */
export function javaFor(version: string, stated = 0): JavaNeed {
  const [, least = NEWEST_JAVA, most] = JAVA.find(([range]) => inRange(version, range)) ?? [];
  return { least: Math.max(least, stated), most, by: `Minecraft ${version}` };
}

/** From 1.18 on, Paper runs on a Java that is newer than it knows. */
export function javaForPaper(version: string, stated = 0): JavaNeed {
  const need = javaFor(version, stated);
  return inRange(version, '>=1.18') ? { ...need, most: undefined } : need;
}
