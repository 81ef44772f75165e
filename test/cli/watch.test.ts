import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readResults } from '../../harness/index.js';
import { eventually, file, scratchFolder, wakeline } from '../helpers.js';

test('--watch rides again after a change, goes on after a mistake, and ends on Ctrl-C', async () => {
  const cwd = scratchFolder({ 'scenarios/a.yaml': 'ride: { forward: 1s }' });
  const watching = wakeline(['run', '--watch', '--plugin', 'none', '--tps', '20', '--output', 'out'], {
    cwd,
    all: true,
  });
  onTestFinished(() => void watching.kill('SIGKILL'));
  let output = '';
  watching.all.on('data', (text) => {
    output += text;
  });
  const rounds = (count) => eventually(() => expect(output.split('Watching').length - 1).toBe(count));
  const ridden = async () =>
    (await readResults(join(cwd, 'out'))).rides.map(({ scenario, seconds }) => [scenario, seconds]);

  await rounds(1);
  file(cwd, 'scenarios/b.yaml', 'ride: { froward: 2s }');
  await rounds(2);
  expect(output).toContain('Did you mean forward?');
  file(cwd, 'scenarios/b.yaml', 'ride: { forward: 2s }');
  await rounds(3);
  expect(await ridden()).toEqual([
    ['a', 1],
    ['b', 2],
  ]);
  watching.kill('SIGINT');
  if (process.platform !== 'win32') expect((await watching).exitCode).toBe(0);
});

test('--debug is refused where there is no Java server to debug', async () => {
  const cwd = scratchFolder({ 'scenarios/a.yaml': 'ride: { forward: 1s }' });
  expect(await wakeline(['run', '--debug'], { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('needs a real server'),
  });
});
