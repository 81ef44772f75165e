// The jars that Maven and Gradle leave beside the one that is meant.
import { basename } from 'node:path';

const NEVER_MEANT = /^original-|-(sources|javadoc)\.jar$/i;
/** A step on the way to the jar of the same name: one without its libraries, or in Mojang's names. */
const HALF_MADE = /-(dev|dev-all|remapped|remapped-obf|thin|slim|plain|unshaded|original)\.jar$/i;

export function withoutByProducts(jars: string[]): string[] {
  return jars.filter(
    (path) =>
      !NEVER_MEANT.test(basename(path)) && !(HALF_MADE.test(path) && jars.includes(path.replace(HALF_MADE, '.jar'))),
  );
}
