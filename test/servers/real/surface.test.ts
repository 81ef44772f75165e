import { expect, onTestFinished, test } from 'vitest';
import { readServer } from '../../../harness/input/server-word.js';
import { openRealServer } from '../../../harness/servers/real/launcher.js';
import { scratchFolder } from '../../helpers.js';
import { onEveryRealServer } from '../../signals/real.js';
import { lanePlan, serverPlan } from './helpers.js';

const IDS = { ice: 79, packed_ice: 174, stone: 1 };

onEveryRealServer(({ server: jar, clock }) => {
  test.skipIf(clock !== 'wall')('the surface is where a boat can start (the wall clock is enough)', async () => {
    const launcher = await openRealServer({ server: readServer(jar), acceptEula: process.env.EULA === 'true' });
    onTestFinished(() => launcher.close());
    const server = await launcher.start(serverPlan(scratchFolder(), {}, { viewDistance: 2 }));
    /** One lane builds the layers in the sea, and a second looks for the surface there. */
    const heightOver = async (...layers) => {
      const { plan } = lanePlan((x) => ({
        blocks: layers.map(([block, low, high]) => {
          return { block, id: IDS[block], data: 0, from: [x, low, 512], to: [x, high, 512] };
        }),
      }));
      const sea = await server.openLane(plan);
      return (await server.openLane({ ...plan, blocks: [] })).surface - sea.surface;
    };
    expect(await heightOver(['ice', 0, 0])).toBe(1);
    expect(await heightOver(['stone', 6, 6])).toBe(0);
    expect(await heightOver(['stone', -4, 2], ['packed_ice', 3, 3])).toBe(4);
    await expect(heightOver(['stone', -4, 2])).rejects.toThrow(/no water or ice.*start\.surface/);
  });
});
