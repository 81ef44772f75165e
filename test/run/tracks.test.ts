// Courses as real servers build them.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readRecording, run } from '../../harness/index.js';
import { entriesOf } from '../../harness/model/index.js';
import { scratchFolder } from '../helpers.js';
import { schemOf } from '../scenario/schem.js';
import { onEachEra } from '../signals/real.js';

/** By x, in the middle of a schematic of 3 rows: the top layer of the sea, and the first above it. */
const COLUMNS = [
  ['stone', 'water[level=0]'],
  ['stone', 'air'],
  ['stone', 'water[level=3]'],
  ['water[level=5]', 'air'],
  ['air', 'air'],
  ['air', 'water[level=0]'],
  ['air', 'sand'],
  ['stone', 'water[level=8]'],
  ['stone', 'lava[level=0]'],
];

onEachEra(({ server, clock }) => {
  test('water in a course stays as it was built, even with no bank, no source or nothing under it', async () => {
    const nameAt = (x, y, z) => (z === 1 || y === 0 ? COLUMNS[x][y] : 'air');
    const cells = COLUMNS.flatMap((column, x) => column.map((name, y) => ({ name, at: [x + 3, y - 1, 5] })));
    const scenario = {
      course: {
        viewDistance: 3,
        schematic: { file: 'pools.schem', at: [3, -1, 4] },
        blocks: { block: 'water', data: 2, from: [-6, -1, 3], to: [-3, -1, 8] },
      },
      lag: { tps: 20 },
      ride: [{ forward: '2s' }, { coast: '6s' }],
      expect: {
        sees: [...cells, { name: 'water', at: [-3, -1, 5] }].map(({ name, at }) => ({
          block: `/${name.split('[')[0]}/`,
          at,
        })),
      },
    };
    const cwd = scratchFolder({ 'pools.schem': schemOf([COLUMNS.length, 2, 3], nameAt) });
    const { folder, results } = await run({ cwd, server, clock, plugins: ['none'], workers: 1, scenarios: [scenario] });
    const [ride] = results.rides;
    const recording = await readRecording(join(folder, ride.recording));
    const states = entriesOf(recording, 'signal').filter(({ kind }) => kind === 'block');
    expect([ride.reason ?? ride.status, states.length]).toEqual(['passed', cells.length + 1]);
  });
});
