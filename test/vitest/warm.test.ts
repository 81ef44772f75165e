// The tests of one file share a real server.
import { afterAll } from 'vitest';
import { expect, type Ride, test } from '../../harness/vitest/index.js';
import { logsIn, scratchFolder } from '../helpers.js';
import { onEachEra } from '../signals/real.js';

onEachEra(({ server }) => {
  const cwd = scratchFolder({}, afterAll);
  const scenario = { name: 'short', ride: [{ forward: '2s' }], lag: [{ tps: 10 }] };
  const options = { cwd, server, plugins: ['none'], keep: false };
  const startsOf = ({ folder }) => logsIn(folder).match(/\[WakelineAgent] Listening/g)?.length ?? 0;
  let first: Ride;

  test('the first test starts it', async ({ ride }) => {
    first = await ride(scenario, options);
    expect([first.status, startsOf(first)]).toEqual(['passed', 1]);
  });

  test('the next one starts none, and gets the same figures', async ({ ride }) => {
    const second = await ride(scenario, options);
    expect([second.metrics, startsOf(second)]).toEqual([first.metrics, 0]);
  });
});
