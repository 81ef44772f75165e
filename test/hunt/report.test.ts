import { expect, test } from 'vitest';
import { writeHunt } from '../../harness/store/hunt.js';
import { scratchFolder, wakeline } from '../helpers.js';
import { huntOf, ride, run, store } from '../report/made-up.js';

test.each([
  ['was interrupted', huntOf('unsure'), 3],
  ['was killed between two searches', { ...huntOf('nothing found'), unfinished: 1 }, 3],
  ['found nothing', huntOf('nothing found'), 0],
])('report gives a hunt that %s its own exit status, though every kept ride passed', async (_, hunt, exitCode) => {
  const folder = await store(scratchFolder(), run([ride({ tps: 20 })]));
  await writeHunt(folder, hunt);
  expect(await wakeline(['report', folder])).toMatchObject({ exitCode });
});
