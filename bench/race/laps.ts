// npm run bench:race -- --server FILE.jar --accept-eula
// Laps each circuit on a real server, with `drive` and with a list of `goto`s, and rides the beam search's best keys.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { readRecording, run } from '../../dist/index.js';
import { LAPS as SEARCHED_LAPS } from './beam.js';
import { type Circuit, courseOf, RACES } from './circuits.js';
import type { Found } from './search.js';
import { rideLetters } from './track.js';

const LAPS = 3;
const { values: flags } = parseArgs({
  options: {
    server: { type: 'string', default: process.env.WAKELINE_MODERN_SERVER },
    'accept-eula': { type: 'boolean' },
    output: { type: 'string', default: 'reports/bench-race' },
  },
});
if (!flags.server) throw new Error('Name a jar of Paper: --server FILE.jar --accept-eula.');

const WAYS = {
  drive: ({ places }: Circuit) => [{ drive: { through: places, laps: LAPS } }],
  // The last place is on the line, and a `goto` ends short of its place.
  goto: ({ places }: Circuit) =>
    [...Array.from({ length: LAPS }, () => places).flat(), [0, 10]].map((place) => ({ goto: place })),
};
const { folder, results } = await run({
  scenarios: RACES.flatMap(({ name, circuit, ice }) =>
    Object.entries(WAYS).map(([way, stepsOn]) => ({
      name: `${name} ${way}`,
      course: courseOf(circuit, ice),
      ride: stepsOn(circuit),
      lag: { tps: 20 },
    })),
  ),
  server: flags.server,
  acceptEula: flags['accept-eula'],
  output: flags.output,
  plugins: ['none'],
  workers: 1,
  keep: false,
});

const rows = [];
for (const { name, circuit, ice } of RACES) {
  const [drive, goto] = [await lapsOf(`${name} drive`), await lapsOf(`${name} goto`)];
  const file = join('bench', 'race', 'keys', `${name}.json`);
  const found: Found | undefined = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
  const best = found && rideLetters(circuit, ice, SEARCHED_LAPS, found.keys).seconds.at(-1);
  const slowest = Math.max(...drive.seconds);
  rows.push({
    race: name,
    drive: drive.told,
    goto: goto.told,
    search: found && `${best} in ${found.cpuSeconds} CPU s`,
    'of goto': (slowest / Math.min(...goto.seconds)).toFixed(3),
    'of search': best && (slowest / best).toFixed(3),
  });
}
console.log("Flying laps, in seconds. The shares compare the driver's slower lap with the other's best.");
console.table(rows);

async function lapsOf(scenario: string): Promise<{ seconds: number[]; told: string }> {
  const ride = results.rides.find((each) => each.scenario === scenario);
  const { entries } = await readRecording(join(folder, ride.recording));
  const seconds = entries.flatMap((entry) =>
    entry.type === 'signal' && entry.lapMs ? Math.round(entry.lapMs) / 1000 : [],
  );
  return { seconds, told: `${seconds.join(', ')}; ${ride.metrics.wallTouches} touches; ${ride.status}` };
}
