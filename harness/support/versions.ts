// Versions of the game, such as 1.21 and 1.21.4, by the rules of semver.
import semver from 'semver';

export function compareVersions(a: string, b: string): number {
  return semver.compare(whole(a), whole(b));
}

export function inRange(version: string, range: string): boolean {
  return semver.satisfies(whole(version), range);
}

export function isRange(text: string): boolean {
  return semver.validRange(text) !== null;
}

export function rangesMeet(a: string, b: string): boolean {
  return semver.intersects(a, b);
}

function whole(version: string): string {
  return semver.coerce(version)?.version ?? '0.0.0';
}
