// The keys of a scenario. Validation, `ScenarioInput` and schemas/scenario.schema.json all come from here.
import type { z } from 'zod';
import type { Era } from '../../eras/era.js';
import { list, mapping } from '../../input/collections.js';
import { placedFiles } from '../../input/paths.js';
import { refine } from '../../input/reader.js';
import { choice, command, flag, line, prose } from '../../input/scalars.js';
import { show } from '../../input/words.js';
import { MAX_NAME_LENGTH, MAX_ONLOOKERS } from '../../model/index.js';
import { pluginName } from '../plugin-names.js';
import { course } from './course.js';
import { expectation } from './expectations.js';
import { huntRanges, pin } from './hunt.js';
import { lags } from './lag.js';
import { onlooker, riderKeys, start } from './players.js';
import { otherRiders } from './riders.js';
import { preparation } from './seal.js';
import { steps } from './steps.js';
import { versionRange } from './versions.js';

/** A scenario written in code, with the same keys and values as in a file. */
export type ScenarioInput = Omit<z.input<z.ZodObject<ReturnType<typeof scenarioKeys>, z.core.$strict>>, '$schema'>;

export const scenarioName = refine(line, (name, { refuse }) => {
  if (name.includes('/')) return refuse(`${show(name)} has a "/", which separates the parts of a ride's id. Use "-".`);
  if (name.length <= MAX_NAME_LENGTH) return name.normalize('NFC');
  return refuse(
    `The name has ${name.length} characters, and the limit is ${MAX_NAME_LENGTH}. Use description for the rest.`,
  );
});

const handOffs = mapping({
  careless: choice('way to hand off', ['together', 'staggered', 'new-boat', 'seated'])
    .prefault('together')
    .describe('How the server moves a ridden boat when the plugin offers no way.'),
  force: flag.prefault(false).describe('Be careless even if the plugin offers a way.'),
});

export interface Known {
  /** Plugins that are known besides the built-in ones, so that a slip in a `when` can be told from another name. */
  pluginNames: string[];
  /** Absent for a scenario that is for other versions. What depends on the version is then not checked. */
  era?: Era;
}

/** Paths are relative to `folder`. */
export function scenarioKeys(folder: string, { pluginNames, era }: Known) {
  const plugin = pluginName(pluginNames);
  return {
    $schema: prose.optional().describe('For editors. Wakeline ignores it.'),
    name: scenarioName.optional().describe("Unique in a run. Default: the file's name."),
    description: prose.prefault('').describe('What the scenario shows, for reports.'),
    minecraft: versionRange.optional().describe('A range of versions, such as ">=1.9". On others it is left out.'),
    plugins: list(plugin, { min: 1 })
      .optional()
      .describe("Ride only with the plugins of these names. Default: all of the run's."),
    course: course(folder, era).prefault({}).describe('What is in the way. Default: open sea, four blocks deep.'),
    start: start(era).prefault({}).describe('Where and how the rider boards.'),
    rider: mapping(riderKeys(era)).prefault({}).describe('Who the rider is, and what they have and may do.'),
    riders: otherRiders(folder, era).optional().describe('More riders, each with steps and a link of their own.'),
    setup: list(command).prefault([]).describe('Console commands, run once the rider has joined.'),
    serverFiles: placedFiles(folder, "the server's folder")
      .prefault({})
      .describe("A path under the server's folder, and the file or folder to put there."),
    prepare: preparation(folder)
      .optional()
      .describe('Done once, on the course. Every ride starts from the files and the world that it leaves.'),
    handOffs: handOffs.prefault({}).describe('How teleport steps and region borders move the boat.'),
    onlookers: list(onlooker, { max: MAX_ONLOOKERS }).prefault([]).describe('Other players, who watch or shoot.'),
    ride: steps(folder).describe('The steps, in order, such as "- forward: 10s".'),
    lag: lags(folder).prefault([]).describe('One ride for each. Default: 20, 15, 10 and 5 TPS.'),
    expect: list(expectation(folder, plugin))
      .prefault([])
      .describe('Bounds on metrics, and signals that must or must not come. With none, rides are only measured.'),
    hunt: huntRanges.optional().describe('The lags that `wakeline hunt` may try. Default: lag that real servers see.'),
    pin: pin.optional().describe('Written by a hunt. The scenario keeps its lag and its luck, in any run.'),
  };
}
