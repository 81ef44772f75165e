import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, onTestFinished } from 'vitest';
import { loadScenarios } from '../../harness/scenario/load.js';
import { UsageError } from '../../harness/support/errors.js';

export const RIDE = 'ride: { forward: 5s }\n';
export const PLUGIN_JAR = zipSync({ 'plugin.yml': strToU8('name: MyBoats\nmain: a.B\nversion: 1\n') });

/** Its name has a space and an accent, so that every test meets them. */
export function folderWith(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'wakeline régate ')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

export async function loadOne(text, others = {}) {
  const cwd = folderWith({ 'a.yaml': text, ...others });
  const [{ file: _, ...scenario }] = await loadScenarios(['a.yaml'], { cwd, pluginNames: ['release', 'MyBoats-1.4'] });
  return scenario;
}

/** The message of the UsageError, with forward slashes on every system. */
export async function refusal(promise) {
  const error = await promise.then(
    () => expect.unreachable('It was accepted.'),
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(UsageError);
  return process.platform === 'win32' ? error.message.replaceAll('\\', '/') : error.message;
}
