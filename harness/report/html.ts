// index.html: the page's script, its style and all of its data in one file.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import type { Comparison, HuntResults, Recording, Results, RideResult } from '../model/index.js';
import { keptRidesOf } from '../store/hunt.js';
import { SIGNATURE } from '../store/names.js';
import { readRecording } from '../store/recording.js';
import { messageOf } from '../support/errors.js';
import { builtScript } from '../support/paths.js';
import { noticesOf } from './content/notices.js';
import {
  detailId,
  type ListedRide,
  OVERVIEW_ID,
  type Overview,
  type RideDetail,
  type ScenarioSketch,
} from './content/page-data.js';
import { reasonOf, verdictOf } from './content/verdict.js';
import { isNoLag } from './content/words.js';
import { sketchOf } from './pack/course.js';
import { endOf, faultsIn, outagesIn } from './pack/faults.js';
import { crossingsIn } from './pack/laps.js';
import { linesAround } from './pack/lines.js';
import { partingsOf, type Story, storyOf } from './pack/parting.js';
import { otherReplaysOf, replayOf, shortLag } from './pack/replay.js';
import { signalsIn } from './pack/signals.js';
import { workIn } from './pack/work.js';

const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";
/** A page is one string, to Node and to a browser, and neither has one of over 512 MiB. */
const MAX_REPLAY_CHARACTERS = 128 * 2 ** 20;
const NO_ROOM = 'This report has no room left for the replay. Ride it alone, with --ride, to see one.';

/** Reads one recording at a time, and keeps only its packed form. Rides that did not pass have first call on `room`. */
export async function renderHtml(
  folder: string,
  results: Results,
  comparison?: Comparison,
  hunt?: HuntResults,
  room = MAX_REPLAY_CHARACTERS,
): Promise<string> {
  const { rides, ...run } = results;
  const sketches = new Map<string, ScenarioSketch>();
  const details: string[] = [];
  const passed = ({ status }: RideResult): number => Number(status === 'passed');
  const clients: (string | undefined)[] = [];
  const compare = unlaggedComparer(folder, rides);
  let used = 0;
  for (const [index, ride] of [...rides.entries()].sort(([, a], [, b]) => passed(a) - passed(b))) {
    const detail = used < room ? await detailOf(folder, ride, sketches, compare) : withoutReplay(ride, NO_ROOM);
    const scenarioFile = hunt && (await scenarioFileOf(folder, ride, hunt));
    details[index] = dataElement(detailId(index), { ...detail, scenarioFile });
    clients[index] = detail.client;
    used += details[index].length;
  }
  const overview: Overview = {
    run,
    rides: rides.map((ride, index) => ({ ...summaryOf(ride), client: clients[index] })),
    scenarios: [...sketches.values()],
    comparison,
    hunt,
    notices: noticesOf(results, hunt),
  };
  const { headline, tally } = verdictOf(results, comparison, hunt);
  const asset = (name: string): Promise<string> => readFile(builtScript('report', 'page', name), 'utf8');
  return `<!doctype html>
${SIGNATURE}
<!-- Includes Preact (c) Jason Miller, uPlot (c) Leon Sorokin and fflate (c) Arjun Barrett, under the MIT licence,
     and htm (c) Google, under the Apache licence 2.0. -->
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
<title>Wakeline: ${headline}</title>
<style>${await asset('main.css')}</style>
</head>
<body>
<noscript><h1>${headline}</h1><p>${tally}. The rest of this report needs JavaScript; summary.md does not.</p></noscript>
${dataElement(OVERVIEW_ID, overview)}
${details.join('\n')}
<script>${await asset('main.js')}</script>
</body>
</html>
`;
}

async function detailOf(
  folder: string,
  ride: RideResult,
  sketches: Map<string, ScenarioSketch>,
  compare: Comparer,
): Promise<RideDetail> {
  const { findings } = ride;
  try {
    const recording = await readRecording(join(folder, ride.recording));
    if (!sketches.has(ride.scenario)) sketches.set(ride.scenario, sketchOf(recording.header));
    return {
      findings,
      client: recording.header.client,
      unlagged: await compare(ride, recording),
      lines: linesAround(findings, recording),
      signals: signalsIn(recording),
      work: workIn(recording),
      faults: faultsIn(recording).map(({ atMs, text }) => [atMs / 1000, text]),
      outages: outagesIn(recording).map(({ name, atMs, forMs }) => ({
        name,
        span: [atMs / 1000, (atMs + forMs) / 1000],
      })),
      seconds: endOf(recording) / 1000,
      crossings: crossingsIn(recording),
      replay: replayOf(recording, findings),
      others: otherReplaysOf(recording, findings),
    };
  } catch (error) {
    // One bad recording must not cost a night's run its report.
    console.error(`The report has no replay of ${ride.id}. ${messageOf(error)}`);
    return withoutReplay(ride, messageOf(error));
  }
}

type Comparer = (ride: RideResult, recording: Recording) => Promise<RideDetail['unlagged']>;

/** Many failures in a row share one ride with no lag, so the last that was read is kept. */
function unlaggedComparer(folder: string, rides: RideResult[]): Comparer {
  const keyOf = ({ scenario, plugin, heading, repeat }: RideResult): string =>
    JSON.stringify([scenario, plugin, heading, repeat]);
  const passing = new Map(
    rides.flatMap((ride) => (ride.status === 'passed' && isNoLag(ride.lag) ? [[keyOf(ride), ride]] : [])),
  );
  let last: { ride: string; story?: Story } | undefined;
  return async (ride, recording) => {
    const unlagged = ride.status === 'failed' && passing.get(keyOf(ride));
    if (!unlagged) return undefined;
    // If its recording is damaged, its own page says so.
    if (last?.ride !== unlagged.id)
      last = {
        ride: unlagged.id,
        story: await readRecording(join(folder, unlagged.recording)).then(storyOf, () => undefined),
      };
    return last.story && { ride: last.ride, partings: partingsOf(storyOf(recording), last.story) };
  };
}

/** Gives nothing once the file has been moved away, as into the project's scenarios. */
async function scenarioFileOf(
  folder: string,
  { id }: RideResult,
  hunt: HuntResults,
): Promise<RideDetail['scenarioFile']> {
  const path = keptRidesOf(hunt).findLast(({ ride }) => ride === id)?.file;
  const text = path && (await readFile(join(folder, path), 'utf8').catch(() => undefined));
  return path && text ? { path, text } : undefined;
}

function withoutReplay({ findings }: RideResult, problem: string): RideDetail {
  return {
    findings,
    lines: [],
    signals: [],
    work: [],
    faults: [],
    outages: [],
    seconds: 0,
    others: [],
    crossings: [],
    problem,
  };
}

function summaryOf({ findings, recording: _recording, ...ride }: RideResult): ListedRide {
  return {
    ...ride,
    reason: reasonOf({ ...ride, findings }),
    lag: shortLag(ride.lag),
    kinds: [...new Set(findings.map(({ kind }) => kind))],
  };
}

/** Base64 has no character that HTML cares about, so no text in the data can become markup. */
function dataElement(id: string, data: Overview | RideDetail): string {
  const json = JSON.stringify(data, (_, value: unknown) =>
    typeof value === 'number' && !Number.isInteger(value) ? Math.round(value * 1000) / 1000 : value,
  );
  return `<script type="application/octet-stream" id="${id}">${deflateRawSync(json).toString('base64')}</script>`;
}
