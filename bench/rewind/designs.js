// The three designs. Each turns a scene into a function from a shot to { entity, member, distance, normal } or null.
// Those on Rapier use the library's own histories and bounding spheres, so that only moving and casting differ.
import RAPIER from '@dimforge/rapier3d-compat';
import { MEMBERS_AT, POSE_AT } from '../../dist/rewind/body.js';
import { bodyOf } from '../../dist/rewind/collection.js';
import { castProjectile, castRay } from '../../dist/rewind/index.js';
import { Placement, POSE_LENGTH } from '../../dist/rewind/placement.js';
import { Trace } from '../../dist/rewind/trace.js';

/**
 * Rapier can be asked in two ways. Its world's cast needs a step first, to bring the broad phase up to date; a single
 * collider's cast needs none. Both are timed, and a design is judged by its faster.
 */
export const designs = [
  { design: 'parametric', way: 'this library', build: parametric },
  { design: 'simple', way: 'step, cast on the world', build: (scene) => onRapier(scene, { step: true }) },
  { design: 'simple', way: 'cast on each collider', build: (scene) => onRapier(scene, {}) },
  { design: 'hybrid', way: 'step, cast on the world', build: (scene) => onRapier(scene, { cull: true, step: true }) },
  { design: 'hybrid', way: 'cast on each collider', build: (scene) => onRapier(scene, { cull: true }) },
  {
    design: 'hybrid+',
    way: 'a sphere for each member too',
    build: (scene) => onRapier(scene, { cull: true, cullMembers: true }),
  },
];

function parametric(scene) {
  const collections = scene.map(({ collection }) => collection);
  const entities = new Map(collections.map((collection, entity) => [collection, entity]));
  return ({ ray, projectile, time }) => {
    const hit = ray ? castRay(collections, ray, time) : castProjectile(collections, projectile, time);
    return (
      hit && { entity: entities.get(hit.collection), member: hit.member, distance: hit.distance, normal: hit.normal }
    );
  };
}

// Colliders have no rigid bodies, form no contact pairs, and are not moved back after a shot. Calls go to the raw
// WebAssembly bindings, with one pair of vectors for a whole cast.
function onRapier(scene, { cull = false, cullMembers = false, step = false }) {
  const world = new RAPIER.World({ x: 0, y: 0, z: 0 });
  world.maxCcdSubsteps = 0;
  const { raw } = world.colliders;
  const owners = new Map();
  const entities = scene.map(({ collection, parts, poseAt }, entity) => {
    const { x, y, z } = poseAt(0).position;
    const handles = parts.map(({ describe }, member) => {
      const inert = describe().setTranslation(x, y, z).setCollisionGroups(0).setActiveCollisionTypes(0);
      const { handle } = world.createCollider(inert);
      owners.set(handle, { entity, member, moved: 0 });
      return handle;
    });
    return { body: bodyOf(collection), handles };
  });
  world.step();

  const [trace, local, whole, part] = [new Trace(), new Trace(), new Placement(), new Placement()];
  const ray = new RAPIER.Ray({ x: 0, y: 0, z: 0 }, { x: 0, y: 0, z: 0 });
  const moved = new Float64Array(owners.size);
  let movedCount = 0;
  let casts = 0;

  function move({ body, handles }) {
    const { data, before, after, share } = body.rows;
    whole.blendPosition(data, before + POSE_AT, after + POSE_AT, share);
    whole.blendRotation(data, before + POSE_AT, after + POSE_AT, share);
    if (cullMembers) local.enter(trace, whole);
    for (let member = 0; member < handles.length; member++) {
      const at = MEMBERS_AT + member * POSE_LENGTH;
      part.blendPosition(data, before + at, after + at, share);
      if (cullMembers && !local.nears(part.x, part.y, part.z, body.shapes[member].boundingRadius)) continue;
      part.blendRotation(data, before + at, after + at, share);
      place(raw, handles[member], whole, part);
      moved[movedCount++] = handles[member];
    }
  }

  function castOnWorld() {
    stepPipeline(world);
    casts++;
    // Colliders that were left where an earlier shot put them must not be hit.
    if (cull) for (let index = 0; index < movedCount; index++) owners.get(moved[index]).moved = casts;
    const current = cull ? ({ handle }) => owners.get(handle).moved === casts : undefined;
    const hit = world.castRayAndGetNormal(ray, trace.reach, true, undefined, undefined, undefined, undefined, current);
    return hit && found(hit.collider.handle, hit.timeOfImpact, hit.normal);
  }

  function castOnEach() {
    const rawOrigin = RAPIER.VectorOps.intoRaw(ray.origin);
    const rawDirection = RAPIER.VectorOps.intoRaw(ray.dir);
    let nearest = -1;
    let { reach } = trace;
    for (let index = 0; index < movedCount; index++) {
      const distance = raw.coCastRay(moved[index], rawOrigin, rawDirection, reach, true);
      if (distance < 0) continue;
      nearest = index;
      reach = distance;
    }
    const hit =
      nearest < 0 ? null : raw.coCastRayAndGetNormal(moved[nearest], rawOrigin, rawDirection, trace.reach, true);
    rawOrigin.free();
    rawDirection.free();
    return hit && found(moved[nearest], reach, RAPIER.RayIntersection.fromBuffer(hit).normal);
  }

  function found(handle, distance, normal) {
    const { entity, member } = owners.get(handle);
    return { entity, member, distance, normal };
  }

  function cast(candidates, time) {
    movedCount = 0;
    for (const entity of candidates) {
      if (!cull) entity.body.rows.seek(time);
      if (!cull || (entity.body.everNears(trace, 0) && entity.body.nears(trace, time))) move(entity);
    }
    if (movedCount === 0) return null;
    copy(ray.origin, trace.x, trace.y, trace.z);
    copy(ray.dir, trace.dx, trace.dy, trace.dz);
    return step ? castOnWorld() : castOnEach();
  }

  return (shot) => {
    if (shot.ray) {
      trace.set(shot.ray);
      return cast(entities, shot.time);
    }
    const { origin, velocity, duration, step: tick } = shot.projectile;
    const { x, y, z } = velocity;
    trace.aim(origin.x, origin.y, origin.z, x * duration, y * duration, z * duration);
    const inTheWay = cull ? entities.filter(({ body }) => body.everNears(trace, 0)) : entities;
    for (let index = 0; index * tick < duration; index++) {
      const age = index * tick;
      trace.aim(origin.x + x * age, origin.y + y * age, origin.z + z * age, x * tick, y * tick, z * tick);
      const hit = cast(inTheWay, shot.time + age);
      if (!hit) continue;
      hit.distance += index * trace.reach;
      return hit;
    }
    return null;
  };
}

/** `world.step()`, less its walk over every collider in search of new ones. */
function stepPipeline(world) {
  const { gravity, integrationParameters, islands, broadPhase, narrowPhase, bodies, colliders } = world;
  const rest = [world.softBodies, world.impulseJoints, world.multibodyJoints, world.ccdSolver];
  world.physicsPipeline.step(
    gravity,
    integrationParameters,
    islands,
    broadPhase,
    narrowPhase,
    bodies,
    colliders,
    ...rest,
  );
}

function place(raw, handle, whole, part) {
  const { qx, qy, qz, qw } = whole;
  const tx = 2 * (qy * part.z - qz * part.y);
  const ty = 2 * (qz * part.x - qx * part.z);
  const tz = 2 * (qx * part.y - qy * part.x);
  raw.coSetTranslation(
    handle,
    whole.x + part.x + qw * tx + qy * tz - qz * ty,
    whole.y + part.y + qw * ty + qz * tx - qx * tz,
    whole.z + part.z + qw * tz + qx * ty - qy * tx,
  );
  raw.coSetRotation(
    handle,
    qw * part.qx + qx * part.qw + qy * part.qz - qz * part.qy,
    qw * part.qy - qx * part.qz + qy * part.qw + qz * part.qx,
    qw * part.qz + qx * part.qy - qy * part.qx + qz * part.qw,
    qw * part.qw - qx * part.qx - qy * part.qy - qz * part.qz,
  );
}

function copy(vector, x, y, z) {
  vector.x = x;
  vector.y = y;
  vector.z = z;
}
