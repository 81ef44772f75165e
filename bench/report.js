// Writes a report of 2,000 rides and opens it in Chromium. docs/figures.md gives the method.
//   npm run scenarios && npm run bench:report [-- RUN]
import { mkdtemp, rm, stat, symlink } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { writeReports } from '../dist/report/write.js';
import { readResults } from '../dist/store/results.js';
import { chromiumPath, launch, openReport } from '../test/report/browser.js';

const RIDES = 2000;
const OPENINGS = 5;

if (!chromiumPath) throw new Error('Expected Chromium on PATH, or its path in CHROMIUM.');
const source = resolve(process.argv[2] ?? 'reports/latest');
const ridden = await readResults(source);
// Each copy is a scenario of its own, so that the heat map has as many cells as a matrix of this size would.
const rides = Array.from({ length: RIDES }, (_, index) => {
  const ride = ridden.rides[index % ridden.rides.length];
  const copy = Math.floor(index / ridden.rides.length);
  return { ...ride, id: `${copy}-${ride.id}`, scenario: `${copy}-${ride.scenario}` };
});

const folder = await mkdtemp(join(tmpdir(), 'wakeline-bench-'));
try {
  await symlink(join(source, 'recordings'), join(folder, 'recordings'), 'junction');
  const started = performance.now();
  await writeReports(folder, { ...ridden, rides });
  const seconds = (performance.now() - started) / 1000;
  const length = rides.reduce((sum, ride) => sum + ride.seconds, 0) / RIDES;
  console.log(`Node ${process.versions.node}, ${cpus().length} x ${cpus()[0]?.model}`);
  console.log(`${RIDES} rides of ${length.toFixed(0)} s on average, from ${ridden.rides.length} recordings`);
  console.log(
    `written in ${seconds.toFixed(1)} s, peak memory ${(process.resourceUsage().maxRSS / 1000).toFixed(0)} MB`,
  );
  console.log(`index.html is ${((await stat(join(folder, 'index.html'))).size / 1e6).toFixed(1)} MB`);
  await timeOpenings();
} finally {
  await rm(folder, { recursive: true, force: true });
}

async function timeOpenings() {
  const browser = await launch();
  try {
    for (let opening = 0; opening < OPENINGS; opening++) {
      const { page, misdeeds } = await openReport(browser, folder);
      const overview = await paintedWith(page, '.heat a');
      const clicked = await page.evaluate(() => {
        document.querySelector('.heat a').click();
        return performance.now();
      });
      const ride = (await paintedWith(page, 'canvas')) - clicked;
      console.log(
        `heat map painted ${overview.toFixed(0)} ms after opening, a ride ${ride.toFixed(0)} ms after a click`,
      );
      if (misdeeds.length > 0) throw new Error(misdeeds.join('\n'));
      await page.close();
    }
  } finally {
    await browser.close();
  }
}

/** Milliseconds from the start of navigation to the frame after the first that holds this element. */
function paintedWith(page, selector) {
  return page.evaluate(async (wanted) => {
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(wanted));
    await new Promise(requestAnimationFrame);
    return performance.now();
  }, selector);
}
