import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { onTestFinished } from 'vitest';

export const zip = (entries) =>
  zipSync(
    Object.fromEntries(
      Object.entries(entries).map(([name, text]) => [name, typeof text === 'string' ? strToU8(text) : text]),
    ),
  );

export const SERVER_ENTRIES = { 'net/minecraft/server/v1_8_R3/World.class': '', 'org/spigotmc/SpigotConfig.class': '' };

/** The entries of a launcher from 1.18 on. */
export const bundle = (mainClass, versions, libraries = '') => ({
  'META-INF/main-class': mainClass,
  'META-INF/versions.list': versions,
  'META-INF/libraries.list': libraries,
});

export function serverPlan(folder, plugin = {}, rest = {}) {
  return {
    plugin: { name: 'test', settings: {}, with: [], files: {}, serverFiles: {}, setup: [], isolate: false, ...plugin },
    viewDistance: 4,
    serverFiles: {},
    logFile: join(folder, 'logs', 'server.log'),
    ...rest,
  };
}

let lanes = 0;

/** A lane in a place of its own. What it is told gathers in `reports`. */
export function lanePlan(more = () => ({})) {
  const x = 512 * ++lanes;
  const reports = [];
  const start = { x: x + 0.5, z: 512.5 };
  const rider = { name: `rider${lanes}`, at: { x: x + 2.5, z: 512.5 }, yaw: 0, op: false, permissions: [] };
  const plan = {
    bounds: { min: { x: x - 250, z: 250 }, max: { x: x + 250, z: 760 } },
    route: [],
    start,
    blocks: [],
    entities: [],
    players: [{ ...rider, holdsBoat: false }],
    handOffs: { careless: 'together', force: false },
    otherWorld: false,
    report: (report) => reports.push(report),
  };
  const of = (type) => reports.filter((report) => report.type === type);
  return { plan: { ...plan, ...more(x, rider) }, x, reports, of };
}

export function isAlive(pid) {
  try {
    process.kill(pid, 0);
    // In a container with no init, an orphan stays a zombie.
    return process.platform === 'win32' || !execFileSync('ps', ['-o', 'stat=', '-p', `${pid}`]).includes('Z');
  } catch {
    return false;
  }
}

/** Paper's download service, on loopback. Any other path gives `jar`. */
export async function mockDownloads(
  jar,
  { sha256 = createHash('sha256').update(jar).digest('hex'), status = 200 } = {},
) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push({ path: request.url, agent: request.headers['user-agent'] });
    const build = (name, sum) => ({
      downloads: { 'server:default': { name, checksums: { sha256: sum }, size: jar.length, url: `${url}/${name}` } },
    });
    const builds = JSON.stringify([build('newest.jar', sha256), build('older.jar', '0'.repeat(64))], null, 1);
    response
      .writeHead(status)
      .end(/^\/v3\/projects\/paper\/versions\/[\d.]+\/builds$/.test(request.url) ? builds : jar);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => void server.close().closeAllConnections());
  return { url, requests };
}
