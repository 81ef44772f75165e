// EvenKeel's core is tested in Java, against a fake platform, by JUnit under Maven.
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { packageRoot } from '../../harness/support/paths.js';

// Most of the time goes into starting Java, so its optimising compiler is left off.
const env = { MAVEN_OPTS: `-XX:TieredStopAtLevel=1 ${process.env.MAVEN_OPTS ?? ''}` };

test("EvenKeel's core passes its JUnit tests", async ({ skip }) => {
  const args = ['--batch-mode', '--no-transfer-progress', '--projects', 'evenkeel/core', '-DforkCount=0', 'test'];
  const maven = await execa('mvn', args, { cwd: join(packageRoot, 'plugin'), env, all: true, reject: false });
  if (maven.code === 'ENOENT') console.warn('The Java tests are skipped, because Maven (mvn) is not installed.');
  skip(maven.code === 'ENOENT', 'Maven is not installed');
  expect(maven.all).toMatch(/Tests run: [1-9]\d*, Failures: 0, Errors: 0, Skipped: 0\s[\s\S]*BUILD SUCCESS/);
});
