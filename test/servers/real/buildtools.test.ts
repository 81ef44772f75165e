import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { packageRoot } from '../../../harness/support/paths.js';
import { scratchFolder } from '../../helpers.js';

const CHAT = '<groupId>net.md-5</groupId><artifactId>bungeecord-chat</artifactId><version>1.8-SNAPSHOT</version>';
const pom = (body) => `<project><modelVersion>4.0.0</modelVersion>${body}</project>`;

test("BuildTools' Maven gets the library that has moved from the mirror", async ({ skip }) => {
  const asked = [];
  const host = createServer(({ url }, response) => {
    asked.push(url);
    if (/^\/mirror\/.*\.pom$/.test(url)) response.end(pom(`${CHAT}<packaging>pom</packaging>`));
    else response.writeHead(url.startsWith('/closed') ? 410 : 404).end();
  }).listen(0, '127.0.0.1');
  await once(host, 'listening');
  onTestFinished(() => void host.close().closeAllConnections());
  const url = `http://127.0.0.1:${host.address().port}`;

  // As a parent, the library is fetched with no plugin of Maven's.
  const closed = `<repository><id>sonatype-nexus-snapshots</id><url>${url}/closed</url></repository>`;
  const cwd = scratchFolder({
    'pom.xml': pom(`<parent>${CHAT}</parent><artifactId>api</artifactId><repositories>${closed}</repositories>`),
  });
  const settings = join(packageRoot, 'docker', 'maven-settings.xml');
  const maven = await execa('mvn', ['-B', '-s', settings, '-Dmaven.repo.local=repository', 'validate'], {
    cwd,
    env: { WAKELINE_MAVEN_MIRROR: `${url}/mirror`, MAVEN_OPTS: '-XX:TieredStopAtLevel=1', LC_ALL: 'C.UTF-8' },
    reject: false,
  });
  skip(maven.code === 'ENOENT', 'Maven (mvn) is not installed');
  expect(maven.exitCode, maven.stdout).toBe(0);
  expect(asked).toContain('/mirror/net/md-5/bungeecord-chat/1.8-SNAPSHOT/bungeecord-chat-1.8-SNAPSHOT.pom');
  expect(asked.filter((path) => path.startsWith('/closed'))).toEqual([]);
});
