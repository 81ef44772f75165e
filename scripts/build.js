// Turns harness/ into dist/, file by file. The report's page is bundled, because it is inlined into index.html.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';

export async function build(root) {
  const source = join(root, 'harness');
  const dist = join(root, 'dist');
  const files = readdirSync(source, { recursive: true })
    .filter((file) => /\.(ts|css)$/.test(file))
    .sort()
    .map((file) => join(source, file));

  const hash = createHash('sha256');
  for (const file of [...files, join(root, 'package-lock.json')]) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  const stamp = join(dist, '.built');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;

  const esbuild = await import('esbuild');
  const page = join(source, 'report', 'page');
  const common = { outbase: source, outdir: dist, write: false, logLevel: 'error' };
  const builds = await Promise.all([
    esbuild.build({
      ...common,
      entryPoints: files.filter((file) => /(?<!\.d)\.ts$/.test(file) && !file.startsWith(page + sep)),
      format: 'esm',
      target: 'node20',
    }),
    esbuild.build({
      ...common,
      entryPoints: files.filter((file) => file === join(page, 'main.ts')),
      bundle: true,
      minify: true,
      target: 'es2022',
    }),
  ]);
  for (const { path, contents } of builds.flatMap((each) => each.outputFiles)) replace(path, contents);
  replace(stamp, digest);
}

// Another command may be loading dist/ at this moment.
function replace(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, contents);
  renameSync(`${path}.${process.pid}`, path);
}
