import { stripVTControlCharacters } from 'node:util';
import { execa } from 'execa';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compare } from '../../harness/analysis/compare/compare.js';
import { harmOf } from '../../harness/report/content/harm.js';
import { rerunCommand } from '../../harness/report/content/words.js';
import { renderJunit } from '../../harness/report/junit.js';
import { renderMarkdown } from '../../harness/report/markdown.js';
import { renderComparison, renderTerminal } from '../../harness/report/terminal.js';
import { check, FINISHES, huntOf, paper, ride, run } from './made-up.js';

const mixed = run(
  [
    ride({ plugin: 'none', tps: 20 }),
    ride({ tps: 20, ...check() }),
    ride({ plugin: 'none', ...check({ control: true }), metrics: { maxDivergence: 41.3, phantomBreaks: 1 } }),
    ride({ ...check(), metrics: { maxDivergence: 1.9 } }),
    ride({
      heading: 90,
      status: 'failed',
      reason: 'Too far.',
      ...check({ met: false }),
      metrics: { maxDivergence: 5 },
    }),
    ride({ tps: 5, status: 'inconclusive', reason: 'The clock ran late.' }),
  ],
  { unfinished: ['late/none/10tps'] },
);

const terminal = (...args) => stripVTControlCharacters(renderTerminal(...args));

test('the terminal opens on the verdict and its checks, folds headings into a table, and ends on the verdict again', () => {
  expect(terminal(mixed)).toMatchInlineSnapshot(`
    "1 ride failed. 7 rides: 1 failed, 1 inconclusive, 1 fault reproduced, 2 passed, 1 measured, 1 unfinished.
    Ridden on the embedded server, a model of Spigot 1.8.8.

    What was checked
      ✗ straight: maxDivergence at most 2 (classic: not met in 1 of 3 rides)
      ✓ straight: maxDivergence at most 2 (a control) (none: met in 1 ride)

    Each verdict, and the largest gap between the boat that the rider sees and the boat on the server, in blocks.
    A range spans the headings and repeats.

                        none                       classic
    straight
      20 TPS (no lag)   measured             1.0   passed           1.0
      10 TPS            fault reproduced    41.3   FAILED       1.9–5.0
                        phantom break
      5 TPS                                        inconclusive       -

    Failures (1)
      straight/classic/10tps/90deg
        Too far.
        npx wakeline run --ride straight/classic/10tps/90deg

    Infrastructure: could not be judged (1)
      straight/classic/5tps
        The clock ran late.
        npx wakeline run --ride straight/classic/5tps

    1 ride failed. 7 rides: 1 failed, 1 inconclusive, 1 fault reproduced, 2 passed, 1 measured, 1 unfinished."
  `);
});

test('a boat is only said to have sunk where a finding shows that it did', () => {
  const tagOf = (kind) => harmOf([{ ...ride({ metrics: { maxSink: 3 } }), findings: [{ kind }] }]).tag;
  expect([tagOf('sink'), tagOf('lower')]).toEqual(['sank 3.0', undefined]);
});

test('the gap while a teleport is on its way is no harm, but one that stays is', () => {
  const warp = (finalDivergence) => harmOf([ride({ metrics: { handOffs: 1, maxDivergence: 200, finalDivergence } })]);
  expect([warp(0.3), warp(200)]).toEqual([{ level: 0, tag: 'only in transit' }, { level: 3 }]);
});

test('a run that expected nothing is called measured, not passed', () => {
  for (const text of [terminal(run([ride()])), renderMarkdown(run([ride()]))]) {
    expect(text).toContain('Measured only');
    expect(text).not.toMatch(/passed|✅/);
  }
});

test('rides that share a reason are listed once, and do not hide another', () => {
  const dead = Array.from({ length: 50 }, (_, i) => ride({ repeat: i + 1, status: 'error', reason: 'No Java.' }));
  const results = run([...dead, ride({ tps: 5, status: 'error', reason: 'Disk full.' })]);
  for (const text of [terminal(results), renderMarkdown(results)]) {
    expect(text).toMatch(/and 49 more, for the same reason.*No Java.*Disk full/s);
  }
});

test('each text report names a regression with its figures', () => {
  const next = run([ride({ metrics: { maxDivergence: 9 } })]);
  for (const render of [terminal, renderMarkdown, renderJunit]) {
    expect(render(next, compare(next, run([ride()])))).toContain('largest gap 1.0 → 9.0 blocks');
  }
});

test('junit.xml counts failures, unfinished rides as errors, and inconclusive ones as skipped', () => {
  expect(renderJunit(mixed)).toContain('<testsuites name="Wakeline" tests="7" failures="1" errors="1" skipped="1"');
});

const renderers = [terminal, renderMarkdown, renderJunit];

test('a mended plugin reads as passed, with its own check before any figure, and no red for its drift', () => {
  const results = run([ride({ ...FINISHES, metrics: { maxDivergence: 44.6, ejectError: 44.3 } })]);
  for (const render of renderers) expect(render(results).split('44.6')[0]).toMatch(/passed.*sees chat .{1,5}Finished/s);
  expect(renderMarkdown(results)).toContain('| ✅ passed · 44.6 |');
});

test('the checks of a ride that could not be judged are not called met', () => {
  const text = terminal(run([ride({ ...FINISHES, status: 'inconclusive' })]));
  expect(text).toContain('? straight: sees chat "Finished" (classic: not judged in 1 ride)');
});

test('a check that was not met is listed, however many others there are', () => {
  const rides = Array.from({ length: 40 }, (_, i) => ride({ scenario: `s${i}`, ...check({ met: i < 39 }) }));
  for (const render of [terminal, renderMarkdown])
    expect(render(run(rides))).toMatch(/s39: \W*maxDivergence.*more, all met/s);
});

test('each report gives the clock, an unverified version and what left the simulation', () => {
  const escaped = ride({ repeatable: false, escapes: ['A thread slept.'] });
  const results = run([escaped], { server: { ...paper, unverified: true } });
  for (const render of renderers) {
    expect(render(results)).toMatch(/in simulated time.*not been verified.*left the simulation.*A thread slept/s);
    expect(render(run([ride({ clock: 'wall' })], { server: paper, clock: 'wall' }))).toContain('on the wall clock');
  }
});

test.each([
  ['found', '❌', 'The hunt found a failure', 'failures="1" errors="0"'],
  ['unsure', '⚠️', 'The hunt could not tell', 'failures="0" errors="1"'],
  ['did not repeat', '⚠️', 'The hunt could not tell', 'failures="0" errors="1"'],
  ['nothing found', '✅', 'The hunt found no failure in 2 rides', 'failures="0" errors="0"'],
])('a hunt that ends as %s is marked %s, though the rides that it kept passed', (verdict, mark, headline, counts) => {
  const [results, hunt] = [run([ride(FINISHES)]), huntOf(verdict, 'a')];
  const [words] = hunt.searches[0].words;
  expect(renderMarkdown(results, undefined, hunt)).toContain(`## ${mark} Wakeline: ${headline}`);
  expect(renderJunit(results, undefined, hunt)).toContain(`name="Wakeline" tests="2" ${counts}`);
  for (const render of renderers) expect(render(results, undefined, hunt)).toContain(words);
});

test("another rider's figures have a row of their own, and are compared", () => {
  const withSam = (maxDivergence) =>
    run([ride({ riders: [{ name: 'Sam', metrics: ride({ metrics: { maxDivergence } }).metrics }] })]);
  const [before, after] = [withSam(1), withSam(9)];
  expect(terminal(after)).toMatch(/↳ Sam +9\.0/);
  expect(renderMarkdown(after)).toContain('| ↳ Sam | 🟧 9.0 |');
  expect(renderJunit(after)).toContain('Sam: maxDivergence=9');
  expect(terminal(after, compare(after, before))).toContain("Sam's largest gap 1.0 → 9.0 blocks");
});

test('a comparison opens with a new failure, even where no figure has changed', () => {
  const [passed, failed] = [run([ride()]), run([ride({ status: 'failed', reason: 'No finish.' })])];
  const told = (next, base) => stripVTControlCharacters(renderComparison(next, compare(next, base)));
  const against = run([ride({ plugin: 'old' }), ...failed.rides], { against: 'old' });
  expect(told(failed, passed)).toMatch(/^Compared with the baseline: 1 new failure\./);
  expect(told(passed, failed)).toMatch(/^Compared with the baseline: 1 ride no longer failing\./);
  expect(told(against)).toMatch(/^Compared with old: 0 rides failed with it, and 1 with the others\./);
  expect(told(failed, passed) + told(against)).not.toContain('no change');
  expect(told(passed, passed)).toContain('no change beyond the noise');
});

test('a name with two spaces keeps them in its rerun command', () => {
  const results = run([ride({ scenario: 'a  b', status: 'failed' })]);
  for (const render of renderers) expect(render(results)).toMatch(/--ride ("|&#34;)a {2}b\//);
});

const pieces = [
  '<b>',
  '</details>',
  '&amp;',
  '"',
  '|',
  '\\',
  '`',
  '``',
  '*',
  '_',
  '[a](b)',
  '![',
  '~~',
  '$',
  '\n',
  '\r',
  '# ',
  '@me',
  '#1',
  'https://a.b',
  '\u0000',
  '\u001b[2J',
  '\ud800',
  ']]>',
];
const markup = fc.array(fc.constantFrom(...pieces), { minLength: 1 }).map((parts) => `a${parts.join('')}z`);
const named = (text) => run([ride({ scenario: text, plugin: text, status: 'failed', reason: text })], { commit: text });

test('no text adds to the markup of summary.md', () => {
  // What is left when code spans, escapes and entities are taken out, and then all that is not punctuation of Markdown's.
  const skeleton = (text) =>
    renderMarkdown(named(text))
      .replace(/<br>(`+) (?:(?!\1).)* \1$/gm, '')
      .replace(/\\[!-/:-@[-`{-~]|(?:@|:|#)?&#8288;|&(?:lt|gt|amp);/g, '')
      .replace(/[^<>&|\\`*_[\]~$#@\n\r]|:(?!\/\/)/g, '');
  fc.assert(
    fc.property(markup, (text) => skeleton(text) === skeleton('a')),
    { seed: 20, numRuns: 500 },
  );
  expect(renderMarkdown(named('@me https://a.b'))).not.toMatch(/^[^`]*(@me|:\/\/)/);
});

test('no text adds to the markup of junit.xml, or puts in it a character that XML forbids', () => {
  const skeleton = (text) =>
    renderJunit(named(text))
      .replace(/&#\d+;/g, '')
      .replace(/[^<>&"\p{Control}\p{Surrogate}]/gu, '');
  fc.assert(
    fc.property(markup, (text) => skeleton(text) === skeleton('a')),
    { seed: 20, numRuns: 500 },
  );
});

test('no text sends its own escape codes to the terminal', () => {
  expect(renderTerminal(named('a\u001b[2J\u0007b'))).not.toMatch(/\[2J|\cG/);
});

test('summary.md of 2,000 failed rides fits a pull-request comment', () => {
  const rides = Array.from({ length: 2000 }, (_, i) =>
    ride({ scenario: `scenario-${i}`, status: 'failed', reason: `${i}`.repeat(900) }),
  );
  const markdown = renderMarkdown(run(rides));
  expect(markdown.length).toBeLessThan(65_536);
  expect(markdown).toMatch(/and 1985 more.*index\.html has \d+ more rows/s);
});

test.skipIf(process.platform === 'win32')('a shell reads the rerun command back as the same words', async () => {
  const words = ['my scenarios/é.yaml', "it's", '$HOME `id` "x"', 'C:\\boats\\', '*', ''];
  const { stdout } = await execa('sh', ['-c', rerunCommand({ command: ['printf', '%s\\n', ...words] }, 'a b;c')]);
  expect(stdout.split('\n')).toEqual([...words, '--ride', 'a b;c']);
});
