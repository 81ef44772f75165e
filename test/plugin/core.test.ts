// EvenKeel's core is tested in Java, against a fake platform. Each of its cases is shown here as one of Vitest's.
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { buildJar } from '../../harness/servers/java/build.js';
import { findJdk } from '../../harness/servers/java/jdk.js';
import { packageRoot } from '../../harness/support/paths.js';

const jdk = await findJdk();
const folders = ['main', 'test'].map((kind) => join(packageRoot, 'plugin', 'core', 'src', kind));
const jar = await buildJar('EvenKeelTests.jar', folders, jdk);
const { stdout } = await execa(jdk.java, ['-cp', jar, 'dev.wakeline.evenkeel.CoreTest'], {
  lines: true,
  timeout: 120_000,
});
const cases = stdout.map((line) => line.split('\t'));

describe.each([...new Set(cases.map(([suite]) => suite))])('%s', (name) => {
  for (const [, title = '', ...failure] of cases.filter(([suite]) => suite === name)) {
    test(title, () => expect(failure.join('\n')).toBe(''));
  }
});
