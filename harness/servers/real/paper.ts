// Downloads Paper's launcher once, and keeps it only if its checksum is the published one.
import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { z } from 'zod';
import { DEFAULT_VERSION } from '../../eras/index.js';
import { isIntact, keepInCache } from '../../support/cache.js';
import { messageOf, RunError } from '../../support/errors.js';
import { cacheFolder } from '../../support/paths.js';
import { userAgent } from './user-agent.js';

const API = 'https://fill.papermc.io';
const DOWNLOAD_WITHIN_MS = 300_000;

const Download = z.object({ url: z.url({ protocol: /^https?$/ }), checksums: z.object({ sha256: z.string() }) });
/** Newest first. */
const Builds = z.tuple([z.object({ downloads: z.object({ 'server:default': Download }) })], z.unknown());

export async function downloadPaper(version = DEFAULT_VERSION, signal?: AbortSignal): Promise<string> {
  const path = resolve(cacheFolder(), 'servers', `paper-${version}.jar`);
  if (await isIntact(path)) return path;

  const listUrl = `${process.env.WAKELINE_PAPER_API || API}/v3/projects/paper/versions/${version}/builds`;
  const { url, checksums } = newestBuild(await get(listUrl, signal), listUrl);
  const jar = await get(url, signal);
  const sha256 = createHash('sha256').update(jar).digest('hex');
  if (sha256 !== checksums.sha256.toLowerCase()) {
    throw failure(url, `expected the SHA-256 ${checksums.sha256}, but got ${sha256}`);
  }
  await keepInCache(path, jar);
  return path;
}

function newestBuild(list: Buffer, url: string): z.infer<typeof Download> {
  try {
    return Builds.parse(JSON.parse(list.toString()))[0].downloads['server:default'];
  } catch {
    throw failure(url, `expected a list of builds, but got ${JSON.stringify(list.toString('utf8', 0, 100))}`);
  }
}

async function get(url: string, interruption?: AbortSignal): Promise<Buffer> {
  // Node 20 may collect an AbortSignal.timeout() that only AbortSignal.any() refers to.
  const timeout = new AbortController();
  const timer = setTimeout(
    () => timeout.abort(new Error(`it took over ${DOWNLOAD_WITHIN_MS / 1000} s`)),
    DOWNLOAD_WITHIN_MS,
  );
  let response: Response;
  try {
    const signal = interruption ? AbortSignal.any([interruption, timeout.signal]) : timeout.signal;
    response = await fetch(url, { headers: { 'user-agent': userAgent() }, signal });
    const body = Buffer.from(await response.arrayBuffer());
    if (response.ok) return body;
  } catch (error) {
    throw failure(url, messageOf((error as Error).cause ?? error));
  } finally {
    clearTimeout(timer);
  }
  if (response.status === 404 && url.endsWith('/builds')) throw failure(url, 'Paper has no build of that version');
  const refused = [400, 403, 429].includes(response.status);
  const hint = refused ? '. Paper wants to know who asks: set WAKELINE_CONTACT to your e-mail address or a URL' : '';
  throw failure(url, `it answered ${response.status}${hint}`);
}

function failure(url: string, cause: string): RunError {
  return new RunError(
    `Could not download Paper from ${url}: ${cause}. A jar of your own works too: --server FILE.jar.`,
  );
}
