import { spawn } from 'node:child_process';
import { describe, expect, onTestFinished, test } from 'vitest';
import { confine, coresOf, shareOutCores } from '../../harness/support/cores.js';

const cores = await coresOf(process.pid);

function sleeper() {
  const child = spawn('sleep', ['60']);
  onTestFinished(() => child.kill());
  return child.pid;
}

describe.skipIf(cores.length < 2)(`cores${cores.length < 2 ? ' (skipped: it takes Linux and two cores)' : ''}`, () => {
  test('as many processes as cores get one each, and can be given all again', async () => {
    const pids = cores.map(sleeper);
    await shareOutCores(pids);
    expect(await Promise.all(pids.map(coresOf))).toEqual(cores.map((core) => [core]));
    await confine(pids[0], cores);
    expect(await coresOf(pids[0])).toEqual(cores);
  });

  test('fewer processes keep all cores', async () => {
    const pids = cores.slice(1).map(sleeper);
    await shareOutCores(pids);
    expect(await coresOf(pids[0])).toEqual(cores);
  });
});
