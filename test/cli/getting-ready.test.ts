import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { whileGettingReady } from '../../harness/cli/getting-ready.js';
import { scratchFolder, wakeline } from '../helpers.js';
import { SERVER_ENTRIES, zip } from '../servers/real/helpers.js';

const FILES = {
  'scenarios/a.yaml': 'ride: { forward: 1s }\nlag: { tps: 10 }\nexpect: { atMost: { breaks: 0 } }',
  'plugin.jar': zip({ 'plugin.yml': 'name: A' }),
  'server.jar': zip(SERVER_ENTRIES),
};

test.each([
  ['run --server plugin.jar --accept-eula', 'is a plugin'],
  ['run --server server.jar', 'EULA'],
  ['hunt --server server.jar --accept-eula --java nowhere/java', 'not a working Java'],
])('%s is refused before any ride is announced', async (command, cause) => {
  const { exitCode, stdout, stderr } = await wakeline(command.split(' '), { cwd: scratchFolder(FILES) });
  expect({ exitCode, stdout, stderr }).toEqual({ exitCode: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test('a long build shows its latest line now and then, until the rides are announced', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const shown = [];
  const work = async ({ onProgress, onReady }) => {
    for (const line of ['Cloning', 'Applying\x07patches', '']) onProgress(line);
    vi.advanceTimersByTime(20_000);
    onReady();
    vi.advanceTimersByTime(20_000);
  };
  await whileGettingReady(work, () => shown.push('2 rides'), { write: (text) => shown.push(text) });
  expect(shown).toEqual(['Getting the server ready, 0:15: Applying patches\n', '2 rides']);
});

test('Java finds its files under LC_ALL=C, in folders whose names are not ASCII', async () => {
  const cwd = scratchFolder(FILES);
  const env = { LC_ALL: 'C', WAKELINE_CACHE: join(cwd, 'caché'), TMPDIR: cwd };
  const { exitCode, all } = await wakeline(['run', '--plugin', 'catch-up', '--workers', '1'], { cwd, env, all: true });
  expect(exitCode, all).toBe(0);
});
