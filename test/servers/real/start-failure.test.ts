// The lines are as Paper's plugin loader writes them.
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ServerLog } from '../../../harness/servers/real/log.js';
import { startFailure } from '../../../harness/servers/real/start-failure.js';
import { PluginFailed } from '../../../harness/support/errors.js';
import { scratchFolder } from '../../helpers.js';

const NO_DEPENDENCY = "[ModernPluginLoadingStrategy] Could not load 'plugins/Mine.jar' in 'plugins'";
const NO_LOAD = "[ModernPluginLoadingStrategy] Could not load plugin 'Mine.jar' in folder 'plugins'";
const lacking = (names) =>
  `org.bukkit.plugin.UnknownDependencyException: Unknown/missing dependency plugins: [${names}]. Please download and install these plugins to run 'Mine'.`;

function logOf(heading, ...exception) {
  const log = new ServerLog(join(scratchFolder(), 'server.log'));
  onTestFinished(() => log.close());
  for (const line of [`[12:00:00 ERROR]: ${heading}`, ...exception, '\tat a.B.c(B.java:1)', '[12:00:00 INFO]: Done'])
    log.add(line);
  return log;
}

function failureAfter(...lines) {
  const log = logOf(...lines);
  const missing = { name: 'Mine', file: 'Mine.jar' };
  return startFailure({ missing, name: 'dev', isTested: true, faults: [], refused: [], java: '21.0.4', log });
}

test.each([
  ['a dependency', [NO_DEPENDENCY, lacking('Bank')], "it depends on Bank. Name that plugin's jar"],
  ['two', [NO_DEPENDENCY, lacking('Bank, Map-Tools')], "it depends on Bank, Map-Tools. Name those plugins' jars"],
  ['one that failed to load itself', [NO_LOAD, lacking('Bank')], 'it depends on Bank. '],
  [
    'a newer Java',
    [NO_LOAD, 'org.bukkit.plugin.InvalidPluginException: java.lang.UnsupportedClassVersionError: a/B'],
    'it was built for a newer Java than 21.0.4',
  ],
  [
    'a newer server',
    [NO_LOAD, 'org.bukkit.plugin.InvalidPluginException: Unsupported API version 26.3'],
    'Unsupported API version 26.3. Choose a newer server',
  ],
  [
    'a library',
    [
      NO_LOAD,
      'java.lang.RuntimeException: Error resolving libraries',
      'Caused by: org.eclipse.aether.transfer.ArtifactNotFoundException: Could not find artifact a.b:c:jar:1.0 in central',
    ],
    'its library a.b:c:jar:1.0 could not be downloaded',
  ],
])('a plugin that lacks %s is a mistake in the set-up', (_, lines, cure) => {
  const failure = failureAfter(...lines);
  expect(failure.message.split('\n')[0]).toContain(cure);
  expect(failure).not.toBeInstanceOf(PluginFailed);
});

test("a plugin that can't be loaded has failed, for Paper's reason", () => {
  const failure = failureAfter(NO_LOAD, "org.bukkit.plugin.InvalidPluginException: Cannot find main class `a.B'");
  expect(failure.message.split('\n')[0]).toContain("Cannot find main class `a.B'");
  expect(failure).toBeInstanceOf(PluginFailed);
});

test('two plugins that fail are each named with their own error', () => {
  const { message } = startFailure({
    ...{ missing: { name: 'Mine', file: 'Mine.jar' }, name: 'dev', isTested: false, refused: [], java: '21.0.4' },
    faults: [{ type: 'exception', message: 'java.lang.IllegalStateException: no bank' }],
    log: logOf(NO_LOAD, 'java.io.IOException: no vault'),
  });
  expect(message).toContain(
    'Mine failed to start: java.io.IOException: no vault. dev failed too: java.lang.IllegalStateException: no bank.',
  );
});

test("refused connections are offered as a possible cause, since they may be another plugin's", () => {
  const { message } = startFailure({
    ...{ missing: { name: 'Mine', file: 'Mine.jar' }, name: 'dev', isTested: true, faults: [], java: '21.0.4' },
    refused: ['updates.invalid:443'],
    log: logOf(NO_LOAD, 'java.lang.ClassNotFoundException: a.B'),
  });
  expect(message).toMatch(
    /ClassNotFoundException: a.B.\nMeanwhile .*\nIf this one needs any of them.*\n.*updates.invalid/,
  );
});
