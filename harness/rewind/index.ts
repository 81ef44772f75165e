// wakeline/rewind: hit detection against the past. It knows nothing of the game, or of the rest of the harness.
export { type CollectionHit, castProjectile, castRay, type Projectile, type ProjectileHit } from './cast.js';
export { Collection, type Member } from './collection.js';
export { PoseHistory } from './pose-history.js';
export { box } from './shapes/box.js';
export { mesh } from './shapes/mesh.js';
export { capsule, cylinder, sphere } from './shapes/round.js';
export type { Collider, HistoryOptions, Hit, Pose, Quaternion, Ray, Vector } from './types.js';
