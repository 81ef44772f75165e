// The page of a hunt on a modern server, with signals, a second rider and a ride that could not run.
import { afterAll, describe, expect, test } from 'vitest';
import { writeReports } from '../../harness/report/write.js';
import { writeHunt } from '../../harness/store/hunt.js';
import { scratchFolder } from '../helpers.js';
import { chromiumPath } from './browser.js';
import { FINISHES, huntOf, paper, ride, run, store } from './made-up.js';
import { useTab } from './tab.js';

const game = { usualGap: 4, driverMovesBoat: true };
const sam = { name: 'Sam', metrics: ride({ metrics: { maxDivergence: 12, setbacks: 2 } }).metrics };
const samsSetback = { kind: 'setback', severity: 'harm', message: 'Sam: thrown back.', seconds: 2, rider: 'Sam' };
const rides = [
  ride({ scenario: 'gate', plugin: 'dev', tps: 20, game, ...FINISHES, metrics: { maxDivergence: 44.6 } }),
  ride({ scenario: 'pair', plugin: 'dev', game, riders: [sam], findings: [samsSetback] }),
  ride({
    scenario: 'lost',
    plugin: 'dev',
    game,
    status: 'error',
    reason: 'The server died.',
    seconds: 0,
    repeatable: false,
    escapes: ['A thread used the network.'],
  }),
];
const results = run(rides, {
  server: { ...paper, unverified: true },
  commands: { [rides[0].id]: ['npx', 'wakeline', 'run', 'found/gate.yaml'] },
});
const at = (z) => ({ x: 0.5, y: 0, z });
const extras = {
  gate: {
    blocksATick: 3.6,
    course: [{ block: 'blue_ice', from: [-6, -1, -6], to: [6, -1, 900] }],
    entries: [
      { t: -500, type: 'watching', kinds: ['chat'], riders: ['Alex'], events: [], blocks: [] },
      { t: 1000, type: 'signal', kind: 'title', text: 'Go!' },
      { t: 5000, type: 'signal', kind: 'chat', text: 'Finished in 4000 ms' },
      { t: 7000, type: 'moved', from: at(500), to: at(430), replaced: false, refusal: true },
    ],
  },
  pair: { others: ['Sam'] },
  lost: { bare: true, entries: [{ t: 0, type: 'log', line: 'Out of memory' }] },
};

describe.skipIf(!chromiumPath)('index.html (needs Chromium on PATH or in CHROMIUM)', () => {
  const folder = scratchFolder({}, afterAll);
  const open = useTab(folder, async () => {
    await store(folder, results, ({ scenario }) => ({
      ...extras[scenario],
      header: { game, hull: { width: 1.375, height: 0.5625 } },
    }));
    await writeHunt(folder, huntOf('found', rides[0].id));
    await writeReports(folder, results);
  });
  const texts = async (page, selector) => (await page.locator(selector).allTextContents()).map((text) => text.trim());

  test('a hunt says what it found, and plots its rides by time and size with the failing ones marked', async () => {
    const page = await open();
    expect(await page.textContent('.verdict')).toMatch(
      /The hunt found a failure.*in simulated time.*not been verified on Minecraft 1\.21\.4.*1 ride left the simulation/s,
    );
    expect(await page.textContent('.search')).toMatch(/One freeze of 1 s fails it.*found\/gate\.yaml/s);
    await page.waitForSelector('.scatter .dot');
    await page.locator('.scatter .dot.failed').hover();
    await expect.poll(() => texts(page, '.plot figcaption')).toEqual(['1 s freeze at 4 s: failed']);
    const [early, late] = await Promise.all(
      ['held', 'failed'].map((outcome) => page.locator(`.scatter .dot.${outcome}`).first().boundingBox()),
    );
    expect([late.x > early.x, late.y < early.y]).toEqual([true, true]);
    await page.click('text=Replay it');
    await expect.poll(() => page.textContent('.command')).toBe('npx wakeline run found/gate.yaml');
  });

  test('a ride that checks its plugin leads with that check, is not red for its drift, and has its signals on the time line', async () => {
    const page = await open();
    expect(await page.textContent('.news')).toContain('✓ gate: sees chat "Finished" (dev: met in 1 ride)');
    expect(await page.getAttribute('[aria-label=gate] td', 'class')).toBe('harm-0');
    await page.click('[aria-label=gate] a');
    expect(await page.textContent('header .checks')).toContain('✓ sees chat "Finished": once, at 5.0 s');
    expect(await page.textContent('.moment')).toContain('chat “Finished in 4000 ms”');
    expect(await page.getAttribute('.strip[data-name=chat] span', 'style')).toContain('left: 50%');
    await page.click('.signals >> text=Go!');
    expect(await page.textContent('.clock')).toBe('1.0 s');
  });

  test('a modern ride has its ice by name, one unbroken path at 72 blocks a second, its setback, and a hull to scale', async () => {
    const page = await open('#ride=gate/dev/20tps&t=3');
    const [whole, close] = [page.locator('.map').first(), page.locator('.map').last()];
    expect(await page.textContent('.ride .key')).toMatch(/set the rider back.*blue ice/);
    expect([await whole.locator('.patch.ice').count(), await whole.locator('.patch.solid').count()]).toEqual([1, 0]);
    expect((await whole.locator('.path.shown').getAttribute('d')).match(/M/g)).toHaveLength(1);
    const hull = Number(await close.locator('.hull.shown').getAttribute('width'));
    expect((24 * hull) / (await close.boundingBox()).width).toBeCloseTo(1.375, 2);
  });

  test('each rider has a row, a track and a column of figures, and a finding follows its rider', async () => {
    const page = await open();
    expect(await texts(page, '[aria-label=pair] tbody tr')).toEqual(['10 TPSmeasured 1.0', '↳ Sam12.0 ▲▲']);
    await page.click('[aria-label=pair] a');
    await expect
      .poll(() => texts(page, '.map >> nth=0 >> [text-anchor=middle]'))
      .toEqual(expect.arrayContaining(['first rider sees', 'Sam']));
    expect(await texts(page, '.figures [scope=col]')).toEqual(['Figure', 'first rider', 'Sam']);
    expect(await texts(page, '.figures tr:has-text("setbacks") td')).toEqual(['–', '2']);
    await page.click('text=Sam: thrown back');
    expect(await texts(page, '.map >> nth=0 >> [text-anchor=middle]')).toContain('Sam sees');
    expect(page.url()).toContain('&t=2&rider=Sam');
  });

  test('a ride that could not run says why, shows the log, and says that it left the simulation', async () => {
    const page = await open('#ride=lost/dev/10tps');
    expect(await page.innerText('main')).toMatch(
      /The server died.*A thread used the network.*Out of memory.*before there was a boat/s,
    );
  });
});
