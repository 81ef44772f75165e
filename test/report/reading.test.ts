// The page as somebody else gets it: from a downloaded artifact, on a phone, by keyboard, and by a link.
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { tellReach } from '../../harness/hunt/coverage.js';
import { writeReports } from '../../harness/report/write.js';
import { writeHunt } from '../../harness/store/hunt.js';
import { scratchFolder } from '../helpers.js';
import { chromiumPath } from './browser.js';
import { check, huntOf, paper, ride, run, store } from './made-up.js';
import { useTab } from './tab.js';

const PHONE = { width: 390, height: 664 };
const GATE = '#ride=gate/dev/5tps';
const FOUND = 'ride: { forward: 2s }\n';
const game = { usualGap: 4, driverMovesBoat: true };
const short = (fields) => ride({ seconds: 2, game, plugin: 'dev', tps: 20, ...fields });
const unmet = (limit) => check({ limit, met: false }).outcomes;
const rides = [
  short({ scenario: 'calm', plugin: 'none', tps: 15, ...check() }),
  short({ scenario: 'calm', plugin: 'none', tps: 5 }),
  short({ scenario: 'calm', tps: 5 }),
  short({ scenario: 'gate' }),
  short({ scenario: 'gate', tps: 5, status: 'failed', checks: 8, outcomes: [1, 2, 3, 4, 5, 6, 7, 8].flatMap(unmet) }),
  short({ scenario: 'gate', tps: 5, repeat: 2, metrics: { maxDivergence: 9, jumps: 9 } }),
  short({ scenario: 'ring', seconds: 10, riders: [{ name: 'Sam', metrics: ride().metrics }] }),
  short({ scenario: 'lobby', metrics: { maxDivergence: null } }),
];
const crossing = (t, lapMs, rider) => ({ t, type: 'signal', kind: 'line', text: 'start', lapMs, rider });
const work = (t, kind, what, fields) => ({
  t,
  type: 'work',
  kind,
  what,
  thread: 'pool',
  site: 'Purse.java:41',
  ...fields,
});
const walk = Array.from({ length: 41 }, (_, tick) => {
  const rider = { x: 0.5, y: 0, z: tick / 5, vehicle: null };
  return { t: tick * 50, type: 'shown', boat: null, rider, lateMs: 0 };
});
const extrasOf = ({ scenario, plugin, lag }) =>
  ({
    calm: {
      description: 'With no plugin it breaks at 5 TPS.',
      header: plugin === 'dev' ? { client: '1.12.2' } : {},
      entries:
        plugin === 'none'
          ? [{ t: 1500, type: 'crash', at: { x: 0.5, y: 0, z: 2 }, prevented: false, touching: [] }]
          : [],
    },
    gate: {
      entries: [
        { t: 1000, type: 'signal', kind: 'chat', text: lag.tps < 20 ? 'False start' : 'Finished' },
        work(200, 'task', 'Purse.save'),
        work(200, 'storage', 'write <b>a</b>.yml', lag.tps < 20 && { heldMs: 500 }),
        work(1800, 'storage', 'read b.yml'),
        ...Array.from({ length: 300 }, (_, beat) =>
          work(beat * 5, 'task', 'Perms.tick', { isOthers: true, thread: 'perms' }),
        ),
      ],
    },
    ring: {
      others: ['Sam'],
      scenario: {
        course: {
          lines: {
            start: [
              [-6, 2],
              [12, 2],
            ],
          },
        },
      },
      entries: [
        crossing(500),
        crossing(600, undefined, 'Sam'),
        crossing(4600, 4100),
        crossing(4850, 4250, 'Sam'),
        crossing(8550, 3950),
      ],
    },
    lobby: {
      scenario: { start: { board: 'none' } },
      bare: true,
      entries: [{ t: 0, type: 'step', index: 0, text: 'walk: 2s' }, ...walk],
    },
  })[scenario];

describe.skipIf(!chromiumPath)('index.html (needs Chromium on PATH or in CHROMIUM)', () => {
  const scratch = scratchFolder({}, afterAll);
  const folder = join(scratch, 'wakeline results 100% (1)');
  const open = useTab(folder, async () => {
    const written = join(scratch, 'ci');
    const commands = { [rides[4].id]: ['npx', 'wakeline', 'run', 'reports/ci/found/gate.yaml', '--plugin', 'dev'] };
    const results = run(rides, { server: paper, commands });
    await store(written, results, extrasOf);
    await mkdir(join(written, 'found'));
    await writeFile(join(written, 'found', 'gate.yaml'), FOUND);
    const hunt = huntOf('found', rides[4].id);
    const shorter = { tps: 20, latencyMs: 0, freezes: [{ atMs: 4000, forMs: 900 }] };
    hunt.searches[0].tried.push({ lag: shorter, heading: 0, phase: 'shrink', outcome: 'held' });
    const neverRan = { handler: ['Purse.onQuit (Purse.java:7)'], command: [], task: [] };
    hunt.searches[0].reach = { lines: [1200, 2000], branches: [3, 9], neverRan };
    hunt.searches[0].words.push(...tellReach(hunt.searches[0].reach));
    for (const lag of [{ storage: [{ atMs: 200, forMs: 500 }], order: 4 }, { crashes: [{ atMs: 700, forMs: 0 }] }])
      hunt.searches[0].tried.push({
        lag: { tps: 20, latencyMs: 0, ...lag },
        heading: 0,
        phase: 'search',
        outcome: 'held',
      });
    await writeHunt(written, { ...hunt, coverage: 'lcov.info' });
    await writeReports(written, results);
    await rename(written, folder);
  });
  const texts = async (page, selector) => (await page.locator(selector).allInnerTexts()).map((text) => text.trim());
  const cells = (page) => page.locator('.heat a').evaluateAll((links) => links.map(({ title }) => title));

  /** A real finger, so that the browser decides what is a scroll. */
  async function swipe(page, from, [across, down]) {
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', from);
    for (const share of across || down ? [0.05, 0.3, 0.6, 1] : [])
      await touch('touchMove', { x: from.x + across * share, y: from.y + down * share });
    await touch('touchEnd');
    await session.detach();
  }

  async function middleOf(locator) {
    await locator.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  test("a moved hunt's command names its scenario where it is now, and the page holds that file too", async () => {
    const page = await open(GATE);
    const words = (await page.textContent('.command')).split('"');
    expect(words.with(1, join(words[1]))).toEqual([
      'npx wakeline run ',
      join(folder, 'found', 'gate.yaml'),
      ' --plugin dev',
    ]);
    expect(decodeURIComponent(await page.getAttribute('a[download="gate.yaml"]', 'href')).split(',')[1]).toBe(FOUND);
  });

  test('every unmet check is in view, and a cell with one failure leads to it by any figure', async () => {
    const page = await open('#metric=jumps');
    expect(await page.locator('.news [aria-label="not met"]:visible').count()).toBe(8);
    expect((await texts(page, '.card h3'))[0]).toBe('gate');
    expect(await page.textContent('.has-failed')).toContain('failed 1 of 2');
    await page.click('.has-failed a');
    await expect.poll(() => page.locator('.checks [aria-label="not met"]:visible').count()).toBe(8);
  });

  test('the lags that were tried are read by touch and by keyboard, and the edge is drawn and told', async () => {
    const page = await open('', PHONE);
    expect(await texts(page, '.edges :is(dt, .side)')).toEqual(['length of the freeze', 'held 0.9 s', 'failed 1 s']);
    await swipe(page, await middleOf(page.locator('.scatter .dot.failed')), [0, 0]);
    await expect.poll(() => texts(page, '.plot figcaption >> nth=0')).toEqual(['1 s freeze at 4 s: failed']);
    await page.locator('.scatter').first().press('ArrowDown');
    expect(await texts(page, '.plot figcaption >> nth=0')).toEqual(['0.9 s freeze at 4 s: held']);
    const [above, edge, below] = await page
      .locator('.scatter')
      .first()
      .evaluate((plot) =>
        ['.failed', '.edge', '.picked']
          .map((each) => plot.querySelector(each).getBoundingClientRect())
          .map(({ y, height }) => y + height / 2),
      );
    expect([above < edge, edge < below]).toEqual([true, true]);
  });

  test('on a phone, scrolling over a chart leaves the replay alone, and a drag along it moves it', async () => {
    const page = await open(`${GATE}&t=0.2`, PHONE);
    const chart = page.locator('.over').last();
    await swipe(page, await middleOf(chart), [80, 0]);
    await expect.poll(async () => Number.parseFloat(await page.textContent('.clock'))).toBeGreaterThan(1.5);
    const [clock, scrolled] = [await page.textContent('.clock'), await page.evaluate(() => scrollY)];
    await swipe(page, await middleOf(chart), [6, 150]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeLessThan(scrolled);
    expect(await page.textContent('.clock')).toBe(clock);
  });

  test('a reload keeps the place, and what was unfolded', async () => {
    const page = await open('', PHONE);
    await page.click('text=Every lag that was tried');
    await page.waitForSelector('.tried');
    const { y } = await middleOf(page.locator('.filters'));
    await page.reload();
    await page.waitForSelector('.tried');
    const middle = ({ y, height }) => y + height / 2;
    await expect.poll(async () => middle(await page.locator('.filters').boundingBox())).toBeCloseTo(y, 0);
  });

  test("search takes the page's own words, alone and together", async () => {
    const page = await open('#scenario=calm');
    const wanted = {
      'no plugin': ['calm/none/15tps', 'calm/none/5tps'],
      '5 TPS': ['calm/none/5tps', 'calm/dev/5tps'],
      'calm · no plugin · 5tps': ['calm/none/5tps'],
      passed: ['calm/none/15tps'],
      '1.12.2': ['calm/dev/5tps'],
      '7 TPS': [],
    };
    for (const [words, ids] of Object.entries(wanted)) {
      await page.fill('[name=q]', words);
      expect(await cells(page), words).toEqual(ids);
    }
  });

  test('a filter that the run lacks is named, and can be removed', async () => {
    const page = await open('#plugin=release&scenario=lobby');
    expect(await texts(page, '[name=plugin] :checked')).toEqual(['release (not in this run)']);
    await page.click('[role=alert]:has-text("Plugin: release") button');
    await expect.poll(() => cells(page)).toEqual(['lobby/dev/20tps']);
  });

  test("the first screen compares the plugins, and names a set-up's client", async () => {
    const page = await open('', PHONE);
    const { y, height } = await page.locator('.scores').boundingBox();
    expect(y + height).toBeLessThan(PHONE.height);
    expect(await page.innerText('.scores')).toMatch(/no plugin.*dev with a 1\.12\.2 client.*found: 1 scenario/s);
  });

  test('an overlay shows that the other boat broke, on the map, on the chart and in words', async () => {
    const page = await open('#ride=calm/dev/5tps&over=none&t=1.8');
    expect(await page.textContent('h1')).toContain('1.12.2 client');
    await expect.poll(() => page.locator('.map >> nth=0 >> .break.overlay-0').count()).toBe(1);
    expect(await texts(page, '.wreck')).toEqual(['✗ no plugin: broke']);
    expect(await page.textContent('.moment')).toContain('The other boat (no plugin) broke at 1.5 s.');
  });

  test('a failure says where it parts from the ride with no lag, and leads to that ride', async () => {
    const page = await open(GATE);
    expect(await page.innerText('.parting')).toMatch(
      /1\.00 s: chat “False start”.*chat “Finished”\. Here that never came/s,
    );
    expect(await page.getAttribute('.over .parted', 'style')).toContain('left: 50%');
    expect(await page.getAttribute('.parting a', 'href')).toBe('#ride=gate/dev/20tps&t=1');
  });

  test("a plugin's work is in the story and on the time line, by touch and keyboard, with other plugins' folded away", async () => {
    const page = await open(`${GATE}&t=0.4`, PHONE);
    const story = await page.innerText('.signals');
    expect(story).toMatch(
      /Purse\.save.*<b>a<\/b>\.yml at Purse\.java:41, on the thread “pool”: this save takes 0\.5 s/s,
    );
    expect(story).toMatch(/is done only now\s*Show 0\.7 s.*False start.*other plugins \(1\)/s);
    expect(story).not.toContain('Perms.tick');
    const told = () => page.textContent('.stepper p');
    expect(await told()).toMatch(/storage 2 of 3.*this save takes 0\.5 s/s);
    await page.locator('.stepper button', { hasText: 'Earlier' }).press('Enter');
    await expect.poll(told).toMatch(/task 1 of 3, at 0\.20 s.*Purse\.save at Purse\.java:41/s);
    await swipe(page, await middleOf(page.locator('.strip .work').last()), [0, 0]);
    await expect.poll(told).toContain('read b.yml');
    await page.check('.threads input');
    await expect.poll(() => texts(page, '.thread')).toEqual(['pool', 'perms']);
  });

  test('a hunt plots pauses, delays and crashes apart, and says once what it reached', async () => {
    const page = await open();
    await expect
      .poll(() => page.locator('.scatter text', { hasText: ' of the ' }).allTextContents())
      .toEqual(['start of the freeze, in s', 'start of the storage delay, in s', 'time of the crash, in s']);
    await page.click('text=1 handler never ran');
    await page.waitForSelector('.reach code');
    const text = await page.innerText('.search');
    expect(text.match(/1,200 of 2,000 lines|Purse\.onQuit/g)).toEqual(['1,200 of 2,000 lines', 'Purse.onQuit']);
    expect(await page.getAttribute('.reach a', 'href')).toBe('lcov.info');
  });

  test("a race has its lines on the map, and each rider's laps lead to their start", async () => {
    const page = await open('#ride=ring/dev/20tps');
    expect(await texts(page, '.laps tbody tr')).toEqual(['first rider\t4.100\t3.950', 'Sam\t4.250\t–']);
    expect(await texts(page, '.laps .best')).toEqual(['3.950']);
    await page.click('.laps >> text=4.250');
    expect(page.url()).toContain('&t=0.6&rider=Sam');
    expect(await page.textContent('.moment')).toContain('Lap 1, after 0.0 s.');
    await expect.poll(() => page.locator('.map >> nth=0 >> .line-name').textContent()).toBe('start');
  });

  test('a ride with no boat shows the walk, and says nothing of boats', async () => {
    const page = await open('#ride=lobby/dev/20tps&t=1');
    expect(await page.textContent('.moment')).toBe(
      'The rider is on foot at [0.5, 4.0]. The rider’s step is “walk: 2s”.',
    );
    expect(await page.getAttribute('.path.afoot', 'd')).toMatch(/^M0.5 0L.*L0.5 8$/);
    expect(await page.innerText('main')).not.toMatch(/boat|gap/i);
  });
});
