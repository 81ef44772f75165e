// `npm run -s replay -- TRACE`: prints where the model puts the boat in each tick of a trace, or with no boat the player.
import { resolve } from 'node:path';
import { eraOfTrace } from '../eras/index.js';
import { type ReplayedTick, readTrace, type Trace } from '../eras/trace.js';
import type { Point } from '../model/index.js';
import { messageOf, UsageError } from '../support/errors.js';

try {
  const [path, ...rest] = process.argv.slice(2);
  if (!path || rest.length > 0) throw new UsageError('Usage: npm run -s replay -- TRACE.ndjson[.gz]');
  const trace = await readTrace(resolve(process.env.INIT_CWD ?? '.', path));
  const replayed = await eraOfTrace(trace.header).replay(trace);
  const isOnFoot = trace.header.boatId === null;
  const lines = replayed.map(({ tick, boat, rider }) => ({ tick, boat, ...(isOnFoot && { player: rider }) }));
  process.stdout.write(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  reportError(trace, replayed);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 2;
}

function reportError({ header, ticks }: Trace, replayed: ReplayedTick[]): void {
  let worst: { error: number; tick: number } | undefined;
  for (const [index, { tick, boat: recorded, player }] of ticks.entries()) {
    if (recorded === undefined) continue;
    const isOnFoot = header.boatId === null;
    const real = isOnFoot ? (player as Point) : recorded?.dead ? null : recorded;
    const model = replayed[index]?.[isOnFoot ? 'rider' : 'boat'];
    let error = Boolean(real) === Boolean(model) ? 0 : Number.POSITIVE_INFINITY;
    if (real && model) error = Math.hypot(real.x - model.x, real.y - model.y, real.z - model.z);
    if (!worst || error > worst.error) worst = { error, tick };
  }
  if (worst) console.error(`Largest error: ${worst.error.toExponential(2)} blocks, at tick ${worst.tick}.`);
}
