import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { readRecording, run } from '../../harness/index.js';
import { logsIn, scratchFolder } from '../helpers.js';

export const modernPaper = { server: process.env.WAKELINE_MODERN_SERVER };

export function onModernPaper(title, tests) {
  if (modernPaper.server) describe(title, tests);
  else describe.skip(`${title} (skipped: WAKELINE_MODERN_SERVER names no jar)`, tests);
}

/** Rides with `setUp`, an entry of wakeline.yaml, or else with `options.plugins`. */
export async function ride(scenarios, { setUp, ...options } = {}) {
  const cwd = scratchFolder(setUp && { 'wakeline.json': JSON.stringify({ plugins: { tested: setUp } }) });
  const { folder, results } = await run({
    scenarios: [scenarios].flat().map((each, index) => (each.ride ? { name: `ride-${index}`, ...each } : each)),
    plugins: [setUp ? 'tested' : 'catch-up'],
    server: 'embedded',
    workers: 1,
    cwd,
    ...options,
  });
  const log = logsIn(folder);
  return Promise.all(
    results.rides.map(async (result) => {
      const { header, entries } = await readRecording(join(folder, result.recording));
      const replies = entries.filter(({ type }) => type === 'reply').map(({ lines }) => lines.join('\n'));
      return { ...result, header, entries, log, replies: replies.filter(Boolean) };
    }),
  );
}

export function expectPassed(rides) {
  expect(rides.length).toBeGreaterThan(0);
  expect(rides.filter(({ status }) => status !== 'passed').map(({ id, reason }) => `${id}: ${reason}`)).toEqual([]);
}

export const commands = (...lines) => lines.map((command) => ({ command }));
