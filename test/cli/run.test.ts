import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readResults } from '../../harness/index.js';
import { eventually, scratchFolder, wakeline } from '../helpers.js';
import { isAlive } from '../servers/real/helpers.js';

const SHORT = 'ride: { forward: 3s }\nlag: { tps: 10 }\n';
const onPosix = process.platform === 'win32' ? ' (skipped: Windows has no such signals)' : '';

async function runIn(scenario, args = [], options = {}) {
  const cwd = scratchFolder({ 'a.yaml': scenario });
  return { cwd, ...(await wakeline(['run', 'a.yaml', '--output', 'out', ...args], { cwd, ...options })) };
}

test('a run names its server first, writes all its files and exits 0', async () => {
  const { cwd, stdout, exitCode } = await runIn(SHORT, ['--plugin', 'none']);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/^Server: embedded/);
  expect(stdout).toContain('measured');
  expect(readdirSync(join(cwd, 'out'))).toEqual(
    expect.arrayContaining(['results.json', 'index.html', 'summary.md', 'junit.xml', 'recordings', 'logs']),
  );
});

test('an expectation that fails exits 1', async () => {
  const { stdout, exitCode } = await runIn(`${SHORT}expect: { atMost: { maxDivergence: 0.1 } }`, ['--plugin', 'none']);
  expect(exitCode).toBe(1);
  expect(stdout).toContain('should be at most 0.1');
});

test('a goto that never arrives fails its ride, and the others go on', async () => {
  const walledOff = `course: { blocks: { block: stone, from: [-9, 3], to: [9, 30] } }\nride: { goto: [0, 20] }\nlag: [{ tps: 20 }, { tps: 15 }]`;
  const { cwd, exitCode } = await runIn(walledOff, ['--plugin', 'none']);
  expect(exitCode).toBe(1);
  const { rides } = await readResults(join(cwd, 'out'));
  expect(rides.map(({ reason }) => reason)).toEqual(
    Array(2).fill(expect.stringContaining('goto [0, 20] never arrived')),
  );
});

test.each([
  [['--tps', '0'], '--tps: Expected a number from 0.5 to 20, but got 0'],
  [['--tps', 'fast'], 'Expected a number'],
  [['--latency', '1h'], '--latency'],
  [['--workers', '1.5'], 'a whole number'],
  [['--shard', '3/2'], 'from 1 to 2, but got 3'],
  [['--server', 'spigot'], 'paper@VERSION, docker@VERSION or the path of a .jar'],
  [['--ride', 'a/none/11tps'], 'The nearest is a/none/10tps'],
  [['--against', 'release'], "not among this run's plugins"],
  [['--baseline', 'nowhere'], 'has no results.json'],
  [['--repeat-each', '100000'], 'the limit is 100000'],
  [['--colour'], 'unknown option'],
])('%j exits 2 with its cause, and writes nothing', async (args, cause) => {
  const { cwd, stderr, exitCode } = await runIn(SHORT, args);
  expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: expect.stringContaining(cause) });
  expect(stderr).not.toMatch(/\n\s+at /);
  expect(existsSync(join(cwd, 'out'))).toBe(false);
});

test("what the embedded server can't do is refused by name", async () => {
  const { stderr, exitCode } = await runIn('start: { board: place }\nride: [reconnect, { command: say hi }]');
  expect(exitCode).toBe(2);
  expect(stderr).toContain('scenario a: boarding by place, the step reconnect, the command say');
});

test('with no JDK the message says what to install, and --plugin none needs none', async () => {
  const env = { PATH: scratchFolder(), JAVA_HOME: '' };
  const { stderr, exitCode } = await runIn(SHORT, [], { env });
  expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: expect.stringMatching(/Install a JDK.*--plugin none/) });
  expect((await runIn(SHORT, ['--plugin', 'none'], { env })).exitCode).toBe(0);
});

describe.skipIf(onPosix)(`a run that is cut short${onPosix}`, () => {
  const descendantsOf = async (pid) => {
    const table = (await execa('ps', ['-A', '-o', 'pid=,ppid='])).stdout
      .split('\n')
      .map((line) => line.trim().split(/\s+/).map(Number));
    const below = (parent) =>
      table.filter(([, ppid]) => ppid === parent).flatMap(([child]) => [child, ...below(child)]);
    return below(pid);
  };

  async function underWay(repeats) {
    const cwd = scratchFolder({ 'a.yaml': SHORT });
    const out = join(cwd, 'out');
    const args = [
      'run',
      'a.yaml',
      '--plugin',
      'classic',
      '--repeat-each',
      `${repeats}`,
      '--workers',
      '2',
      '--output',
      out,
    ];
    const running = wakeline(args, { cwd, forceKillAfterDelay: false });
    onTestFinished(() => running.kill('SIGKILL'));
    await eventually(() => expect(readdirSync(join(out, 'recordings')).length).toBeGreaterThan(4));
    return { out, running, helpers: await descendantsOf(running.pid) };
  }

  test.each(['SIGINT', 'SIGTERM', 'SIGKILL'])(
    'by %s keeps its finished rides, and leaves no process',
    async (signal) => {
      const { out, running, helpers } = await underWay(5000);
      expect(helpers.length).toBeGreaterThanOrEqual(3);
      running.kill(signal);
      const ended = await running;
      expect((signal === 'SIGKILL' ? await wakeline(['report', out]) : ended).exitCode).toBe(3);
      const { rides, unfinished } = await readResults(out);
      expect(new Set(rides.map(({ status }) => status))).toEqual(new Set(['passed']));
      expect(rides.length + unfinished.length).toBe(5000);
      expect(existsSync(join(out, 'index.html'))).toBe(true);
      await eventually(() => expect(helpers.filter(isAlive)).toEqual([]));
    },
  );

  test.each([
    ['a worker', 0, /^The worker died \(SIGKILL\)/],
    ["a worker's JVM", 1, /The Java process that runs EvenKeel ended with SIGKILL/],
  ])('by the death of %s loses one ride at most, and the others go on', async (_, helper, cause) => {
    const { out, running, helpers } = await underWay(60);
    process.kill(helpers[helper], 'SIGKILL');
    const { exitCode } = await running;
    const { rides } = await readResults(out);
    const lost = rides.filter(({ status }) => status !== 'passed');
    expect(rides).toHaveLength(60);
    // A JVM may die between two rides, and is then simply started again.
    expect(helper === 0 ? [1] : [0, 1]).toContain(lost.length);
    for (const ride of lost) expect(ride).toMatchObject({ status: 'error', reason: expect.stringMatching(cause) });
    expect(exitCode).toBe(lost.length > 0 ? 3 : 0);
  });
});
