import { strToU8, zipSync } from 'fflate';
import { expect } from 'vitest';
import { loadScenarios } from '../../harness/scenario/load.js';
import { UsageError } from '../../harness/support/errors.js';
import { scratchFolder } from '../helpers.js';

export const RIDE = 'ride: { forward: 5s }\n';
export const PLUGIN_JAR = zipSync({ 'plugin.yml': strToU8('name: MyBoats\nmain: a.B\nversion: 1\n') });

export async function loadOne(text, others = {}) {
  const cwd = scratchFolder({ 'a.yaml': text, ...others });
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
