import { inflateRawSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { judge } from '../../harness/analysis/judge.js';
import { Progress } from '../../harness/cli/progress.js';
import { carryOutHunt } from '../../harness/hunt/hunt.js';
import { planHunt } from '../../harness/hunt/options.js';
import { renderHtml } from '../../harness/report/html.js';
import { renderJunit } from '../../harness/report/junit.js';
import { renderMarkdown } from '../../harness/report/markdown.js';
import { renderTerminal } from '../../harness/report/terminal.js';
import { capabilitiesOf } from '../../harness/servers/choice.js';
import { readRecording } from '../../harness/store/recording.js';
import { readResults } from '../../harness/store/results.js';
import { scratchFolder, wakeline } from '../helpers.js';
import { FINISHES, paper, recordingOf, ride, run, store } from './made-up.js';

const renderers = [renderTerminal, renderMarkdown, renderJunit];
const refusal = (t, text) => ({ type: 'signal', t, kind: 'connection', text });
const timesIn = (text, part) => text.split(part).length - 1;

describe('what the sealed server refused', () => {
  const entries = [refusal(-9000, 'a.example:443'), refusal(1000, 'a.example:443'), refusal(2000, 'program git')];
  const rides = [ride({ tps: 20 }), ride({ tps: 20, scenario: 'other' })].map((each) =>
    judge(recordingOf(each, { entries })),
  );

  test('is in the result of a ride, and once in each report', async () => {
    expect(rides[0]).toMatchObject({ status: 'passed', refusedConnections: ['a.example:443', 'program git'] });
    for (const text of renderers.map((render) => render(run(rides)))) {
      expect([timesIn(text, 'a.example:443'), timesIn(text, 'program git')]).toEqual([1, 1]);
      expect(text).toMatch(/sealed server.*Log lines and chat.*doing.*reach: \[host:port\]/s);
    }
    const page = await renderHtml(await store(scratchFolder(), run(rides)), run(rides));
    const { notices } = JSON.parse(inflateRawSync(Buffer.from(/id="overview-data">([^<]*)/.exec(page)[1], 'base64')));
    expect(notices).toMatchObject([{ items: ['a.example:443', 'program git'] }]);
  });

  test('is listed for the rides of a hunt that were not kept, whose clocks count too', async () => {
    const scenarios = [{ ride: { forward: '1s' }, expect: { atMost: { jumps: 0 } } }];
    const plan = await planHunt({ cwd: scratchFolder(), server: 'embedded', plugins: ['none'], scenarios, rides: 4 });
    let count = 0;
    const rideOne = async ({ ride: { identity, scenario } }) => {
      const isThird = ++count === 3;
      const header = { server: paper, clock: isThird ? 'wall' : 'simulated' };
      const entries = isThird ? [refusal(1, 'hook.example:443')] : [];
      const lag = { tps: 20, latencyMs: 0 };
      const made = recordingOf({ ...identity, lag, scenario: scenario.name, seconds: 1 }, { header, entries });
      return { ...made, header: { ...made.header, lag: identity.lag, scenario } };
    };
    const { folder, results } = await carryOutHunt(plan, { ride: rideOne, close: async () => {} });
    expect(results.rides.map(({ refusedConnections }) => refusedConnections)).toEqual([undefined]);
    const { stdout } = await wakeline(['report', folder]);
    expect(timesIn(stdout, 'hook.example:443')).toBe(1);
    expect(stdout).toContain('3 rides in simulated time and 1 ride on the wall clock');
  });
});

test('a slow plugin is named in the terminal and the summary, with the speed that the server made', () => {
  const findings = [{ kind: 'slow-plugin', severity: 'harm', message: 'The plugin held the server up for 204 ms.' }];
  const slow = (tps, achievedTps) => ride({ tps, findings, metrics: { achievedTps }, ...FINISHES });
  for (const render of [renderTerminal, renderMarkdown]) {
    expect(render(run([slow(5, 4.8), slow(20, 4.9)]))).toMatch(
      /20tps: The plugin held the server up for 204 ms\. The server made 4\.9 TPS\. .* 1 more ride.*no lag.*slow plugin: 4\.9 TPS/s,
    );
  }
});

test.each([
  ['simulated', /achievedTps: 19 \} with --clock wall\./],
  ['wall', /more lag than their names say.*achievedTps: 19 \}\./s],
])('the advice on a slow plugin is one that would catch it, where the clock was %s', (clock, advice) => {
  const findings = [{ kind: 'slow-plugin', severity: 'harm', message: 'The plugin held the server up for 204 ms.' }];
  expect(renderMarkdown(run([ride({ clock, findings })])).replaceAll('\\', '')).toMatch(advice);
});

describe('the clock', () => {
  const escaped = ride({ tps: 5, clock: 'wall', repeatable: false, escapes: ['A thread slept.'] });

  test.each(renderers)('is the one that was really used (%#)', (render) => {
    const told = (...rides) => render(run(rides, { server: paper, clock: 'simulated' }));
    expect(told(escaped)).toContain('1.21.4, on the wall clock');
    expect(told(escaped)).not.toContain('simulated');
    expect(told(ride(), ride({ tps: 20 }), escaped)).toContain(
      '2 rides in simulated time and 1 ride on the wall clock',
    );
    expect(told(ride({ repeatable: false }))).toMatch(/1\.21\.4, in simulated time.*by reach, and may not repeat/s);
  });

  test('is worked out for a stored ride that does not name it', async () => {
    const rides = [ride(), escaped].map(({ clock: _, ...old }) => old);
    const folder = await store(scratchFolder(), run(rides, { server: paper }), ({ repeatable }) => ({
      header: { server: paper, clock: undefined, repeatable },
    }));
    expect((await readResults(folder)).rides.map(({ clock }) => clock)).toEqual(['simulated', 'wall']);
    expect((await readRecording(`${folder}/${escaped.recording}`)).header.clock).toBe('wall');
  });

  test('is not promised by the heading, and the first ride that leaves it is told of at once', () => {
    expect(capabilitiesOf({ server: { kind: 'paper' }, version: '1.21.4', clock: 'simulated' }).title).not.toContain(
      'simulated',
    );
    const lines = [];
    const progress = new Progress([], { write: (line) => lines.push(line) });
    for (const each of [ride(), escaped, escaped]) progress.add(each);
    progress.stop();
    expect(lines).toEqual([expect.stringMatching(/on the wall clock.*A thread slept/)]);
  });
});

test("the end of a failed start's log is shown whole", () => {
  const reason = ['The server exited. The end of its log:', ...Array(14).fill('Loading'), 'The cause'].join('\n');
  expect(renderTerminal(run([ride({ status: 'error', reason })]))).toContain('The cause');
});
