// Hunts and faults in a plugin's own work, on a real server of each era, with plugins of the benchmark.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { scenarioOf, writePlugins } from '../../bench/hunt/plugins.js';
import { hunt, readRecording, run } from '../../harness/index.js';
import { scratchFolder } from '../helpers.js';
import { buildFor, onEachEra } from '../signals/real.js';

onEachEra(({ server }) => {
  const cwd = scratchFolder({}, afterAll);
  beforeAll(async () => {
    await writePlugins(cwd, (await buildFor(server, 'Bugs.jar', join(import.meta.dirname, '../../bench/hunt'))).jar);
  });
  const given = (bug, twin = '') => ({
    cwd,
    server,
    scenarios: [scenarioOf(bug)],
    plugins: [`${bug}${twin}.jar`],
    workers: 1,
  });

  test('a slow save that ends in a deadlock is found and put in words, alike with any number of workers', async () => {
    const { searches, found, folder, exitStatus } = await hunt(given('Deadlock'));
    expect(exitStatus).toBe(1);
    expect(searches[0].words.slice(0, 2)).toEqual([
      expect.stringMatching(/^It fails if the save at StoringPlugin.java:\d+ takes over [\d.]+ s\.$/),
      expect.stringMatching(
        /Deadlock: the thread .* at bugs.Deadlock.save.* and the thread "Server thread" at bugs.Deadlock.pay/,
      ),
    ]);
    expect((await hunt({ ...given('Deadlock'), workers: 2 })).searches).toEqual(searches);
    const { results } = await run({ ...given('Deadlock', 'Mended'), scenarios: [join(folder, found[0].file)] });
    expect(results.rides.map(({ status }) => status)).toEqual(['passed']);
  });

  test('a hunt that finds nothing says what it reached, and writes that as LCOV', async () => {
    const { searches, folder, coverage } = await hunt({ ...given('FirstPrize', 'Mended'), rides: 12, coverage: true });
    expect(searches[0].verdict).toBe('nothing found');
    expect(searches[0].reach.neverRan.handler).toContainEqual(expect.stringMatching(/^RidePlugin.onTyped /));
    const record = readFileSync(join(folder, coverage), 'utf8')
      .split('end_of_record')
      .find((each) => each.includes('FirstPrize.java'));
    const source = readFileSync(join(import.meta.dirname, '../../bench/hunt/java/bugs/FirstPrize.java'), 'utf8').split(
      '\n',
    );
    const lineOf = (text) => source.findIndex((line) => line.includes(text)) + 1;
    expect(record).toContain(`DA:${lineOf('return paid.add')},12\n`);
    expect(record).toContain(`DA:${lineOf('paid.contains')},0\n`);
  });

  test('storage on the main thread holds the tick', async () => {
    const scenario = { ride: { until: { chat: 'New record' } }, lag: { storage: { at: '0s', for: '1.5s' } } };
    const { results, folder } = await run({ ...given('LostRecord', 'Mended'), scenarios: [scenario] });
    const { entries } = await readRecording(join(folder, results.rides[0].recording));
    const work = entries.find(({ type }) => type === 'work');
    expect(work).toMatchObject({ thread: 'Server thread', what: 'read LostRecord/record.txt', heldMs: 1500 });
    expect(entries.find(({ type, t }) => type === 'held' && t > work.t).t - work.t).toBeCloseTo(1500, -1);
    expect(results.rides[0].status).toBe('passed');
  });
});
