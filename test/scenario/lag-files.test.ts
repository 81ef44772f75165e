import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readResults } from '../../harness/index.js';
import { tickFileOf } from '../../harness/scenario/schema/tick-file.js';
import { scratchFolder, wakeline } from '../helpers.js';
import { loadOne, RIDE, refusal } from './helpers.js';

async function read(contents, name = 'lag.txt') {
  const [lag] = (await loadOne(`${RIDE}lag: { ticks: ${name} }`, { [name]: contents })).lag;
  return { ...lag.ticks, tps: lag.tps, note: tickFileOf(lag).note };
}

const LOG = `[23:59:50] [Server thread/INFO]: <Alex> Can't keep up! Running 9000ms behind
[23:59:55] [Server thread/WARN]: Can't keep up! Is the server overloaded? Running 2100ms behind, skipping 42 tick(s)
[00:00:15 WARN]: Can't keep up! Is the server overloaded? Running 5000ms or 100 ticks behind
`;

test.each([
  ['latest.log', LOG],
  ['2026-01-01-1.log.gz', gzipSync(LOG)],
])('both spellings of "Can\'t keep up!" in %s are freezes, as far apart as they were', async (name, contents) => {
  const { lengthsMs, atMs, note } = await read(contents, name);
  expect({ lengthsMs, atMs }).toEqual({ lengthsMs: [2100, 5000], atMs: [3000, 20_100] });
  expect(note).toContain(`${name}: read 2 "Can't keep up!" lines`);
});

test("spark's slow ticks are spaced by their numbers", async () => {
  const log = '[09:00:00 INFO]: Tick #10 lasted 300.50 ms.\n[09:00:01 INFO]: Tick #31 lasted 700,00 ms.';
  expect(await read(log)).toMatchObject({ lengthsMs: [300.5, 700], atMs: [3000, 4300.5] });
});

test.each(['mc-1  | ', 'Jan 05 $& host java[12]: ', '2026-01-05T$&.123456789Z '])(
  'lines that start with %j keep their distance',
  async (prefix) => {
    const log = LOG.replace(/^.(\d\d:\d\d:\d\d)/gm, (stamp, time) => prefix.replace('$&', time) + stamp);
    expect((await read(log)).atMs).toEqual([3000, 20_100]);
  },
);

test("a warning counts beside spark's monitor, unless spark timed that lag", async () => {
  const warning = "WARN]: Can't keep up! Running 2400ms or 48 ticks behind";
  const log = `[09:00:00 ${warning}\n[09:01:00 INFO]: Tick #10 lasted 2,450.50 ms.\n[09:01:00 ${warning}`;
  const { lengthsMs, note } = await read(log);
  expect(lengthsMs).toEqual([2400, 2450.5]);
  expect(note).toContain(`1 "Can't keep up!" line and 1 line of spark's`);
});

test('a reply to /tps is a steady rate', async () => {
  expect((await read('§6TPS from last 1m, 5m, 15m: §a*20.0, §c14.5, §a19.0')).tps).toBe(14.5);
});

test.each([
  ['one column', 'mspt\n60.5\n1250.25\n75'],
  ['commas and quotes', '"time","tps","MSPT"\r\n"10:00","18","60.5"\r\n"10:01","9","1,250.25"\r\n"10:02","15","75"'],
  ['semicolons and a title', 'Mein Server\n\nTick;Tick time (ms)\n1;60,5\n2;1.250,25\n3;75\nTotal;1385,75'],
  ['tabs', 'players\tduration\n3\t60.5\n4\t1250.25\n3\t75'],
  ['single quotes', "'tick','mspt'\n'1','60.5'\n'2','1250.25'\n'3','75'"],
  ['bars and a rule', '| tick | mspt |\n|---|--:|\n| 1 | 60.5 |\n| 2 | 1250.25 |\n| 3 | 75 |'],
  ['a date for a title', '2026-01-05\n60.5\n1250.25\n75'],
  ['a row of units', 'time,tick\nhh:mm,ms\n10:00,60.5\n10:01,1250.25\n10:02,75'],
  ['a dash for a unit', 'time,mspt\n,-\n10:00,60.5\n10:01,1250.25\n10:02,75'],
  ['decimal commas alone', 'mspt\n60,5\n1250,25\n75'],
])('a table with %s gives the same ticks', async (_, text) => {
  expect((await read(text)).lengthsMs).toEqual([60.5, 1250.25, 75]);
});

test.each([
  ['0.05\n0.05\n0.3', 'they are in seconds'],
  ['a,b\n51,70\n80,52\n60,61', 'not clear which column'],
  ['mspt\n60\n#DIV/0!\n70', ':3: Expected one tick length'],
  ['time,mspt\n18:00:01,~4200\n18:00:02,50\n18:00:03,62', ':2: Expected one tick length'],
  ['time;mspt\n18:00:01;4200 ms!\n18:00:02;50\n18:00:03;62', ':2: Expected one tick length'],
  ['world,mspt\nnether,slow\nlobby,50\nlobby,62', ':2: Expected one tick length'],
  ['time,tick\n,ms\n18:00:01,N/A\n18:00:02,50\n18:00:03,62', ':3: Expected one tick length'],
  ['18:00:01,frozen\n18:00:02,50\n18:00:03,62', ':1: Expected one tick length'],
  ['1,>4200\n2,50\n3,62\n4,80', ':1: Expected one tick length'],
  ['~4200\n50\n62', ':1: Expected one tick length'],
  ['NaN\n50\n62', ':1: Expected one tick length'],
  ['tps\n20\n12\n19', 'has no tick times'],
])('%j is refused', async (text, cause) => {
  expect(await refusal(read(text))).toContain(cause);
});

test.each(['8\n9\n12', '[10:00:01 INFO]: Done (6.2s)!', 'TPS from last 1m, 5m, 15m: 20.0, 20.0, 19.99'])(
  '%j gives no lag, and a warning',
  async (text) => expect((await read(text)).note).toMatch(/^Warning: lag.txt gives no lag/),
);

test('what EvenKeel recorded is ridden as it is, short ticks and all', async () => {
  const { lengthsMs, atMs } = await read('# The length of each server tick, in milliseconds.\n5\n5\n400\n50');
  expect({ lengthsMs, atMs }).toEqual({ lengthsMs: [5, 5, 400, 50], atMs: undefined });
});

test('short ticks do not bank time against a later freeze, and the run says what it read', async () => {
  const cwd = scratchFolder({ 'a.yaml': `${RIDE}lag: { ticks: work.txt }`, 'work.txt': `${'8\n'.repeat(50)}2000\n8` });
  const { stdout } = await wakeline(['run', 'a.yaml', '--plugin', 'none', '--output', 'out'], { cwd });
  expect(stdout).toContain('work.txt: read 52 tick times, the longest 2 s.');
  // Spigot makes up one of the two lost seconds.
  expect((await readResults(`${cwd}/out`)).rides[0].metrics.achievedTps).toBeCloseTo(16, 0);
});
