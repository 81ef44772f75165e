// What the first release stored. The fixtures must never be changed or made again.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readRecording, readResults, run } from '../../harness/index.js';
import { scratchFolder, wakeline } from '../helpers.js';

const release = join(import.meta.dirname, '../fixtures/release-1');

async function copy() {
  const cwd = scratchFolder();
  cpSync(release, cwd, { recursive: true });
  return cwd;
}

test('its run opens whole, and is judged as it was', async () => {
  const folder = join(await copy(), 'run');
  const stored = JSON.parse(readFileSync(join(folder, 'results.json')));
  expect(await wakeline(['report', folder])).toMatchObject({ exitCode: 0 });
  const { rides } = await readResults(folder);
  expect(rides).toMatchObject(
    stored.rides.map(({ id, status, seconds, metrics }) => ({ id, status, seconds, metrics })),
  );
});

test('its scenario and project file give the same rides, which match its run as a baseline', async () => {
  const cwd = await copy();
  const { results, folder } = await run({ cwd, server: 'embedded', workers: 1, baseline: 'run' });
  const stored = await readResults(join(cwd, 'run'));
  expect(results.rides.map(({ id, status }) => [id, status])).toEqual(stored.rides.map(({ id }) => [id, 'passed']));
  const scenarioOf = async (where, { rides }) => ({
    ...(await readRecording(join(where, rides[0].recording))).header.scenario,
    file: '',
  });
  expect(await scenarioOf(folder, results)).toMatchObject(await scenarioOf(join(cwd, 'run'), stored));
});

test('EvenKeel takes every value of its config.yml', async () => {
  const text = readFileSync(join(release, 'config.yml'), 'utf8');
  const { mode, ...settings } = parse(text);
  const cwd = scratchFolder({ 'wakeline.yaml': JSON.stringify({ plugins: { stored: { mode, settings } } }) });
  const ride = text
    .trim()
    .split('\n')
    .map((reply) => ({ command: { run: 'evenkeel config', reply } }));
  const { results } = await run({ cwd, server: 'embedded', scenarios: [{ ride }], plugins: ['stored'], tps: [20] });
  expect(results.rides[0]).toMatchObject({ status: 'passed', checks: 9, reason: undefined });
});

test('results of format 2, which hold a tick file once, give it to every ride and are judged as they were', async () => {
  const folder = scratchFolder();
  cpSync(join(import.meta.dirname, '../fixtures/run-format-2'), folder, { recursive: true });
  const stored = await readResults(folder);
  expect(stored.rides.map(({ lag }) => lag.ticks.lengthsMs)).toEqual(Array(6).fill(Array(5200).fill(100)));
  expect(await wakeline(['report', folder])).toMatchObject({ exitCode: 0 });
  expect((await readResults(folder)).rides).toMatchObject(stored.rides.map(({ id, metrics }) => ({ id, metrics })));
});
