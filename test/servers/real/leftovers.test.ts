import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { eventually, file, logsIn, realServer, scratchFolder, wakeline } from '../../helpers.js';
import { onRealSpigot } from './real.js';

/** A signal, and the line of the server's log at which it is sent. */
const ENDINGS = [
  [undefined, 'never'],
  ['SIGKILL', 'Loading libraries'],
  ['SIGINT', 'logged in'],
  ['SIGTERM', 'Listening on port'],
  ['SIGKILL', 'logged in'],
  ['SIGINT', 'Loading libraries'],
  ['SIGTERM', 'logged in'],
  ['SIGKILL', 'Listening on port'],
];
const runs = Array.from({ length: Number(process.env.WAKELINE_RUNS ?? 4) }, (_, run) => ENDINGS[run % ENDINGS.length]);

onRealSpigot('a run on a real server leaves no process, port or temporary folder', () => {
  test.skipIf(process.platform === 'win32').each(runs)('%#: with %s at "%s"', async (signal, line) => {
    const [folder, temporary] = [scratchFolder(), scratchFolder()];
    const output = join(folder, 'out');
    const scenario = file(folder, 'short.yaml', 'ride: [{ forward: 1s }]\nlag: [{ tps: 10 }]');
    const args = ['run', scenario, '--server', realServer, '--plugin', 'classic', '--output', output];
    const run = wakeline(args, { env: { TMPDIR: temporary, EULA: process.env.EULA }, forceKillAfterDelay: false });
    if (signal) {
      await eventually(() => expect(logsIn(output)).toContain(line));
      run.kill(signal);
    }
    const { stderr } = await run;
    if (!signal) expect(existsSync(join(output, 'results.json')), stderr).toBe(true);

    // The server and its reaper both name their folder on their command lines.
    const leftovers = async () => {
      const { stdout } = await execa('ps', ['-A', '-ww', '-o', 'args='], { lines: true });
      return [...readdirSync(temporary), ...stdout.filter((command) => command.includes(`${temporary.slice(-6)}/`))];
    };
    if (signal === 'SIGKILL') await eventually(async () => expect(await leftovers()).toEqual([]));
    else expect(await leftovers()).toEqual([]);
    for (const [, port] of logsIn(output).matchAll(/(?:server on 127\.0\.0\.1:|Listening on port )(\d+)/g)) {
      const listener = createServer().listen(Number(port), '127.0.0.1');
      await once(listener, 'listening');
      listener.close();
    }
  });
});
