// npm run bench [-- --server FILE.jar|paper|docker --accept-eula]
// Times whole `wakeline run` commands against the length of the rides in them. Other arguments go to the real run.
import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execaNode } from 'execa';
import { readResults } from '../dist/index.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const realArguments = process.argv.slice(2);
const scratch = await mkdtemp(join(tmpdir(), 'wakeline-bench-'));

try {
  console.log(`${availableParallelism()} cores, Node ${process.versions.node}`);
  const shipped = join(root, 'scenarios');
  const embedded = await time('Embedded, the shipped matrix', [shipped, '--server', 'embedded']);
  if (realArguments.length > 0 || process.env.WAKELINE_SERVER) {
    const real = await time('A real server, the shipped matrix', [shipped, ...realArguments]);
    console.log(`The real server has ${(real / embedded).toFixed(2)} of the embedded one's speed.`);
  } else {
    console.log('A real server: not measured. Add -- --server FILE.jar --accept-eula.');
  }
} finally {
  await rm(scratch, { recursive: true });
}

/** Gives how many times real time it was. */
async function time(title, args) {
  const output = await mkdtemp(join(scratch, 'run-'));
  const command = join(root, 'bin', 'wakeline.js');
  const { durationMs, exitCode, stderr } = await execaNode(command, ['run', ...args, '--output', output], {
    reject: false,
  });
  if (exitCode !== 0) process.exitCode = exitCode;
  const results = await readResults(output).catch(() => undefined);
  if (!results) return console.error(stderr);
  const { rides } = results;
  const ridden = rides.reduce((sum, { seconds }) => sum + seconds, 0);
  const count = (status) => rides.filter((ride) => ride.status === status).length;
  const retried = rides.filter(({ findings }) => findings.some(({ kind }) => kind === 'retry')).length;
  const speed = (ridden * 1000) / durationMs;
  console.log(
    `${title}: ${rides.length} rides, ${ridden.toFixed(0)} s of riding in ${(durationMs / 1000).toFixed(1)} s, ` +
      `${speed.toFixed(1)} times real time. ` +
      `${count('failed')} failed, ${count('inconclusive')} inconclusive, ${count('error')} errors, ${retried} tried twice, ` +
      `${rides.filter(({ repeatable }) => !repeatable).length} not repeatable.`,
  );
  return speed;
}
