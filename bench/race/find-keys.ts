// npm run bench:race-search -- [--seconds 600] [--only ring-blue_ice,bends-packed_ice] [--output FOLDER]
// Runs the beam search on each circuit and ice in turn, and saves the best keys of each as soon as it has them.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { RACES } from './circuits.js';
import { search } from './search.js';

const { values: flags } = parseArgs({
  options: {
    seconds: { type: 'string', default: '600' },
    only: { type: 'string', default: RACES.map(({ name }) => name).join() },
    output: { type: 'string', default: 'bench/race/keys' },
  },
});

mkdirSync(flags.output, { recursive: true });
for (const name of flags.only.split(',')) {
  const race = RACES.find((each) => each.name === name);
  if (!race) throw new Error(`There is no ${name}. Choose from ${RACES.map((each) => each.name).join(', ')}.`);
  const found = search(race.circuit, race.ice, Number(flags.seconds));
  writeFileSync(join(flags.output, `${name}.json`), `${JSON.stringify(found, null, 2)}\n`);
  console.log(`${name}: ${found.keys.length} ticks, with ${found.width} boats in ${found.cpuSeconds} CPU seconds`);
}
