// Checkstyle on all the Java, and javac's own warnings on all that compiles with no library.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execaSync } from 'execa';

const sourcesOf = (...folders) =>
  folders.flatMap((path) => {
    const folder = join('plugin', path);
    return readdirSync(folder, { recursive: true }).flatMap((file) =>
      file.endsWith('.java') ? join(folder, file) : [],
    );
  });

function check(program, args) {
  const { failed, code, all } = execaSync(program, args, { reject: false, all: true });
  if (!failed) return;
  console.error(code === 'ENOENT' ? `${program} is not installed. Debian and Homebrew both have it.` : all);
  process.exitCode = 1;
}

const classes = mkdtempSync(join(tmpdir(), 'wakeline-lint-'));
check('checkstyle', ['-c', join('plugin', 'checkstyle.xml'), ...sourcesOf('.')]);
const plain = sourcesOf('evenkeel/core/src/main', 'evenkeel/bridge/src/main', 'remap/src/main', 'runtime/src/main');
check('javac', ['-Xlint:all,-options', '-Werror', '-encoding', 'UTF-8', '-d', classes, ...plain]);
rmSync(classes, { recursive: true });
