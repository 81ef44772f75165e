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

test('--watch follows what a scenario imports, in TypeScript and in JavaScript', async () => {
  const cwd = scratchFolder({
    'scenarios/a.scenario.ts':
      "import { length } from '../lib/length.js'; export default { ride: { forward: length } };",
    'lib/length.ts': "import { seconds } from './seconds.mjs'; export const length = seconds + 's';",
    'lib/seconds.mjs': 'export const seconds = 1;',
  });
  const watching = wakeline(['run', '--watch', '--plugin', 'none', '--tps', '20', '--output', 'out'], { cwd });
  onTestFinished(() => void watching.kill('SIGINT'));
  let output = '';
  watching.stdout.on('data', (text) => {
    output += text;
  });
  const riddenAfter = async (rounds) => {
    await eventually(() => expect(output.split('Watching').length - 1).toBe(rounds));
    return (await readResults(join(cwd, 'out'))).rides[0].seconds;
  };
  expect(await riddenAfter(1)).toBe(1);
  file(cwd, 'lib/length.ts', "import { seconds } from './seconds.mjs'; export const length = 2 * seconds + 's';");
  expect(await riddenAfter(2)).toBe(2);
  file(cwd, 'lib/seconds.mjs', 'export const seconds = 2;');
  expect(await riddenAfter(3)).toBe(4);
  watching.kill('SIGINT');
  if (process.platform !== 'win32') expect((await watching).exitCode).toBe(0);
});
