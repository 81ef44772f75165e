// Checkpoints and kept servers, on a real server of each era.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { readRecording, run } from '../../../harness/index.js';
import { ScratchSpace } from '../../../harness/java/scratch-space.js';
import { stopKeptJvms } from '../../../harness/servers/simulated/kept.js';
import { firstDifference } from '../../../harness/setup/repeatable.js';
import { cacheFolder } from '../../../harness/support/paths.js';
import { logsIn, scratchFolder } from '../../helpers.js';
import { buildFor, onEachEra } from '../../signals/real.js';

onEachEra(({ server }) => {
  const cwd = scratchFolder({ 'wakeline.yaml': 'plugins: { hoarder: { jar: Hoarder.jar } }' }, afterAll);
  let classes = {};
  const build = (name) =>
    writeFileSync(join(cwd, 'Hoarder.jar'), zipSync({ ...classes, 'config.yml': Buffer.from(`name: ${name}`) }));
  beforeAll(async () => {
    // The servers that the user has kept are not the test's to stop.
    vi.stubEnv('WAKELINE_CACHE', join(cwd, 'cache'));
    classes = unzipSync(
      readFileSync((await buildFor(server, 'Hoarder.jar', join(import.meta.dirname, 'hoarder'))).jar),
    );
  });

  async function ride(says, options) {
    const lag = [{ tps: 10 }, { freezes: [{ at: '0s', for: '2s' }] }];
    const scenario = (name, start) => ({
      name,
      start,
      ride: [{ forward: '1s' }],
      lag,
      expect: [
        { sees: { chat: `Counted 1 1 1, says ${says}` } },
        { sees: [{ event: 'VisitEvent' }, { event: 'VehicleEnterEvent' }] },
      ],
    });
    const scenarios = [scenario('here', {}), scenario('there', { at: [300, 0] })];
    const { folder, results } = await run({ cwd, server, scenarios, plugins: ['hoarder'], workers: 1, ...options });
    expect(results.rides.filter(({ status, repeatable }) => status !== 'passed' || !repeatable)).toEqual([]);
    const recordings = await Promise.all(results.rides.map(({ recording }) => readRecording(join(folder, recording))));
    return { results, recordings, jvms: logsIn(folder).match(/\[WakelineAgent] Listening/g)?.length ?? 0 };
  }

  test('rides from checkpoints, and on a kept server with a rebuilt jar, are the same as on a fresh one', async () => {
    build('Ann');
    const all = await ride('Ann', { repeatEach: 3, keep: true });
    expect([all.jvms, all.results.slowStarts]).toEqual([1, undefined]);
    for (const index of [5, 6, 11]) {
      const alone = await ride('Ann', { ride: all.results.rides[index].id, keep: index !== 11 });
      expect(alone.jvms).toBe(index === 11 ? 1 : 0);
      expect(firstDifference(alone.recordings[0], all.recordings[index])).toBeUndefined();
    }

    build('Bob');
    const one = { ride: all.results.rides[0].id, keep: true };
    const both = await Promise.all(['a', 'b'].map((output) => ride('Bob', { ...one, output })));
    expect(both.map(({ jvms }) => jvms).sort()).toEqual([0, 1]);
    expect(firstDifference(both[0].recordings[0], both[1].recordings[0])).toBeUndefined();

    // Each dies, and leaves its record behind.
    for (const file of readdirSync(join(cacheFolder(), 'kept')).map((name) => join(cacheFolder(), 'kept', name))) {
      const record = readFileSync(file, 'utf8');
      await new ScratchSpace(JSON.parse(record).place).close();
      writeFileSync(file, record);
    }
    expect((await ride('Bob', one)).jvms).toBe(1);
    expect(await stopKeptJvms()).toBe(1);
  });
});
