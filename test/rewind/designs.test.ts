import { describe, expect, test } from 'vitest';
import { sameHit } from '../../bench/rewind/agreement.js';
import { designs } from '../../bench/rewind/designs.js';
import { aimShots, buildScene, seededRandom } from '../../bench/rewind/scene.js';
import { dot, toArray, unit } from './oracle.js';

const random = seededRandom(8);
const scene = buildScene(20, random);
const [parametric, ...onRapier] = designs;

describe.each([
  ['rays', 400],
  ['projectiles', 60],
])("on the benchmark's %s", (kind, count) => {
  const shots = aimShots(scene, count, random, kind);
  const expected = shots.map(parametric.build(scene));

  test('some shots miss, and every shape is hit', () => {
    const struck = expected.filter(Boolean).map(({ entity, member }) => scene[entity].parts[member].collider.shape);
    expect(new Set(struck).size).toBe(5);
    expect(struck.length).toBeLessThan(0.9 * count);
  });

  test.each(onRapier)('$design on Rapier ($way) gives the same hits as the library', ({ build }) => {
    const hits = shots.map(build(scene));
    expect(hits.filter((hit, shot) => !sameHit(hit, expected[shot]))).toEqual([]);
    const cosines = hits.flatMap((hit, shot) => {
      const [a, b] = [hit?.normal, expected[shot]?.normal];
      // From inside a solid there is no true normal. The library's points back along the ray, and Rapier's need not.
      const path = unit(toArray(shots[shot].ray?.direction ?? shots[shot].projectile.velocity));
      return a && dot(toArray(b), path) > -1 + 1e-12 ? dot(toArray(a), toArray(b)) : [];
    });
    expect(cosines.length).toBeGreaterThan(0.9 * expected.filter(Boolean).length);
    expect(Math.min(...cosines)).toBeGreaterThan(0.99);
  });
});
