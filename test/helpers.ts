import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { globSync } from 'tinyglobby';
import { onTestFinished, vi } from 'vitest';
import { builtScript } from '../harness/support/paths.js';

export const realServer = process.env.WAKELINE_SERVER?.endsWith('.jar') ? process.env.WAKELINE_SERVER : undefined;

/** Each is `[title, server]`. The real one has no server, and its title says why, unless WAKELINE_SERVER names a jar. */
export const onSpigot = realServer ? 'on real Spigot' : 'on real Spigot (skipped: WAKELINE_SERVER names no jar)';
export const bothServers = [
  ['on the embedded server', 'embedded'],
  [onSpigot, realServer],
];

/** Tries `check` until it no longer throws. */
export const eventually = (check) => vi.waitFor(check, { timeout: 300_000, interval: 25 });

/** Rides on the wall clock take their time. */
export const slow = { timeout: 900_000 };

/** Its name has a space and an accent, so that every test meets them. `whenDone` is `afterAll` for a shared one. */
export function scratchFolder(files = {}, whenDone = onTestFinished) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'wakeline régate ')));
  whenDone(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) file(folder, name, contents);
  return folder;
}

/** All that the servers of a run have logged so far. */
export function logsIn(output) {
  const logs = globSync('logs/**/*.log', { cwd: output, absolute: true });
  return logs.map((path) => readFileSync(path, 'utf8')).join('\n');
}

export function file(folder, name, data) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, data);
  return path;
}

export function wakeline(args, options = {}) {
  const env = { WAKELINE_SERVER: 'embedded', EULA: '', NO_COLOR: '1', ...options.env };
  return execa(process.execPath, [builtScript('cli', 'main.js'), ...args], { reject: false, ...options, env });
}
