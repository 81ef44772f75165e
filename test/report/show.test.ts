// `wakeline show`, and the lines around a failure.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { Command } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addShowCommand } from '../../harness/cli/commands/show.js';
import { readExcerpts, renderTerminal } from '../../harness/report/terminal.js';
import { renderRide } from '../../harness/report/terminal-ride.js';
import { plainLines } from '../../harness/report/terminal-text.js';
import { scratchFolder, wakeline } from '../helpers.js';
import { recordingOf, ride, run, store } from './made-up.js';

const chat = (t, text) => ({ t, type: 'signal', kind: 'chat', text });
const failing = (message, fields = {}) =>
  ride({
    status: 'failed',
    reason: message,
    findings: [{ kind: 'signal', severity: 'failure', message, seconds: 7 }],
    lag: { tps: 10, latencyMs: 0, stalls: [{ atMs: 500, forMs: 900 }] },
    ...fields,
  });
const linesOf = (text) =>
  stripVTControlCharacters(text)
    .split('\n')
    .map((line) => line.trim().replace(/ +/g, ' '));

test("a ride's steps, signals, log and faults come in order of time", () => {
  const failed = failing('Expected no chat "Out".');
  failed.lag.storage = [5150, 9000].map((atMs) => ({ atMs, forMs: 1100 }));
  const save = { type: 'work', kind: 'storage', thread: 'pool', site: 'Purse.java:41', what: 'write a.yml' };
  const entries = [
    { t: -2000, type: 'log', line: '[12:00:00 INFO]: [Race] Ready' },
    { t: 6000, type: 'log', line: '[12:00:08] [Server thread/WARN]: Moved too quickly' },
    ...[1000, 2000, 3000].map((t) => ({ t, type: 'signal', kind: 'actionBar', text: 'Wait' })),
    { t: 4000, type: 'other', name: 'Sam', entry: { t: 4000, type: 'step', index: 0, text: 'dismount' } },
    { ...save, t: 5000 },
    { t: 5000, type: 'step', index: 1, text: 'say: /save' },
    { ...save, t: 5100, isOthers: true },
    { ...save, t: 5200, heldMs: 1100 },
    chat(7000, 'Out'),
  ];
  expect(linesOf(renderRide(recordingOf(failed, { entries }), failed)).slice(3)).toEqual([
    '-2.000 s log [Race] Ready',
    '0.000 s step forward',
    '0.500 s lag stall of 0.9 s',
    '1.000 s actionBar Wait (3 times, until 3.000 s)',
    '4.000 s step dismount (Sam)',
    '5.000 s step say: /save',
    '5.000 s storage write a.yml at Purse.java:41, on the thread "pool"',
    '5.200 s lag this save takes 1.1 s: write a.yml at Purse.java:41, on the thread "pool"',
    '6.000 s log WARN Moved too quickly',
    '7.000 s chat Out',
    '7.000 s FAILED Expected no chat "Out".',
    '9.000 s lag storage delay of 1.1 s, which found nothing to delay',
    '10.000 s step the steps are over',
  ]);
});

test('a failure comes with the lines around it and the fault before it, or alone if its recording is gone', async () => {
  const results = run([failing('Out.')]);
  const entries = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((second) => chat(second * 1000, `line ${second}`));
  const folder = await store(scratchFolder(), results, () => ({ entries }));
  const told = async () => linesOf(renderTerminal(results, undefined, undefined, await readExcerpts(folder, results)));
  const chats = (...seconds) => seconds.map((second) => `${second}.000 s chat line ${second}`);
  expect((await told()).filter((line) => /^[\d.]+ s \w+ /.test(line) && !line.includes(' at '))).toEqual([
    '0.500 s lag stall of 0.9 s',
    ...chats(3, 4, 5, 6, 7),
    '7.000 s FAILED Out.',
    ...chats(8, 9),
  ]);
  rmSync(join(folder, results.rides[0].recording));
  expect(await told()).toContain('Out.');
});

test.each([
  'a\n::error::x',
  'a\r::error::x',
  'a\n \u00a0\t::add-mask::x',
  'a\n:\u001b[0m:error::x',
  'a\u2028::error::x',
  'a ##[error]x ###vso[task.complete]',
  'a\u202Eb\u2067c\u200F',
])("a plugin's %j gives no order to CI, and turns no text around", async (text) => {
  const failed = failing(text, { scenario: text.slice(2) });
  const results = run([failed]);
  const entries = [chat(7000, text), { t: 7000, type: 'log', line: text }];
  const folder = await store(scratchFolder(), results, () => ({ entries }));
  for (const output of [
    renderTerminal(results, undefined, undefined, await readExcerpts(folder, results)),
    renderRide(recordingOf(failed, { entries }), failed),
    plainLines(text),
  ])
    expect(stripVTControlCharacters(output)).not.toMatch(/^\s*::|##\w*\[|\p{Bidi_Control}/mu);
});

test('show takes the first ride that failed in the last run, or the one that is named', async () => {
  const cwd = scratchFolder();
  const folder = await store(join(cwd, 'reports', 'latest'), run([ride({ tps: 20 }), failing('Out.')]));
  expect((await wakeline(['show'], { cwd })).stdout).toMatch(/^straight\/classic\/10tps: failed\n/);

  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const show = (id) => {
    const program = new Command();
    addShowCommand(program);
    return program.parseAsync(['show', folder, '--ride', id], { from: 'user' });
  };
  await show('20tps');
  expect(linesOf(log.mock.lastCall[0])[0]).toBe('straight/classic/20tps: measured');
  await expect(show('tps')).rejects.toThrow('a part of 2 ids:\n  straight/classic/20tps\n  straight/classic/10tps');
  await expect(show('straight/clasic/10tps')).rejects.toThrow('Did you mean straight/classic/10tps?');
});
