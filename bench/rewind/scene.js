// The one scene that every design is given: figures that walk, turn and swing their limbs, and shots at them.
import RAPIER from '@dimforge/rapier3d-compat';
import { box, Collection, capsule, cylinder, mesh, sphere } from '../../dist/rewind/index.js';

await RAPIER.init();
const { ColliderDesc } = RAPIER;

const TICK = 1 / 50;
const TICKS_KEPT = 50;
const FIELD = 100;
const COLLIDERS = 16;

/** Each shape in both forms. */
export const shapes = {
  sphere: { collider: sphere({ radius: 0.15 }), describe: () => ColliderDesc.ball(0.15) },
  capsule: { collider: capsule({ radius: 0.1, height: 0.5 }), describe: () => ColliderDesc.capsule(0.15, 0.1) },
  cylinder: { collider: cylinder({ radius: 0.1, height: 0.4 }), describe: () => ColliderDesc.cylinder(0.2, 0.1) },
  box: { collider: box({ width: 0.3, height: 0.3, depth: 0.2 }), describe: () => ColliderDesc.cuboid(0.15, 0.15, 0.1) },
  'mesh of 48': ring(6, 4),
  'mesh of 4096': ring(64, 32),
};

export function seededRandom(seed) {
  let state = seed;
  return (min, max) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return min + ((max - min) * state) / 2 ** 32;
  };
}

export function buildScene(entityCount, random) {
  const kinds = Object.values(shapes).slice(0, 5);
  return Array.from({ length: entityCount }, () => {
    const parts = Array.from({ length: COLLIDERS }, (_, index) => kinds[index % kinds.length]);
    const limbs = parts.map(() => ({ at: around(random, 0.35, 0.8), axis: around(random, 1, 1), phase: random(0, 7) }));
    const [start, velocity] = [around(random, FIELD / 2, 0), around(random, 5, 0)];
    const [heading, turning] = [random(0, 7), random(-3, 3)];
    const poseAt = (time) => ({
      position: along(start, velocity, time),
      rotation: turned({ x: 0, y: 1, z: 0 }, heading + turning * time),
    });
    const collection = new Collection(parts, { capacity: TICKS_KEPT });
    // More than is kept, so that the histories are part of the way through a lap of their rings.
    for (let tick = -2.5 * TICKS_KEPT; tick <= 0; tick++) {
      const swings = limbs.map(({ at, axis, phase }) => {
        const swing = Math.sin(phase + 8 * tick * TICK);
        return { position: along(at, axis, 0.1 * swing), rotation: turned(axis, phase + swing) };
      });
      collection.record(tick * TICK, poseAt(tick * TICK), swings);
    }
    return { collection, parts, poseAt };
  });
}

/** Each is fired from 10 to 40 away at where some figure was or will be, and flies 16 ticks if it is a projectile. */
export function aimShots(scene, count, random, kind) {
  return Array.from({ length: count }, () => {
    const [time, range, bearing] = [random(-0.9, -0.35), random(10, 40), random(0, 2 * Math.PI)];
    const speed = 150;
    const { poseAt } = scene[Math.floor(random(0, scene.length))];
    const target = along(poseAt(kind === 'rays' ? time : time + range / speed).position, around(random, 0.4, 0.9), 1);
    const slope = random(-0.05, 0.05);
    const direction = {
      x: Math.cos(bearing) * Math.cos(slope),
      y: Math.sin(slope),
      z: Math.sin(bearing) * Math.cos(slope),
    };
    const origin = along(target, direction, -range);
    const velocity = along({ x: 0, y: 0, z: 0 }, direction, speed);
    return kind === 'rays'
      ? { time, ray: { origin, direction, maxDistance: FIELD } }
      : { time, projectile: { origin, velocity, duration: 16 * TICK, step: TICK } };
  });
}

export function around(random, wide, high) {
  return { x: random(-wide, wide), y: random(-high, high), z: random(-wide, wide) };
}

export function along(from, by, times) {
  return { x: from.x + by.x * times, y: from.y + by.y * times, z: from.z + by.z * times };
}

export function turned({ x, y, z }, angle) {
  const sine = Math.sin(angle / 2) / Math.hypot(x, y, z);
  return { x: x * sine, y: y * sine, z: z * sine, w: Math.cos(angle / 2) };
}

function ring(segments, sides) {
  const vertices = [];
  const indices = [];
  const index = (segment, side) => (segment % segments) * sides + (side % sides);
  for (let segment = 0; segment < segments; segment++) {
    for (let side = 0; side < sides; side++) {
      const [a, b] = [(2 * Math.PI * segment) / segments, (2 * Math.PI * side) / sides];
      const radius = 0.14 + 0.07 * Math.cos(b);
      vertices.push(radius * Math.cos(a), 0.07 * Math.sin(b), radius * Math.sin(a));
      const across = index(segment + 1, side + 1);
      indices.push(index(segment, side), index(segment + 1, side), across);
      indices.push(index(segment, side), across, index(segment, side + 1));
    }
  }
  return {
    collider: mesh({ vertices, indices }),
    describe: () => ColliderDesc.trimesh(new Float32Array(vertices), new Uint32Array(indices)),
  };
}
