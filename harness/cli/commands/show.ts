import { join } from 'node:path';
import type { Command } from 'commander';
import { statOf } from '../../input/paths.js';
import { show, suggest } from '../../input/words.js';
import type { Results, RideResult } from '../../model/index.js';
import { renderRide } from '../../report/terminal-ride.js';
import { loadProject } from '../../scenario/project.js';
import { readRecording } from '../../store/recording.js';
import { readResults, runFolderOf } from '../../store/results.js';
import { UsageError } from '../../support/errors.js';

const MOST_LISTED = 20;

export function addShowCommand(program: Command): void {
  program
    .command('show')
    .summary('print what happened in a ride')
    .description("Print a stored ride's steps, signals, log and faults, in order of time.")
    .argument('[dir]', "the folder of a run or a hunt (default: the project's output, else reports/latest)")
    .option('--ride <id>', "the ride's id, or a part of it that no other has (default: the first that failed)")
    .addHelpText('after', '\nExample:\n  wakeline show reports/latest --ride fair-start/dev/10tps')
    .action(showRide);
}

async function showRide(path: string | undefined, options: { ride?: string }): Promise<void> {
  const folder = path === undefined ? await lastRun() : runFolderOf(path);
  const results = await readResults(folder);
  const ride = options.ride === undefined ? likeliestRide(results) : namedRide(results, options.ride);
  if (!ride) throw new UsageError(`${folder} holds no finished ride. \`wakeline report\` recovers a killed run.`);
  const recording = await readRecording(join(folder, ride.recording));
  if (options.ride === undefined && ride.status === 'passed' && results.rides.length > 1)
    console.log(`No ride failed. This is the first of ${results.rides.length}, and --ride chooses another.\n`);
  console.log(renderRide(recording, ride));
}

async function lastRun(): Promise<string> {
  const { output = join('reports', 'latest') } = await loadProject(process.cwd());
  if (statOf(output)) return output;
  throw new UsageError(`There is no run at ${output}. Ride one with \`wakeline run\`, or name the folder of one.`);
}

function likeliestRide({ rides, against }: Results): RideResult | undefined {
  const failed = rides.filter(({ status }) => status === 'failed');
  const troubled = rides.find(({ status }) => status !== 'passed');
  return failed.find(({ plugin }) => plugin !== against) ?? failed[0] ?? troubled ?? rides[0];
}

function namedRide({ rides, unfinished }: Results, typed: string): RideResult {
  if (unfinished.includes(typed)) throw new UsageError(`The run was cut short before ${typed} ended.`);
  const matches = rides.filter(({ id }) => id.includes(typed));
  const ride = matches.find(({ id }) => id === typed) ?? (matches.length === 1 ? matches[0] : undefined);
  if (ride) return ride;
  if (matches.length > 0) throw new UsageError(`${show(typed)} is a part of ${matches.length} ids:${listed(matches)}`);
  const ids = rides.map(({ id }) => id);
  throw new UsageError(`The run has no ride ${show(typed)}. ${suggest(typed, ids, `It has:${listed(rides)}`)}`);
}

function listed(rides: RideResult[]): string {
  const more = rides.length > MOST_LISTED ? [`and ${rides.length - MOST_LISTED} more`] : [];
  return [...rides.slice(0, MOST_LISTED).map(({ id }) => id), ...more].map((line) => `\n  ${line}`).join('');
}
