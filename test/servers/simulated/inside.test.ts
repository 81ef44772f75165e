// What real plugins use stays inside the simulation, on each range of Java.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, onTestFinished, test } from 'vitest';
import { eventually, scratchFolder } from '../../helpers.js';
import { javas, runEach, startJvm } from './jvm.js';
import { hasMaven, librariesNamed, pluginsFor, withLibraries } from './libraries.js';

const hasMariaDb = !(await execa('mariadbd', ['--version'], { reject: false })).failed;
const options = ['-Duser.timezone=UTC'];

async function expectSeeded(jvm, method) {
  const [drawn, other, again] = [await jvm.ride(method), await jvm.ride(method, 2), await jvm.ride(method)];
  expect(drawn).toMatch(/^\[.+, .+\]$/);
  expect(again).toBe(drawn);
  expect(new Set([drawn, other].flatMap((each) => each.split(', '))).size).toBe(2 * drawn.split(', ').length);
}

async function startMariaDb() {
  const folder = scratchFolder();
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  const own = ['--no-defaults', `--datadir=${folder}`, `--socket=${join(folder, 's')}`, '--innodb-log-file-size=4M'];
  const open = ['--skip-grant-tables', '--bind-address=127.0.0.1', `--port=${port}`];
  const server = execa('mariadbd', [...own, ...open, ...(process.getuid() === 0 ? ['--user=root'] : [])], {
    reject: false,
  });
  onTestFinished(async () => {
    server.kill('SIGKILL');
    await server;
  });
  const client = ['--no-defaults', '--host=127.0.0.1', `--port=${port}`, '--execute=create database test'];
  await eventually(() => execa('mariadb', client));
  return port;
}

describe.for(javas)('%s', ([, release, jdk]) => {
  const onJava = test.skipIf(!jdk);

  onJava('a thread may wait inside synchronized, while others want in', async () => {
    await using jvm = await startJvm({ jdk });
    const expected = {
      blocks: '[t0@0, t1@100, t2@200]',
      methods: '[a@0, c@0, b@100, d@100]',
      loops: '[loop@0, other@100, loop@100, loop@200]',
      notified: '[woken@100]',
      collections: '[t0@100, t0@100, true@200]',
      synchronizedRun: '[ran@100]',
      deadlock: '[true@5000]',
    };
    for (const [method, notes] of Object.entries(expected)) {
      for (let ride = 0; ride < 3; ride++) expect(await jvm.ride(`plugin.Locks.${method}`), method).toBe(notes);
    }
    const untouched = await runEach('wall', { jdk }, ['plugin.Locks.serialVersion', 'plugin.Machine.ownSeed']);
    expect(await jvm.ride('plugin.Locks.serialVersion')).toBe(untouched.serialVersion.result);
    expect(await jvm.ride('plugin.Machine.ownSeed')).toBe(untouched.ownSeed.result);
  });

  onJava('SecureRandom, free memory and a WatchService are the same in every ride', async () => {
    await using jvm = await startJvm({ jdk });
    await expectSeeded(jvm, 'plugin.Machine.secureDraws');
    expect(await jvm.ride('plugin.Machine.memory')).toBe('[512, 512, 1024, 512, 1500]');
    expect(await jvm.ride('plugin.Machine.watchesFiles')).toBe(
      '[ENTRY_CREATE config.yml@1250, ENTRY_MODIFY config.yml@1250, ENTRY_MODIFY config.yml@2250, ENTRY_DELETE config.yml@3500, closed]',
    );
  });

  describe.skipIf(!hasMaven)(withLibraries, () => {
    const clock = '[2025-06-02 12:01:30, 2025-06-03, 12:01:30, 1748865690, 2001-02-01]';

    onJava.for(["the server's", 'a shaded'])(
      "%s SQLite has the ride's clock and chance, and waits for locks in it",
      async (whose) => {
        const sqlite = librariesNamed(/^sqlite-jdbc-3\.47/);
        const [own, libraries] = whose === 'a shaded' ? [sqlite, []] : [[], sqlite];
        const plugins = [...pluginsFor(release), ...librariesNamed(/^(Hikari|slf4j)/), ...own];
        await using jvm = await startJvm({ jdk, options, plugins, libraries });
        expect(await jvm.ride('plugin.Databases.sqliteClock')).toBe(clock);
        expect(await jvm.ride('plugin.Databases.sqliteIndex')).toBe('[1, 1748865600, 2025-06-02 12:00:00.000]');
        expect(await jvm.ride('plugin.Databases.sqliteLock')).toBe('true 200 [3]');
        expect(await jvm.ride('plugin.Databases.sqlitePool')).toBe('[2025-06-02 12:00:12, 4]');
        await expectSeeded(jvm, 'plugin.Databases.sqliteChance');
        expect(jvm.lines.join('\n')).not.toContain('Refused');
      },
    );

    if (release === 8) {
      onJava("Spigot 1.8's SQLite has them too, and escapes where it would give a false SQLITE_BUSY", async () => {
        const plugins = [...pluginsFor(release), ...librariesNamed(/^(Hikari|slf4j)/)];
        await using jvm = await startJvm({ jdk, options, plugins, libraries: librariesNamed(/^sqlite-jdbc-3\.7/) });
        expect(await jvm.ride('plugin.Databases.sqliteClock')).toBe(clock);
        await expectSeeded(jvm, 'plugin.Databases.sqliteChance');
        expect(await jvm.ride('plugin.Databases.sqliteLock')).toMatch(
          /^A plugin waited for a lock inside SQLite.*newer driver/,
        );
      });
    }

    onJava("H2 has the ride's clock and chance", async () => {
      await using jvm = await startJvm({
        jdk,
        options,
        plugins: [...pluginsFor(release), ...librariesNamed(/^(Hikari|slf4j|h2)/)],
      });
      expect(await jvm.ride('plugin.Databases.h2Pool')).toBe('[2025-06-02 12:00:12, 4]');
      await expectSeeded(jvm, 'plugin.Databases.h2Chance');
    });

    const mariaDb = `a database server in reach works while time stands still${hasMariaDb ? '' : ' (skipped: MariaDB is not installed)'}`;
    test.skipIf(!jdk || !hasMariaDb)(mariaDb, async () => {
      const port = await startMariaDb();
      const plugins = [...pluginsFor(release), ...librariesNamed(/^(Hikari|slf4j|mariadb)/)];
      await using jvm = await startJvm({
        jdk,
        options: [`-Dport=${port}`],
        plugins,
        env: { WAKELINE_REACH: `localhost:${port}` },
      });
      expect(await jvm.ride('plugin.Databases.mariaDbPool')).toBe('[0, 4] at 12000');
    });

    if (release >= 21) {
      onJava('virtual threads take turns as others do', async () => {
        await using jvm = await startJvm({ jdk, plugins: pluginsFor(release) });
        expect(await jvm.ride('plugin.Newer.virtualThreads')).toBe(
          '[true@100, true@200, true@300, Own, started] false',
        );
      });
    }
  });
});
