import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mesh } from '../../harness/rewind/index.js';
import * as o from './oracle.js';

const SKIN = 1e-7;
const meshOf = (triangles) => mesh({ vertices: triangles.flat(2), indices: triangles.flat().map((_, index) => index) });
const rayOf = (origin, direction) => ({ origin: o.toVector(origin), direction: o.toVector(direction) });

const triangles = fc
  .tuple(o.points(3), o.points(1), o.points(1))
  .filter(([, u, v]) => o.length(o.cross(u, v)) > 0.05)
  .map(([corner, u, v]) => [corner, o.add(corner, u), o.add(corner, v)]);

test('a mesh agrees with trying every triangle, on rays that graze an edge or run along an axis too', () => {
  const shares = fc.oneof(o.between(-0.3, 1), fc.constantFrom(0, 1e-5, -1e-5));
  const soups = fc.array(triangles, { minLength: 1, maxLength: 60, size: 'max' });
  const aims = fc.tuple(shares, shares, fc.oneof(o.directions, o.axes), o.between(-1, 9));
  const counts = { hit: 0, miss: 0 };
  const property = fc.property(soups, o.stances, aims, (soup, stance, [u, v, along, back]) => {
    const placed = soup.map((triangle) => triangle.map((corner) => o.toWorld(corner, stance)));
    const [a, b, c] = placed[0];
    const direction = o.turn(along, stance.axis, stance.angle);
    const origin = o.add(o.add(o.add(a, o.sub(b, a), u), o.sub(c, a), v), direction, -back);
    const crossings = placed.map((triangle) => o.crossing(origin, direction, triangle));
    fc.pre(crossings.every(({ normal }) => Math.abs(o.dot(normal, direction)) > 1e-6));

    const hit = meshOf(soup).cast(rayOf(origin, direction), o.toPose(stance));
    counts[hit ? 'hit' : 'miss']++;
    const sure = crossings.filter(({ inside, distance }) => inside > SKIN && distance > SKIN);
    expect(hit?.distance ?? Infinity).toBeLessThanOrEqual(Math.min(...sure.map(({ distance }) => distance)) + SKIN);
    if (!hit) return;
    const normal = o.toArray(hit.normal);
    const struck = crossings.filter(
      ({ inside, distance }) => inside > -SKIN && Math.abs(distance - hit.distance) < SKIN,
    );
    expect(Math.max(...struck.map((each) => Math.abs(o.dot(each.normal, normal))))).toBeCloseTo(1, 9);
    expect(o.dot(normal, direction)).toBeLessThan(0);
    expect(o.length(o.sub(o.toArray(hit.point), o.add(origin, direction, hit.distance)))).toBeLessThan(SKIN);
  });
  fc.assert(property, { seed: 8, numRuns: 600 });
  expect(Math.min(counts.hit, counts.miss)).toBeGreaterThan(100);
});

test('no ray from inside a closed mesh slips out through an edge or a corner', () => {
  const signs = [-1, 1];
  const corners = (x, y, z) => [
    [x, 0, 0],
    [0, y, 0],
    [0, 0, z],
  ];
  const faces = signs.flatMap((x) => signs.flatMap((y) => signs.map((z) => corners(x, y, z))));
  const octahedron = meshOf(faces);
  const shares = fc.oneof(fc.constant(0), o.between(0, 1));
  const property = fc.property(
    o.stances,
    o.points(0.3),
    fc.nat(7),
    fc.nat(2),
    shares,
    (stance, from, face, edge, share) => {
      const [a, b] = [faces[face][edge], faces[face][(edge + 1) % 3]];
      const origin = o.toWorld(from, stance);
      const path = o.sub(o.toWorld(o.add(a, o.sub(b, a), share), stance), origin);
      expect(octahedron.cast(rayOf(origin, path), o.toPose(stance))?.distance).toBeCloseTo(o.length(path), 9);
    },
  );
  fc.assert(property, { seed: 8, numRuns: 1000 });
});

test('a flat mesh is hit from either side but not edge on, and a triangle with no area is never hit', () => {
  const flat = mesh({ vertices: new Float32Array([0, 0, 0, 4, 0, 0, 0, 0, 4]), indices: [0, 1, 2, 0, 1, 1] });
  for (const side of [1, -1]) {
    expect(flat.cast(rayOf([1, 2 * side, 0], [0, -side, 0]))).toEqual({
      distance: 2,
      point: { x: 1, y: 0, z: 0 },
      normal: { x: 0, y: side, z: 0 },
    });
  }
  expect(flat.cast(rayOf([-1, 0, 1], [1, 0, 0]))).toBeNull();
  expect(mesh({ vertices: [0, 0, 0, 4, 0, 0], indices: [0, 1, 1] }).cast(rayOf([1, 2, 0], [0, -1, 0]))).toBeNull();
});
