import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launch, openReport } from './browser.js';

/** One tab serves every test of a file, since a new one takes longer than all that is done in it. */
export function useTab(folder, write) {
  let browser: Browser;
  let tab: { page: Page; url: string; misdeeds: string[] };
  beforeAll(async () => {
    [browser] = await Promise.all([launch(), write()]);
    tab = await openReport(browser, folder);
  });
  afterAll(() => browser?.close());
  afterEach(() => {
    expect(tab.misdeeds.splice(0)).toEqual([]);
  });

  /** `address` is what follows index.html, or a path from there. */
  return async function open(address = '', { width = 1280, height = 900, colorScheme = 'light' } = {}) {
    await tab.page.goto('about:blank');
    await tab.page.setViewportSize({ width, height });
    await tab.page.emulateMedia({ colorScheme });
    await tab.page.goto(new URL(address, tab.url).href);
    return tab.page;
  };
}
