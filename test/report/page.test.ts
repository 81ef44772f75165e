import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { writeReports } from '../../harness/report/write.js';
import { scratchFolder } from '../helpers.js';
import { chromiumPath } from './browser.js';
import { check, ride, run, store } from './made-up.js';
import { useTab } from './tab.js';

const MARKUP = `</script><img src=x onerror="document.title='hacked'"><!-- & ]]> \u001b[31m`;
const WALL = '#ride=wall/none/10tps';
const at = (x, z) => ({ x, y: 0, z });

const phantom = { kind: 'phantom-break', severity: 'harm', message: 'The server broke the boat on stone.', seconds: 8 };
const rides = [
  ride({ scenario: 'wall', plugin: 'none', tps: 20 }),
  ride({
    ...{ scenario: 'wall', plugin: 'none', ...check({ control: true }) },
    metrics: { maxDivergence: 35, phantomBreaks: 1, handOffs: 1 },
    findings: [{ kind: 'jump', severity: 'harm', message: 'The boat jumped.', seconds: 2 }, phantom],
  }),
  ride({ scenario: 'wall', ...check() }),
  ride({ scenario: 'wall', repeat: 2, ...check(), metrics: { maxDivergence: 1.5 } }),
  ride({
    scenario: MARKUP,
    plugin: MARKUP,
    status: 'failed',
    reason: MARKUP,
    findings: [{ ...phantom, message: MARKUP }],
  }),
  ride({ scenario: 'lost', status: 'error', reason: 'The server died.' }),
];
const scenario = {
  course: {
    blocks: [{ block: 'stone', from: [3, 10], to: [3, 50] }],
    entities: [{ entity: 'squid', at: [-4, 20] }],
    regions: { size: 32 },
  },
  onlookers: [{ at: [12, 40], shoots: { every: '1s', by: 'ray' } }],
};
const entries = [
  { t: 0, type: 'terrain', obstacles: [{ name: 'sand', min: [-6, 0, 5], max: [-5, 1, 6] }] },
  { t: 0, type: 'seen', onlooker: 0, boat: at(0.5, 0) },
  { t: 9000, type: 'seen', onlooker: 0, boat: at(0.5, 30) },
  { t: 2000, type: 'moved', from: at(0.5, 14), to: at(0.5, 12), replaced: false },
  { t: 7900, type: 'shot', onlooker: 0, from: at(12, 40), direction: at(-1, 0), arrivedAt: 7950, easeTicks: 5 },
  { t: 7950, type: 'packet', name: 'entity_destroy', text: 'boat 5' },
  { t: 7990, type: 'log', line: MARKUP },
  { t: 8000, type: 'crash', at: at(0.5, 28), prevented: false, touching: [] },
];

describe.skipIf(!chromiumPath)('index.html (needs Chromium on PATH or in CHROMIUM)', () => {
  const folder = scratchFolder({}, afterAll);
  const open = useTab(folder, async () => {
    await store(folder, run(rides), (each) => ({ scenario, entries, description: `About ${each.scenario}` }));
    await rm(join(folder, rides.at(-1).recording));
    vi.spyOn(console, 'error').mockImplementationOnce(() => {});
    const baseline = run([ride({ scenario: 'wall', plugin: 'none', tps: 20, metrics: { maxDivergence: 0 } })]);
    await writeReports(folder, run(rides), { baseline });
  });

  const placesOf = (page) =>
    Promise.all(['shown', 'held'].map((boat) => page.locator(`.map .boat.${boat}`).first().getAttribute('transform')));

  test('it opens on the verdict and a heat map whose colour follows the harm, not the verdict', async () => {
    const page = await open();
    expect(await page.textContent('h1')).toContain('1 ride failed (1 new), 1 regression');
    const cells = await page
      .locator('table[aria-label=wall] td:has(a)')
      .evaluateAll((all) =>
        all.map(
          (td) => `${td.className}: ${[...td.firstChild.children].map((line) => line.textContent.trim()).join(' ')}`,
        ),
      );
    expect(cells).toEqual([
      'harm-0: measured ↓ regression 1.0',
      'harm-3: ◆ fault reproduced 35.0 ▲▲▲ phantom break',
      'harm-0: ✓ passed 1.0–1.5',
    ]);
    expect(await page.textContent('.introduction')).toContain('with no lag and no plugin the gap reaches 1.0 blocks');
  });

  test('filters narrow the heat map, and are still there after a visit to a ride', async () => {
    const page = await open();
    await page.selectOption('[name=only]', 'harm');
    await page.selectOption('[name=metric]', 'phantomBreaks');
    await page.click('.heat a');
    await page.click('text=All rides');
    await page.waitForSelector('.heat');
    expect(await page.locator('.heat b').allTextContents()).toEqual(['1']);
    await expect
      .poll(() => page.evaluate(() => document.activeElement.hash))
      .toBe(`${WALL}&only=harm&metric=phantomBreaks`);
    await page.fill('[name=q]', 'nothing like it');
    expect(await page.textContent('[role=status]')).toContain('No ride matches');
  });

  test('by keyboard alone, a ride opens, plays with both boats moving, pauses and scrubs', async () => {
    const page = await open();
    await page.locator(`.heat a[href="${WALL}"]`).press('Enter');
    const before = await placesOf(page);
    await page.locator('.play').press('Space');
    await expect.poll(async () => (await placesOf(page)).map((place, i) => place !== before[i])).toEqual([true, true]);
    await page.locator('[type=range]').press('Home');
    expect(await page.textContent('.play')).toContain('Play');
    for (let step = 0; step < 4; step++) await page.keyboard.press('ArrowRight');
    expect(await page.textContent('.clock')).toBe('0.2 s');
    expect(await page.textContent('.moment')).toContain('0.7 blocks apart');
  });

  test('a finding leads to its moment and the lines around it, and the address then leads there too', async () => {
    const page = await open(WALL);
    await page.click('text=The server broke the boat on stone');
    expect(await page.textContent('.wire')).toContain('7.95 packet entity_destroy boat 5');
    await page.reload();
    await expect.poll(() => page.textContent('.moment')).toContain('28.0 blocks apart');
    expect(await page.textContent('.command')).toBe('npx wakeline run --ride wall/none/10tps');
  });

  test('the map has the course, the borders, the events and the onlooker, and other plugins can be laid over it', async () => {
    const page = await open(`${WALL}&t=8`);
    const map = page.locator('.map').first();
    await map.locator('.boat.shown').waitFor();
    expect(await map.locator('.patch.solid').allTextContents()).toEqual(['sand', 'stone']);
    for (const drawn of ['.entity', '.border[d^=M]', '.symbol.jump', '.break', '.onlooker', '.boat.seen', '.shot']) {
      expect(await map.locator(drawn).count(), drawn).toBe(1);
    }
    expect(await page.locator('.charts figure:has(canvas, .strip) figcaption b').allTextContents()).toEqual([
      'Steps and signals',
      'Gap between the two boats, in blocks',
      'Lag',
      'Is the rider in the boat?',
    ]);
    await page.getByLabel('classic').check();
    expect(await map.locator('.path.overlay').count()).toBe(2);
    expect(await page.textContent('.charts figcaption:has-text("Gap")')).toContain('classic');
  });

  test('a ride with no recording, and a link to no ride, say so', async () => {
    expect(await (await open('#ride=lost/classic/10tps')).textContent('main')).toMatch(/The server died.*is missing/s);
    expect(await (await open('#ride=gone')).textContent('[role=alert]')).toContain('no ride “gone”');
  });

  test('it is dark on request, and fits a phone', async () => {
    for (const address of ['', WALL]) {
      const page = await open(address, { width: 360, colorScheme: 'dark' });
      await page.waitForSelector(address ? 'canvas' : '.heat');
      expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe('rgb(18, 22, 27)');
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
  });

  test('markup in a name, a description, a reason, a finding or a log line stays text', async () => {
    const page = await open();
    expect(await page.locator('.card h3').allTextContents()).toContain(MARKUP);
    expect(await page.locator('img').count()).toBe(0);
    await page.click('.list a');
    await page.waitForSelector('canvas');
    for (const part of ['h1', 'header .muted', '.reason', '.finding', '.wire']) {
      expect(await page.textContent(part), part).toContain(MARKUP);
    }
    expect(await page.locator('img').count()).toBe(0);
  });

  test('an XML parser reads the same markup in junit.xml as text', async () => {
    const page = await open();
    const read = await page.evaluate(
      (xml) => {
        const all = [...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('*')];
        return {
          tags: [...new Set(all.map(({ tagName }) => tagName))],
          message: all.find(({ tagName }) => tagName === 'failure')?.getAttribute('message'),
        };
      },
      await readFile(join(folder, 'junit.xml'), 'utf8'),
    );
    expect(read.tags.sort()).toEqual([
      'error',
      'failure',
      'properties',
      'property',
      'system-out',
      'testcase',
      'testsuite',
      'testsuites',
    ]);
    expect(read.message).toBe(MARKUP.replace('\u001b', '\uFFFD'));
  });
});
