// npm run sweep -- --server PAPER.jar --accept-eula [--java PATH]
// Drives the server's own boat, and walks its own player, over, into and through every block. It writes what they did
// to test/fixtures/sweeps/, where test/eras/modern/sweep.test.ts holds the rider to it.
import { createReadStream } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { run } from '../dist/index.js';
import { buildJar } from '../dist/java/build.js';
import { findJdk } from '../dist/java/jdk.js';
import { checkServerJar } from '../dist/servers/real/server-jar.js';
import { unpackServer } from '../dist/servers/real/unpack.js';
import { javaFor } from '../dist/servers/versions.js';
import { DRIVES, SCENES } from './sweep/plan.js';

const VERSIONS = ['1.21.4', '26.1.2'];
const text = { type: 'string' };
const { values } = parseArgs({ options: { server: text, java: text, 'accept-eula': { type: 'boolean' } } });
const given = values.server && (await checkServerJar(resolve(values.server)));
const version = given?.version;
if (!VERSIONS.includes(version)) {
  console.error(`Name a jar of Paper ${VERSIONS.join(' or ')}: --server FILE.jar --accept-eula`);
  process.exit(2);
}

const cwd = await mkdtemp(join(tmpdir(), 'wakeline-sweep-'));
try {
  const output = join(cwd, 'sweep.ndjson');
  await sweep(await pluginFor({ output, drives: DRIVES, scenes: SCENES }));
  const fixture = await condense(output);
  const folder = join(import.meta.dirname, '../test/fixtures/sweeps');
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, `${version}.json.gz`), gzipSync(JSON.stringify(fixture), { level: 9 }));
  const { blocks, factsOfState, driven } = fixture;
  console.log(
    `${version}: ${blocks.length} blocks in ${factsOfState.length} states, of which ${driven.length} were driven.`,
  );
} finally {
  await rm(cwd, { recursive: true });
}

async function pluginFor(plan) {
  const folders = ['common', version].map((name) => join(import.meta.dirname, 'sweep', name));
  const jdk = await findJdk(values.java, javaFor(version));
  const built = await buildJar('Sweep.jar', folders, jdk, await unpackServer(given, jdk), []);
  const manifest = strToU8('Manifest-Version: 1.0\npaperweight-mappings-namespace: mojang\n');
  const more = { 'plan.json': strToU8(JSON.stringify(plan)), 'META-INF/MANIFEST.MF': manifest };
  const jar = join(cwd, 'Sweep.jar');
  await writeFile(jar, zipSync({ ...unzipSync(await readFile(built)), ...more }));
  return jar;
}

async function sweep(jar) {
  const ride = [{ until: { log: 'The sweep is done.', within: '5m' } }];
  const { results } = await run({
    scenarios: [{ name: 'sweep', course: { viewDistance: 2 }, ride, lag: { tps: 20 } }],
    ...{ cwd, server: given.path, java: values.java, acceptEula: values['accept-eula'], plugins: [jar], workers: 1 },
  });
  const [{ status, reason }] = results.rides;
  if (status !== 'passed') throw new Error(reason);
}

/** Each set of facts and each path is kept once, and named by its index. */
async function condense(output) {
  const rounded = (path) => path.map((at) => at.map((each) => Math.round(each * 1e8) / 1e8));
  const [facts, paths] = [new Map(), new Map()];
  const indexIn = (table, value) => {
    const key = JSON.stringify(value);
    return table.get(key) ?? table.set(key, table.size).get(key);
  };
  const [blocks, factsOfState, driven, taken, scenes] = [new Map(), [], new Set(), [], []];
  for await (const line of createInterface(createReadStream(output))) {
    const row = JSON.parse(line);
    if (row.facts) {
      if (!blocks.has(row.name)) blocks.set(row.name, factsOfState.length);
      factsOfState.push(indexIn(facts, row.facts));
    } else if (row.changes) scenes.push({ ...SCENES[scenes.length], path: rounded(row.path), changes: row.changes });
    else {
      driven.add(row.state);
      taken.push(indexIn(paths, rounded(row.path)));
    }
  }
  const listOf = (table) => Array.from(table.keys(), (key) => JSON.parse(key));
  return {
    ...{ version, blocks: [...blocks], facts: listOf(facts), factsOfState, driven: [...driven], paths: listOf(paths) },
    drives: DRIVES.map((drive, index) => ({
      ...drive,
      paths: taken.slice(index * driven.size, (index + 1) * driven.size),
    })),
    scenes,
  };
}
