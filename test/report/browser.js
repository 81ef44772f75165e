// Finds Chromium and opens a report in it, noting all that a report must never do.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

export const chromiumPath =
  process.env.CHROMIUM ??
  NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))).find(
    existsSync,
  );

export function launch() {
  const args = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];
  return chromium.launch({ executablePath: chromiumPath, args, timeout: 0 });
}

export async function openReport(browser, folder) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  page.setDefaultTimeout(300_000);
  const url = pathToFileURL(join(folder, 'index.html')).href;
  const misdeeds = [];
  page.on('console', (message) => ['error', 'warning'].includes(message.type()) && misdeeds.push(message.text()));
  page.on('pageerror', (error) => misdeeds.push(error.message));
  page.on('request', (request) => request.url().startsWith(url) || misdeeds.push(`request for ${request.url()}`));
  await page.goto(url);
  return { page, url, misdeeds };
}
