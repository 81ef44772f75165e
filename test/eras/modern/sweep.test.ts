// Holds the rider to what the server's own boat and player did on every block. `npm run sweep` records that.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { eraOf } from '../../../harness/eras/index.js';
import { Pistons } from '../../../harness/eras/modern/client/pistons.js';
import { gameOf } from '../../../harness/eras/modern/game.js';
import { tickBoat } from '../../../harness/eras/modern/physics/boat.js';
import { createBoat } from '../../../harness/eras/modern/physics/body.js';
import { walk } from '../../../harness/eras/modern/physics/walk.js';
import { Walker } from '../../../harness/eras/modern/physics/walker.js';

const TOLERANCE = 1e-6;
const pointOf = ([x, y, z]) => ({ x, y, z });
const keyOf = (x, y, z) => (x + 500) * 1e6 + y * 1000 + z + 500;

/** Cells of the block that is being swept hold `null`. */
function cellsOf({ world }, { palette }) {
  const cells = new Map();
  for (const { block, from, to } of world) {
    for (let x = from[0]; x <= to[0]; x++)
      for (let y = from[1]; y <= to[1]; y++)
        for (let z = from[2]; z <= to[2]; z++) cells.set(keyOf(x, y, z), block ? palette.named(block) : null);
  }
  return cells;
}

/** The furthest that the rider ever is from `path`. */
function errorOf(drive, path, { palette, features }, cells, swept) {
  const air = palette.named('air');
  const blocks = {
    hasChunkAt: () => true,
    blockAt(x, y, z) {
      const block = cells.get(keyOf(x, y, z));
      return block === null ? swept : (block ?? air);
    },
    set: ({ x, y, z }, state) => cells.set(keyOf(x, y, z), palette.block(state)),
  };
  const pistons = new Pistons(palette, blocks);
  const world = { features, blocks, solidsIn: () => [], moving: drive.actions && (() => pistons.solids()) };
  const keys = new Set(drive.keys);
  const body = drive.onFoot
    ? new Walker()
    : { ...createBoat(), keys: Object.fromEntries(drive.keys.map((key) => [key, true])) };
  Object.assign(body, { position: pointOf(drive.at), velocity: pointOf(drive.velocity), yaw: drive.yaw });
  let largest = 0;
  for (const [tick, [x, y, z]] of path.entries()) {
    for (const [at, ...change] of drive.changes ?? []) if (at === tick) blocks.set(pointOf(change), change[3]);
    for (const each of drive.actions ?? []) if (each.tick === tick) pistons.trigger(pointOf(each.at), each.action);
    if (drive.onFoot) walk(body, world, keys);
    else tickBoat(body, world, true);
    if (drive.actions) pistons.tick([{ body, world }]);
    largest = Math.max(largest, Math.hypot(body.position.x - x, body.position.y - y, body.position.z - z));
  }
  return largest;
}

function factsOf({ shapes, water, lava, blocksFlow, wallsFall, isClimbable, suffocates, byPiston, isAir }) {
  const fluid = water !== null ? `water ${Math.min(8, water)}` : lava !== null ? `lava ${Math.min(8, lava)}` : '';
  const corners = shapes.map(({ min, max }) => [min.x, min.y, min.z, max.x, max.y, max.z]);
  return { shapes: corners, fluid, blocksFlow, wallsFall, isClimbable, suffocates, byPiston: isAir ? '' : byPiston };
}

describe.each(['1.21.4', '26.1.2'])('on Paper %s,', (version) => {
  const file = new URL(`../../fixtures/sweeps/${version}.json.gz`, import.meta.url);
  const sweep = JSON.parse(gunzipSync(readFileSync(file)).toString());
  const game = gameOf(eraOf(version).dataVersion);
  const { palette } = game;

  test('the sweep has every block of the game, and has driven each', () => {
    expect(sweep.blocks).toEqual(game.data.blocksArray.map(({ name, minStateId }) => [name, minStateId]));
    expect(new Set(sweep.driven.map((state) => palette.block(state).name)).size).toBe(sweep.blocks.length);
  });

  test('every block state is to the rider what it is to the game', () => {
    const real = sweep.facts.map((facts) => JSON.stringify(facts));
    const wrong = new Set();
    for (const [state, index] of sweep.factsOfState.entries()) {
      const block = palette.block(state);
      if (JSON.stringify(factsOf(block)) !== real[index]) wrong.add(`${block.name} should be ${real[index]}`);
    }
    expect([...wrong]).toEqual([]);
  });

  // Blocks that differ only in their names are driven once for each path that the server took on them.
  const kinds = new Map();
  const kindOfState = sweep.driven.map((state) => {
    const { name, state: _, byPiston, shapesFor, ...rest } = palette.block(state);
    const kind = JSON.stringify([rest, shapesFor ? state : /water|bubble|trapdoor|ladder/.exec(name)?.[0]]);
    return kinds.get(kind) ?? kinds.set(kind, kinds.size).get(kind);
  });

  test.for(sweep.drives.map((drive) => [drive.name, drive]))(
    '%s every block, the rider goes where the game does',
    ([, drive]) => {
      const cells = cellsOf(drive, game);
      const errors = new Map();
      const wrong = sweep.driven.flatMap((state, index) => {
        const key = `${kindOfState[index]} ${drive.paths[index]}`;
        const block = palette.block(state);
        if (!errors.has(key)) errors.set(key, errorOf(drive, sweep.paths[drive.paths[index]], game, cells, block));
        return errors.get(key) < TOLERANCE ? [] : `${block.name} ${state}: ${errors.get(key)}`;
      });
      expect(wrong).toEqual([]);
    },
  );

  test('in heaps of blocks and among pistons, the boat goes where the game takes it', () => {
    const errors = sweep.scenes.map((scene) => [scene.name, errorOf(scene, scene.path, game, cellsOf(scene, game))]);
    expect(errors.filter(([, error]) => !(error < TOLERANCE)).map(String)).toEqual([]);
    expect(errors.length).toBeGreaterThan(500);
  });
});
