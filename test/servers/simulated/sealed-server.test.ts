// The sealed server, its libraries and `prepare`, on real servers. Every address is a mock on loopback.
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { globSync } from 'tinyglobby';
import { afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { hunt, run } from '../../../harness/index.js';
import { cacheFolder } from '../../../harness/support/paths.js';
import { file, logsIn, scratchFolder } from '../../helpers.js';
import { buildFor, onEveryRealServer } from '../../signals/real.js';
import { hasMaven } from './libraries.js';

const SECRET = 'made-up-licence-7f3a';
/** libraries.ts has had Maven fill it. */
const REPOSITORY = join(homedir(), '.m2', 'repository');

async function startMock() {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    const path = request.url.startsWith('/maven/') && join(REPOSITORY, request.url.slice('/maven/'.length));
    if (path && !existsSync(path)) response.writeHead(404).end();
    else response.end(path ? readFileSync(path) : 'ok');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const place = `127.0.0.1:${server.address().port}`;
  return { requests, place, url: `http://${place}` };
}

function everythingIn(folder) {
  const files = globSync('**', { cwd: folder, absolute: true, dot: true }).map((path) => readFileSync(path));
  return files.map((bytes) => (bytes[0] === 0x1f ? gunzipSync(bytes) : bytes)).join('\n');
}

afterEach(() => vi.unstubAllEnvs());

onEveryRealServer(({ server, clock, modern }) => {
  let jar = '';
  beforeAll(async () => {
    ({ jar } = await buildFor(server, 'Caller.jar', join(import.meta.dirname, 'caller')));
  });

  const scenario = (more = {}) => ({
    name: 'ride',
    course: { viewDistance: 2 },
    ride: { coast: '1s' },
    lag: [{ tps: 20 }],
    ...more,
  });
  /** The plugin's config is in a folder, which `files` takes whole. */
  function project(config, setup = {}) {
    const plugins = { dev: { jar, files: { Caller: 'data' }, ...setup } };
    const cwd = scratchFolder({
      'wakeline.json': JSON.stringify({ plugins }),
      'data/config.yml': JSON.stringify(config),
    });
    return { cwd, server, clock, plugins: ['dev'], workers: 1 };
  }

  test("a webhook gets nothing in a run or a hunt, and the caller's variables stay out", async () => {
    vi.stubEnv('LICENCE_KEY', SECRET);
    const mock = await startMock();
    const options = {
      ...project({ webhook: mock.url }),
      scenarios: [scenario({ expect: { sees: { connection: mock.place } } })],
    };
    const { results, folder } = await run(options);
    expect(results.rides).toMatchObject([{ status: 'passed', clock, escapes: [], refusedConnections: [mock.place] }]);
    const hunted = await hunt({ ...options, rides: 2 });
    expect(hunted).toMatchObject({ found: [], refusedConnections: [mock.place] });
    expect(mock.requests).toEqual([]);
    expect(everythingIn(folder)).toContain('Variables: ');
    expect(everythingIn(options.cwd)).not.toContain(SECRET);
  });

  test('reach and env let the named ones through', async () => {
    vi.stubEnv('LICENCE_KEY', SECRET);
    const mock = await startMock();
    const options = project({ webhook: `${mock.url}/hook` }, { reach: mock.place, env: 'LICENCE_KEY' });
    const { results } = await run({ ...options, scenarios: [scenario({ expect: { never: { connection: ':' } } })] });
    expect(results.rides).toMatchObject([{ status: 'passed', clock, repeatable: false, escapes: [] }]);
    expect(mock.requests).toEqual([`/hook?${SECRET}`]);
  });

  test("the set-up's prepare and the scenario's are done once, and rides start from their files and world", async () => {
    const mock = await startMock();
    const prepare = {
      reach: mock.place,
      ride: { command: { run: 'note first', as: 'rider', reply: 'Operator, op: true' } },
    };
    const options = project({ download: `${mock.url}/library` }, { prepare });
    const prepared = scenario({
      course: { viewDistance: 2, blocks: { block: 'stone', from: [5, 0, 5], to: [6, 0, 5] } },
      prepare: { ride: [{ command: 'note second' }, { command: 'setblock 5 {surface} 5 gold_block' }] },
      ride: [{ command: 'note ridden' }, { coast: '1s' }],
      expect: {
        sees: [
          { chat: 'Noted: [first second]' },
          { block: 'gold_block', at: [5, 0, 5] },
          { block: 'stone', at: [6, 0, 5] },
        ],
        atMost: { boatsLeft: 1 },
      },
    });
    const first = await run({ ...options, scenarios: [prepared], repeatEach: 2 });
    expect(first.results.rides).toMatchObject(
      Array(2).fill({ status: 'passed', reason: undefined, repeatable: clock === 'simulated' }),
    );
    expect(mock.requests).toEqual(['/library']);
    if (clock === 'wall') return;

    const again = await run({ ...options, scenarios: [prepared] });
    expect([again.exitStatus, logsIn(again.folder).includes('Operator'), mock.requests.length]).toEqual([0, false, 1]);
    file(options.cwd, 'data/other.txt', 'A file that the set-up names has changed.');
    const broken = await run({
      ...options,
      scenarios: [scenario({ prepare: { ride: { command: 'no such command' } } })],
    });
    expect(mock.requests).toHaveLength(2);
    expect(broken.results.rides[0]).toMatchObject({
      status: 'failed',
      reason: expect.stringMatching(/^The prepare of ride did not succeed.*no such command/),
    });
  });

  if (!modern || clock === 'wall') return;

  test.skipIf(!hasMaven)(
    `libraries and a PluginLoader are resolved once, from the mirror${hasMaven ? '' : ' (skipped: mvn is not installed)'}`,
    async () => {
      const mock = await startMock();
      vi.stubEnv('WAKELINE_MAVEN_MIRROR', `${mock.url}/maven`);
      rmSync(join(cacheFolder(), 'libraries', 'com', 'squareup'), { recursive: true, force: true });
      const entries = unzipSync(readFileSync(jar));
      entries['plugin.yml'] = strToU8(
        `${Buffer.from(entries['plugin.yml'])}libraries: [com.squareup.okio:okio:1.17.2]\n`,
      );
      const loader = await buildFor(server, 'Loader.jar', join(import.meta.dirname, 'loader'));
      const options = project({}, { jar: file(scratchFolder(), 'Caller.jar', zipSync(entries)), with: loader.jar });
      const scenarios = [scenario({ expect: { sees: { chat: 'Has its library: true' }, never: { connection: ':' } } })];
      for (const count of [2, 0]) {
        const { results, folder } = await run({ ...options, scenarios, repeatEach: 2 });
        expect(results.rides).toMatchObject(Array(2).fill({ status: 'passed', repeatable: true }));
        expect(logsIn(folder)).not.toContain('fresh JVM');
        expect(new Set(mock.requests.splice(0).filter((path) => path.endsWith('.jar'))).size).toBe(count);
      }
    },
  );
});
