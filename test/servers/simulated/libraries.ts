// Real libraries from Maven Central, and the test plugins that use them.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { strToU8, zipSync } from 'fflate';
import { buildJar } from '../../../harness/java/build.js';
import { cacheFolder } from '../../../harness/support/paths.js';
import { javas, usualJdk } from './jvm.js';

const pom = join(import.meta.dirname, 'libraries', 'pom.xml');
const folder = join(
  cacheFolder(),
  `test-libraries-${createHash('sha256').update(readFileSync(pom)).digest('hex').slice(0, 8)}`,
);

export const hasMaven = existsSync(folder) || !(await execa('mvn', ['--version'], { reject: false })).failed;
export const withLibraries = hasMaven ? 'with real libraries' : 'with real libraries (skipped: Maven is not installed)';

if (hasMaven && !existsSync(folder)) {
  const partial = `${folder}.${process.pid}`;
  const goals = ['dependency:copy-dependencies', 'dependency:copy', '-Dartifact=org.xerial:sqlite-jdbc:3.7.2'];
  await execa('mvn', ['--batch-mode', '--quiet', '--file', pom, ...goals, `-DoutputDirectory=${partial}`]);
  const classPath = readdirSync(partial).map((name) => `\n  ${name}`);
  writeFileSync(
    join(partial, 'all.jar'),
    zipSync({ 'META-INF/MANIFEST.MF': strToU8(`Class-Path: ${classPath.join('')}\n`) }),
  );
  // Another test file may have been quicker.
  if (existsSync(folder)) rmSync(partial, { recursive: true });
  else renameSync(partial, folder);
}

export const librariesNamed = (pattern) =>
  readdirSync(folder)
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));

const outside =
  hasMaven &&
  (await buildJar('Outside.jar', [join(import.meta.dirname, 'outside')], usualJdk, join(folder, 'all.jar')));
const newerJdk = javas.find(([, release, jdk]) => release >= 21 && jdk)?.[2];
const newer =
  newerJdk &&
  (await buildJar('Newer.jar', [join(import.meta.dirname, 'newer')], newerJdk, undefined, ['--release', '21']));

/** The test plugins that this release of Java can load. */
export const pluginsFor = (release) => (release >= 21 ? [outside, newer] : [outside]);
