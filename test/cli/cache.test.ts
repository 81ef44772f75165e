import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, wakeline } from '../helpers.js';

const server = process.env.WAKELINE_MODERN_SERVER;

test('the embedded server has nothing to cache', async () => {
  const { exitCode, stderr } = await wakeline(['cache'], { cwd: scratchFolder() });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('needs a server on this machine')]);
});

test.skipIf(!server)(
  `after wakeline cache, the game's classes come from the archive${server ? '' : ' (skipped: WAKELINE_MODERN_SERVER names no jar)'}`,
  async () => {
    const cwd = scratchFolder({
      'wakeline.yaml': 'plugins: { told: { mode: catch-up, env: [JAVA_TOOL_OPTIONS] } }',
      'scenarios/short.yaml': 'ride: [{ forward: 1s }]\nlag: [{ tps: 20 }]',
    });
    const env = { WAKELINE_SERVER: server, EULA: 'true', WAKELINE_CACHE: join(cwd, 'cache') };
    const cached = await wakeline(['cache'], { cwd, env });
    expect(cached.exitCode, cached.stderr).toBe(0);

    const loads = join(cwd, 'loads.txt');
    const JAVA_TOOL_OPTIONS = `'-Xlog:class+load:file=${loads}::filecount=0'`;
    const ridden = await wakeline(['run', '--plugin', 'told', '--no-keep'], {
      cwd,
      env: { ...env, JAVA_TOOL_OPTIONS },
    });
    expect(ridden.exitCode, ridden.stderr).toBe(0);
    expect(readFileSync(loads, 'utf8').match(/ net\.minecraft\.\S+ source: shared/g)?.length).toBeGreaterThan(1000);
  },
);
