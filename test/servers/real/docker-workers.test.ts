import { chmodSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { run } from '../../../harness/index.js';
import { eventually, file, scratchFolder, slow } from '../../helpers.js';

/** A container is a file that is named for its project. Its server never gets ready, and removing it takes a while. */
const DOCKER = `#!/bin/sh
for word; do [ "$last" = --project-name ] && container="$CONTAINERS/$word"; last=$word; done
case "$*" in
  *' prepare') echo '{ "serverHash": "0", "probe": "", "evenKeel": "" }' ;;
  *' ride') touch "$container"; sleep 600 ;;
  *' down '*) [ ! -e "$container" ] || { sleep 2; rm "$container"; } ;;
esac`;

afterEach(() => vi.unstubAllEnvs());

test.skipIf(process.platform === 'win32')("a run ends after its workers' containers (needs sh)", slow, async () => {
  const [cwd, containers] = [scratchFolder(), scratchFolder()];
  chmodSync(file(cwd, 'bin/docker', DOCKER), 0o755);
  vi.stubEnv('PATH', join(cwd, 'bin') + delimiter + process.env.PATH);
  vi.stubEnv('CONTAINERS', containers);
  vi.stubEnv('WAKELINE_CACHE', join(cwd, 'cache'));
  const interruption = new AbortController();
  const scenarios = [{ name: 'ride', ride: { coast: '1s' }, lag: [{ tps: 20 }, { tps: 10 }] }];
  const options = { cwd, scenarios, server: 'docker', acceptEula: true, plugins: ['none'], workers: 2 };
  const running = run({ ...options, signal: interruption.signal });
  await Promise.race([running, eventually(() => expect(readdirSync(containers)).toHaveLength(2))]);
  expect(readdirSync(containers)).toHaveLength(2);
  interruption.abort();
  await running;
  expect(readdirSync(containers)).toEqual([]);
});
