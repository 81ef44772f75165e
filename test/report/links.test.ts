// The page as a reviewer uses it: narrowing, going back and forth, and handing on a link.
import { afterAll, describe, expect, test } from 'vitest';
import { writeReports } from '../../harness/report/write.js';
import { scratchFolder } from '../helpers.js';
import { chromiumPath } from './browser.js';
import { ride, run, store } from './made-up.js';
import { useTab } from './tab.js';

const WALL = '#ride=wall/none/10tps';
const frozen = (atMs) => ({ tps: 10, latencyMs: 0, freezes: [{ atMs, forMs: 2000 }] });
const phantom = { kind: 'phantom-break', severity: 'harm', message: 'It broke.', seconds: 9 };
const ODD_IDS = ['wall/none/10tps+freeze2s@1s', 'R&D  50% #1 é/none/10tps'];

const rides = [
  ride({ scenario: 'wall', plugin: 'none', findings: [phantom] }),
  ride({ scenario: 'wall', plugin: 'classic' }),
  ride({ scenario: 'wall', plugin: 'catch-up' }),
  ride({ scenario: 'wall', plugin: 'none', id: ODD_IDS[0], lag: frozen(1000) }),
  ride({ scenario: 'wall', plugin: 'none', id: 'wall/none/10tps+freeze2s@5s', lag: frozen(5000) }),
  ride({ scenario: 'R&D  50% #1 é', plugin: 'none', seconds: 1 }),
  ...Array.from({ length: 30 }, (_, index) => ride({ scenario: `sea-wall-${index}`, seconds: 1 })),
  ...[9, 5, 1].map((gap, index) => {
    const metrics = { maxDivergence: gap, jumps: gap === 5 ? 4 : 0, achievedTps: gap };
    return ride({ scenario: 'thrice', repeat: index + 1, seconds: 1, metrics });
  }),
];

describe.skipIf(!chromiumPath)('index.html (needs Chromium on PATH or in CHROMIUM)', () => {
  const folder = scratchFolder({}, afterAll);
  const open = useTab(folder, async () => {
    // By itself, the ride with classic would lie the other way on the map.
    await store(folder, run(rides), ({ plugin }) => ({
      description: 'May end in a phantom break.',
      along: plugin === 'classic' ? 'x' : 'z',
    }));
    await writeReports(folder, run(rides));
  });
  const cards = (page) => page.locator('.card h3').allTextContents();
  const cells = (page) => page.locator('.heat a').evaluateAll((links) => links.map(({ title }) => title));

  test('a copied link opens the same moment, overlays and filters', async () => {
    const page = await open('#scenario=wall');
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.click('.heat a');
    await page.fill('[type=range]', '8.2');
    await page.getByLabel('catch-up').check();
    await page.click('text=Copy link');
    await page.waitForSelector('text=Copied');
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect([new URL(link).hash, page.url()]).toEqual([`${WALL}&t=8.2&over=catch-up&scenario=wall`, link]);

    await open(link);
    expect(await page.textContent('.clock')).toBe('8.2 s');
    expect(await page.locator('.map').first().locator('.path.overlay').count()).toBe(2);
    await page.click('text=All rides');
    await expect.poll(() => cards(page)).toEqual(['wall']);
  });

  test('after more scrubbing than a browser lets into the address, it still ends at the last moment', async () => {
    const page = await open(WALL);
    await page.locator('[type=range]').evaluate(async (slider) => {
      for (let step = 0; step <= 250; step++) {
        slider.value = (step % 100) / 10;
        slider.dispatchEvent(new Event('input'));
        await new Promise(queueMicrotask);
      }
    });
    await expect.poll(() => page.url()).toMatch(/&t=5$/);
  });

  test('an id opens its ride as it is printed, and as the first release encoded it', async () => {
    const page = await open();
    for (const id of ODD_IDS) {
      for (const address of [`ride=${id}`, `${new URLSearchParams({ ride: id })}`]) {
        await page.evaluate((hash) => location.assign(hash), WALL);
        await expect.poll(() => page.title()).toContain('wall/none/10tps ·');
        await page.evaluate((hash) => location.assign(hash), `#${address}&t=0.5`);
        await expect.poll(() => page.title()).toBe(`${id.replace('  ', ' ')} · Wakeline`);
        expect(await page.textContent('.clock')).toBe('0.5 s');
      }
    }
    expect(await page.innerText('.command')).toBe('npx wakeline run --ride "R&D  50% #1 é/none/10tps"');
  });

  test('the overview narrows to one scenario, to a pasted id and to a kind of finding', async () => {
    const page = await open();
    await page.fill('[name=q]', 'Wall');
    expect(await cards(page)).toEqual(['wall']);
    expect(await page.locator('.heat [scope=row]').allTextContents()).toEqual([
      '10 TPS',
      '10 TPS, 2 s freeze at 1 s',
      '10 TPS, 2 s freeze at 5 s',
    ]);
    await page.fill('[name=q]', `npx wakeline run --ride ${ODD_IDS[0]} `);
    expect(await cells(page)).toEqual([ODD_IDS[0]]);
    await page.fill('[name=q]', 'phantom breaks');
    expect(await cells(page)).toEqual(['wall/none/10tps']);
    await page.fill('[name=q]', '');
    await page.selectOption('[name=finding]', { label: 'phantom break' });
    expect(await cells(page)).toEqual(['wall/none/10tps']);
  });

  test("switching plugin keeps the moment, the map's direction and each plugin's colour", async () => {
    const page = await open(`${WALL}&t=4&over=classic&over=catch-up`);
    const look = () =>
      page.evaluate(() => {
        const keys = [...document.querySelectorAll('.charts figure:first-child figcaption span')];
        return {
          clock: document.querySelector('.clock').textContent,
          direction: document.querySelector('.map [text-anchor=end]')?.textContent,
          colours: Object.fromEntries(
            keys.map((key) => [key.textContent, getComputedStyle(key.querySelector('path')).stroke]),
          ),
        };
      });
    await page.waitForSelector('.map text');
    const before = await look();
    expect(new Set(Object.values(before.colours)).size).toBe(3);
    await page.click('nav >> text=classic');
    await expect.poll(() => page.textContent('h1')).toContain('classic');
    await expect.poll(look).toEqual(before);
  });

  test('a cell of several rides opens the worst by the chosen figure', async () => {
    const page = await open('#scenario=thrice');
    for (const [metric, repeat] of Object.entries({ '': '', jumps: '/2', achievedTps: '/3' })) {
      await page.selectOption('[name=metric]', metric);
      expect(await cells(page)).toEqual([`The worst of 3 rides: thrice/classic/10tps${repeat}`]);
    }
  });

  test('Back puts the reader where they were', async () => {
    const page = await open('', { width: 700 });
    const link = page.locator('[aria-label=sea-wall-20] a');
    await link.scrollIntoViewIfNeeded();
    // Cards are laid out as they come into view, and the browser then changes scrollY so that nothing seems to move.
    // So the reader's place is that of the link in the window, at the click itself.
    await link.evaluate((element) => {
      window.place = () => element.getBoundingClientRect().y;
      element.addEventListener('click', () => Object.assign(window, { clicked: { at: window.place(), scrollY } }));
    });
    await link.click();
    const clicked = await page.evaluate(() => window.clicked);
    expect(clicked.scrollY).toBeGreaterThan(2000);
    await page.waitForSelector('.player');
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await page.goBack();
    // Cards have fractional heights, and the browser scrolls by whole pixels, on the way there and on the way back.
    await expect.poll(() => page.evaluate((at) => Math.abs(window.place() - at), clicked.at)).toBeLessThan(2);
  });

  test('on a phone Play is on the first screen, the slider is wide, and no label covers another', async () => {
    const page = await open(`${WALL}&t=0.5&over=classic&over=catch-up`, { width: 390, height: 664 });
    const play = await page.locator('.play').boundingBox();
    expect(play.y + play.height).toBeLessThanOrEqual(664);
    expect((await page.locator('[type=range]').boundingBox()).width).toBeGreaterThan(340);
    await page.waitForSelector('.map text');
    const boxes = await page
      .locator('.map text')
      .evaluateAll((all) => all.map((text) => text.getBoundingClientRect().toJSON()));
    const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(boxes.length).toBeGreaterThanOrEqual(10);
    expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
  });
});
