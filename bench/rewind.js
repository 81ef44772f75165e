// Times each shape, then three designs of rewinding on one scene. bench/README.md gives the method.
//   npm run bench:rewind
import { cpus } from 'node:os';
import RAPIER from '@dimforge/rapier3d-compat';
import { sameHit } from './rewind/agreement.js';
import { designs } from './rewind/designs.js';
import { aimShots, along, around, buildScene, seededRandom, shapes, turned } from './rewind/scene.js';

const ENTITIES = 100;
const SHOTS = { rays: 400, projectiles: 100 };
const ROUNDS = 7;
const LEAST_ROUND_MS = 100;

const random = seededRandom(1);
console.log(`Node ${process.versions.node}, Rapier ${RAPIER.version()}, ${cpus().length} x ${cpus()[0]?.model}`);
timeShapes();
const scene = buildScene(ENTITIES, random);
for (const [kind, count] of Object.entries(SHOTS)) timeDesigns(kind, aimShots(scene, count, random, kind));

function timeShapes() {
  const casts = Array.from({ length: 1000 }, () => {
    const pose = { position: around(random, 50, 50), rotation: turned(around(random, 1, 1), random(0, 7)) };
    const direction = around(random, 1, 1);
    const origin = along(along(pose.position, around(random, 0.15, 0.15), 1), direction, -20);
    return { pose, ray: { origin, direction } };
  });
  const runs = Object.values(shapes).map(
    ({ collider }) =>
      ({ ray, pose }) =>
        collider.cast(ray, pose),
  );
  const timings = race(runs, casts);
  console.log('\nOne cast at a pose\n\n| Shape | ns | Hits |\n|---|---|---|');
  for (const [index, name] of Object.keys(shapes).entries()) {
    const { micros, hits } = timings[index];
    console.log(`| ${name} | ${(micros * 1000).toFixed(0)} | ${hits.filter(Boolean).length} of ${casts.length} |`);
  }
}

function timeDesigns(kind, shots) {
  const timings = race(
    designs.map(({ build }) => build(scene)),
    shots,
  );
  const [parametric] = timings;
  console.log(`\n${shots.length} ${kind}, of which ${parametric.hits.filter(Boolean).length} hit\n`);
  console.log('| Design | Way | µs a shot | Range | Times parametric | Other hits |\n|---|---|---|---|---|---|');
  for (const [index, { design, way }] of designs.entries()) {
    const { micros, least, most, hits } = timings[index];
    const differing = hits.filter((hit, shot) => !sameHit(hit, parametric.hits[shot])).length;
    const figures = [
      micros.toFixed(1),
      `${least.toFixed(1)} to ${most.toFixed(1)}`,
      (micros / parametric.micros).toFixed(1),
    ];
    console.log(`| ${[design, way, ...figures, differing].join(' | ')} |`);
  }
}

/** The runs take turns, so that a busy spell on the machine falls on all of them. The first round only warms up. */
function race(runs, inputs) {
  const hits = runs.map(() => []);
  const rounds = Array.from({ length: ROUNDS + 1 }, () =>
    runs.map((run, index) => timeRound(run, inputs, hits[index])),
  );
  return runs.map((_, index) => {
    const times = rounds
      .slice(1)
      .map((round) => round[index])
      .sort((a, b) => a - b);
    return { micros: times[ROUNDS >> 1], least: times[0], most: times.at(-1), hits: hits[index] };
  });
}

/** In processor time, which other work on the machine disturbs less than it does the wall clock. */
function timeRound(run, inputs, hits) {
  const [started, used] = [performance.now(), process.cpuUsage()];
  let passes = 0;
  do {
    for (let index = 0; index < inputs.length; index++) hits[index] = run(inputs[index]);
    passes++;
  } while (performance.now() - started < LEAST_ROUND_MS);
  const { user, system } = process.cpuUsage(used);
  return (user + system) / (passes * inputs.length);
}
