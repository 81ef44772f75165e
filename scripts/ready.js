// Makes a checkout runnable: installs the dependencies and builds dist/, each only when it is out of date.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

// `--installed` leaves alone what npm has just installed. But `npm pack` in a fresh clone installs nothing.
if (!(process.argv.includes('--installed') ? hasBuildTools() : isInstalled())) install();
const { build } = await import('./build.js');
await build(root);

function hasBuildTools() {
  return ['esbuild', 'typescript'].every((name) => existsSync(join(root, 'node_modules', name, 'package.json')));
}

function isInstalled() {
  const read = (...path) => JSON.parse(readFileSync(join(root, ...path), 'utf8'));
  const { dependencies, devDependencies } = read('package.json');
  const locked = read('package-lock.json').packages;
  return Object.keys({ ...dependencies, ...devDependencies }).every(
    (name) =>
      existsSync(join(root, 'node_modules', name, 'package.json')) &&
      read('node_modules', name, 'package.json').version === locked[`node_modules/${name}`]?.version,
  );
}

function install() {
  console.error('Installing dependencies...');
  // Standard output belongs to the command that follows. On Windows npm is a batch file, which takes a shell.
  // An npm that runs this script hands its own flags down.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --no-dry-run --no-global --loglevel=error', {
    cwd: root,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) {
    console.error('The dependencies could not be installed. Run `npm ci` to see why.');
    process.exit(3);
  }
}
