import { checkFinite, checkPositive, checkVector, refuse } from './check.js';
import { bodyOf, type Collection } from './collection.js';
import { Trace } from './trace.js';
import type { Hit, Ray, Vector } from './types.js';

export interface CollectionHit extends Hit {
  collection: Collection;
  /** The index of the member that was hit. */
  member: number;
}

/** A point in flight. Its unit of time is that of the histories. */
export interface Projectile {
  origin: Vector;
  velocity: Vector;
  /** Such as gravity. Default: none. */
  acceleration?: Vector;
  /** How long it flies. */
  duration: number;
  /** It flies straight for this long at a time, against the poses at the start of each step. */
  step: number;
}

/** `distance` is along the path flown. */
export interface ProjectileHit extends CollectionHit {
  time: number;
}

/** More steps than this come from mixing seconds with milliseconds, and would look like a hang. */
const MOST_STEPS = 1e6;
const NONE: Vector = { x: 0, y: 0, z: 0 };

const trace = new Trace();

/** The nearest hit, with every collection as it was at `time`. Outside its `span`, one stands as at the nearer end. */
export function castRay(collections: readonly Collection[], ray: Ray, time: number): CollectionHit | null {
  checkCollections(collections);
  trace.set(ray);
  return nearestHit(collections, checkFinite('time', time));
}

/** The first hit of a projectile that is fired at `time`, while the collections move on through their histories. */
export function castProjectile(
  collections: readonly Collection[],
  projectile: Projectile,
  time: number,
): ProjectileHit | null {
  checkCollections(collections);
  checkFinite('time', time);
  const origin = checkVector('projectile.origin', projectile?.origin);
  const velocity = checkVector('projectile.velocity', projectile.velocity);
  const pull = checkVector('projectile.acceleration', projectile.acceleration ?? NONE);
  const duration = checkPositive('projectile.duration', projectile.duration);
  const step = checkPositive('projectile.step', projectile.step);
  if (duration / step > MOST_STEPS)
    refuse('projectile.step', `at least a millionth of the duration, ${duration}`, step);

  // The arc stays within its sag of the line from its start to its end. What that never nears is out for every step.
  const half = duration / 2;
  aim(
    origin.x,
    origin.y,
    origin.z,
    (velocity.x + pull.x * half) * duration,
    (velocity.y + pull.y * half) * duration,
    (velocity.z + pull.z * half) * duration,
  );
  const sag = (Math.hypot(pull.x, pull.y, pull.z) * half * half) / 2;
  const inTheWay = collections.filter((collection) => bodyOf(collection).everNears(trace, sag));

  let flown = 0;
  for (let index = 0; index * step < duration; index++) {
    const age = index * step;
    const length = Math.min(step, duration - age);
    const middle = age + length / 2;
    aim(
      origin.x + (velocity.x + (pull.x * age) / 2) * age,
      origin.y + (velocity.y + (pull.y * age) / 2) * age,
      origin.z + (velocity.z + (pull.z * age) / 2) * age,
      (velocity.x + pull.x * middle) * length,
      (velocity.y + pull.y * middle) * length,
      (velocity.z + pull.z * middle) * length,
    );
    const chord = trace.reach;
    const hit = nearestHit(inTheWay, time + age);
    if (hit) {
      const { distance, point, normal, collection, member } = hit;
      const into = chord === 0 ? 0 : (length * distance) / chord;
      return { distance: flown + distance, point, normal, collection, member, time: time + age + into };
    }
    flown += chord;
  }
  return null;
}

function aim(x: number, y: number, z: number, dx: number, dy: number, dz: number): void {
  trace.aim(x, y, z, dx, dy, dz);
  // A projectile that gets nowhere has no direction, but something can run into it.
  if (trace.reach === 0) Object.assign(trace, { dx: 0, dy: -1, dz: 0 });
}

function checkCollections(collections: readonly Collection[]): void {
  if (!Array.isArray(collections)) refuse('collections', 'an array', collections, TypeError);
}

function nearestHit(collections: readonly Collection[], time: number): CollectionHit | null {
  let collection: Collection | undefined;
  let member = -1;
  for (const candidate of collections) {
    const body = bodyOf(candidate);
    if (!body.everNears(trace, 0) || !body.nears(trace, time)) continue;
    const struck = body.strike(trace);
    if (struck < 0) continue;
    collection = candidate;
    member = struck;
  }
  if (!collection) return null;
  const { distance, point, normal } = trace.toHit();
  return { distance, point, normal, collection, member };
}
