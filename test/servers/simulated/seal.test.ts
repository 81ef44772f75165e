// The sealed JVM on both clocks, against a mock on loopback.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { javas, runEach } from './jvm.js';
import { hasMaven, librariesNamed, pluginsFor, withLibraries } from './libraries.js';

async function startMock() {
  const paths = [];
  let callers = 0;
  const server = createServer((request, response) => {
    paths.push(request.url);
    setTimeout(() => response.end('pong'), request.url === '/slow' ? 300 : 0);
  });
  await once(server.on('connection', () => callers++).listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { port: server.address().port, paths, callers: () => callers };
}

const refusal = (...refused) => ({ result: expect.stringMatching(/^refusal: /), refused });
const answer = (result) => ({ result, refused: [] });

describe.skipIf(!hasMaven)(withLibraries, () => {
  describe.for(javas)('%s', ([, release, jdk]) => {
    const onBothClocks = test.skipIf(!jdk).for(['simulated', 'wall']);
    const run = (clock, { port }, expected, env = {}) => {
      const plugins = [...pluginsFor(release), ...librariesNamed(/^(okhttp|okio|netty)/)];
      const methods = Object.keys(expected).map(
        (name) => `plugin.${/^httpClient/.test(name) ? 'Newer' : 'Calls'}.${name}`,
      );
      return runEach(clock, { jdk, plugins, options: [`-Dport=${port}`], env }, methods);
    };

    onBothClocks('on the %s clock nothing gets out or in, and each refusal names its place', async (clock) => {
      const mock = await startMock();
      const own = `127.0.0.1:${mock.port}`;
      const expected = {
        url: refusal(own),
        urlByName: refusal('updates.invalid:443'),
        okHttp: refusal(`localhost:${mock.port}`),
        okHttpByName: refusal('updates.invalid:8443'),
        netty: refusal(own),
        nettyByName: refusal('updates.invalid:6379'),
        lookUp: refusal('name.invalid'),
        datagram: refusal(`localhost:${mock.port}`),
        program: refusal('program echo'),
        listens: answer('true Socket closed'),
        ...(release >= 21 && { httpClient: refusal(own), httpClientByName: refusal('updates.invalid:443') }),
      };
      expect(await run(clock, mock, expected)).toEqual(expected);
      expect(mock.callers()).toBe(0);
    });

    onBothClocks('on the %s clock, reach lets its places through and no others', async (clock) => {
      const mock = await startMock();
      const expected = {
        url: answer('pong'),
        okHttp: answer('pong'),
        netty: answer('pong'),
        fromMavenCentral: answer('pong'),
        urlByName: refusal('updates.invalid:443'),
        ...(release >= 21 && { httpClient: answer('pong') }),
        ...(clock === 'simulated' && { slowCallMs: answer('0'), subscribes: answer('true') }),
      };
      const env = {
        WAKELINE_REACH: `localhost:${mock.port},repo1.maven.org:443`,
        WAKELINE_MAVEN_MIRROR: `http://127.0.0.1:${mock.port}/mirror/`,
      };
      expect(await run(clock, mock, expected, env)).toEqual(expected);
      expect(mock.paths.slice(0, 4)).toEqual(['/url', '/okhttp', '/netty', '/mirror/a/b.jar']);
    });
  });
});

describe.for(javas)('%s', ([, , jdk]) => {
  test.skipIf(!jdk).for(['simulated', 'wall'])(
    'on the %s clock, what nobody reads of a future is known',
    async (clock) => {
      const { unread } = await runEach(clock, { jdk }, ['plugin.Futures.throwInTasks', 'server.Main.unread']);
      expect(unread.result).toBe('[submitted, chained, forked]');
    },
  );
});
