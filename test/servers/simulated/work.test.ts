// The faults in plugins' own work, and the count of what their code reaches, on each range of Java.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { CoverageSum } from '../../../harness/hunt/coverage.js';
import { javas, startJvm } from './jvm.js';
import { hasMaven, librariesNamed, pluginsFor, withLibraries } from './libraries.js';

const source = readFileSync(join(import.meta.dirname, 'plugin/java/plugin/Working.java'), 'utf8').split('\n');
const lineOf = (text) => source.findIndex((line) => line.includes(text)) + 1;
const workOf = (jvm) => jvm.told.filter(({ type }) => type === 'work');
const SEEDS = Array.from({ length: 24 }, (_, index) => index + 1);

describe.for(javas)('%s', ([, release, jdk]) => {
  const onJava = test.skipIf(!jdk);
  let jvm: Awaited<ReturnType<typeof startJvm>>;
  beforeAll(async () => {
    if (!jdk) return;
    const plugins = hasMaven ? [...pluginsFor(release), ...librariesNamed(/^(Hikari|slf4j|h2|sqlite-jdbc-3\.47)/)] : [];
    const cleanUps = [];
    jvm = await startJvm({ jdk, plugins, whenDone: (each) => cleanUps.push(each) });
    return () => jvm[Symbol.asyncDispose]().then(() => cleanUps[0]());
  }, 120_000);

  onJava('each file operation is told once, and a fault delays the first at or after its time', async () => {
    const storage = [
      [0, 300, 0],
      [100, 50, 0],
      [5000, 900, 0],
    ];
    expect(await jvm.ride('plugin.Working.files', 1, { storage })).toBe('[written@300, done@350]');
    const [a, b] = ['a "b".txt', 'other.txt'];
    const deeds = [
      `write ${a}`,
      `read ${a}`,
      `read ${a}`,
      `write ${b}`,
      `move ${b}`,
      `write ${a}`,
      `read ${a}`,
      `read ${a}`,
      `delete ${a}`,
    ];
    expect(workOf(jvm).map(({ what }) => what)).toEqual(deeds);
    expect(workOf(jvm).slice(0, 3)).toMatchObject([
      { kind: 'storage', t: 0, heldMs: 300, thread: 'main', site: `Working.java:${lineOf('new FileWriter')}` },
      { t: 300, heldMs: 50 },
      { t: 350 },
    ]);
    expect(await jvm.ride('plugin.Working.files', 1, {})).toBe('[written@0, done@0]');
    await jvm.ride('plugin.Working.files', 1, { storage: [[0, 70, 4]] });
    expect(workOf(jvm).filter(({ heldMs }) => heldMs)).toMatchObject([{ what: `move ${b}`, t: 0, heldMs: 70 }]);
    await jvm.ride('plugin.Machine.watchesFiles', 1, {});
    expect(workOf(jvm).filter(({ what }) => what.startsWith('read '))).toEqual([]);

    expect(
      await jvm.ride('plugin.Working.everyKindOfTask', 1, {
        tasks: [
          [0, 10, 0],
          [0, 20, 0],
          [0, 500, 0],
        ],
      }),
    ).toBe('[thread@10, timer@630]');
    expect(workOf(jvm).map(({ thread, what, heldMs }) => [thread, what, heldMs])).toEqual([
      ['Saver', 'Working.everyKindOfTask', 10],
      ['ForkJoinPool-worker', 'Working.everyKindOfTask', 20],
      ['Timer', 'Working$1.run', 500],
    ]);
  });

  onJava("a call into a plugin under somebody else's monitor is not delayed", async () => {
    expect(await jvm.ride('plugin.Working.calledUnderMonitor', 1, { tasks: [0, 400, 0] })).toBe('[called@0, task@400]');
  });

  onJava('an order of threads finds races, repeats, and wrongs neither a lock nor a pool of one thread', async () => {
    const resultsOf = async (method, more = {}) => {
      const results = [];
      for (const order of SEEDS) results.push(await jvm.ride(`plugin.Working.${method}`, 1, { order, ...more }));
      return results;
    };
    for (const method of ['volatileRace', 'mapRace']) {
      expect(await jvm.ride(`plugin.Working.${method}`, 1, {})).toBe('2');
      const results = await resultsOf(method);
      expect(new Set(results), method).toEqual(new Set(['1', '2']));
      if (method === 'mapRace') expect(await resultsOf(method)).toEqual(results);
    }
    expect(new Set(await resultsOf('guarded'))).toEqual(new Set(['4']));
    expect(new Set(await resultsOf('queue', { tasks: [[0, 700, 0]] }))).toEqual(new Set(['[a@700, b@700, c@700]']));
  });

  onJava('a deadlock is told with both its places, and the JVM goes on', async () => {
    const messages = new Set();
    for (const order of [0, ...SEEDS]) {
      await jvm.ride('plugin.Working.deadlock', 1, { order });
      messages.add(jvm.told.find(({ type }) => type === 'blocked')?.message);
    }
    expect([...messages]).toEqual([
      undefined,
      expect.stringMatching(
        /^Deadlock: the thread "Other" at plugin.Working.add.* and the thread "main" at plugin.Working.deadlock/,
      ),
    ]);
  });

  onJava('lines and the outcomes of decisions are counted, in classes that were loaded and in others', async () => {
    expect(await jvm.ride('plugin.Working.decisions', 1, {})).toBe('1010');
    const sum = new CoverageSum();
    sum.add(jvm.told.at(-1).coverage);
    const at = (text) =>
      sum
        .files()
        .get('plugin/Working.java')
        .find(({ line }) => line === lineOf(text));
    const texts = ['i < 2', 'i > 5', 'switch (i)', 'sum += 100;', 'NOTES == null'];
    expect(texts.map(at).map(({ rides, decisions }) => [rides, ...decisions])).toEqual([
      [1, [1, 1]],
      [1, [0, 1]],
      [1, [1, 1, 0]],
      [0],
      [1, [0, 1]],
    ]);
    expect(
      sum
        .files()
        .get('plugin/Locks.java')
        .filter(({ rides }) => rides > 0),
    ).toEqual([]);
    expect(sum.reach().neverRan.task).toEqual(
      expect.arrayContaining([
        `Working$1.run (Working.java:${lineOf('note("timer")')})`,
        `Working.queue (Working.java:${lineOf('one.execute')})`,
      ]),
    );
  });

  test.skipIf(!jdk || !hasMaven)(
    `a database call is the plugin's, not its pool's or its driver's, ${withLibraries}`,
    async () => {
      for (const method of ['sqlitePool', 'h2Pool']) {
        await jvm.ride(`plugin.Databases.${method}`, 1, { storage: [[0, 200, 0]] });
        const calls = workOf(jvm).filter(({ kind }) => kind === 'storage');
        expect(new Set(calls.map(({ site }) => site.replace(/:\d+/, '')))).toEqual(new Set(['Databases.java']));
        expect(calls.filter(({ heldMs }) => heldMs)).toMatchObject([
          { heldMs: 200, what: expect.stringContaining('a database') },
        ]);
      }
    },
  );
});
