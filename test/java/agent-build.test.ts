import { execa } from 'execa';
import { afterEach, expect, test, vi } from 'vitest';
import { buildAgent } from '../../harness/java/build.js';
import { findJdk } from '../../harness/java/jdk.js';
import { scratchFolder, slow } from '../helpers.js';

afterEach(() => vi.unstubAllEnvs());

const jdkOf = (release) => findJdk(undefined, { least: release, most: release, by: 'the test' }).catch(() => undefined);

for (const [runs, compiles] of [
  [21, 25],
  [25, 21],
  [8, 25],
]) {
  const [runtime, compiler] = [await jdkOf(runs), await jdkOf(compiles)];
  const skipped = runtime && compiler ? '' : ' (skipped: one of them is not installed)';
  test.skipIf(skipped)(
    `a runtime of Java ${runs} takes the agent that javac ${compiles} built${skipped}`,
    slow,
    async () => {
      vi.stubEnv('WAKELINE_CACHE', scratchFolder());
      const agent = await buildAgent({ ...runtime, javac: compiler.javac });
      const { exitCode, stderr } = await execa(runtime.java, [`-javaagent:${agent}`, '-version'], { reject: false });
      expect(stderr).not.toMatch(/Exception|Error/);
      expect(exitCode).toBe(0);
    },
  );
}
