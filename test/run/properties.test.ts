// Seeded random scenarios: each gives a recording that reads back, with figures that agree with it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { randomScenario } from '../../bench/fidelity/scenarios.js';
import { judge, readRecording, readResults, run } from '../../harness/index.js';
import { entriesOf, horizontalDistance, METRICS, otherRecordingsOf } from '../../harness/model/index.js';
import { bothServers, scratchFolder, slow } from '../helpers.js';

const seed = Number(process.env.WAKELINE_DRAW_SEED ?? 1);
const numRuns = Number(process.env.WAKELINE_DRAW_COUNT ?? 40);
const scenarios = fc.sample(randomScenario, { seed, numRuns }).map((each, index) => ({ name: `r${index}`, ...each }));

const asStored = (value) => JSON.parse(JSON.stringify(value));
const near = (value) => expect.closeTo(value, 2);
const has = (recording, type, holds = () => true) => entriesOf(recording, type).some(holds);

/** The gap at each client tick of a ride that never boards again, worked out without analysis/. */
function gapsIn({ entries }) {
  const gaps = [];
  const end = entries.find(({ type, mark, prevented }) => /leave|stop/.test(mark) || (type === 'crash' && !prevented));
  // A span stops short of its end, which is at the latest the rider's last tick.
  const until = Math.min(end?.t ?? Infinity, entries.findLast(({ type }) => type === 'shown').t);
  let [begun, held] = [false, null];
  for (const entry of entries) {
    if (entry.t >= until) break;
    begun ||= entry.type === 'step';
    if (entry.type === 'held') held = entry.boat;
    if (entry.type === 'shown' && begun && entry.boat && held) gaps.push(horizontalDistance(entry.boat, held));
  }
  return gaps;
}

describe.for(bothServers)('%s', ([, server]) => {
  describe.skipIf(!server)(`${numRuns} scenarios drawn with seed ${seed}`, () => {
    const cwd = scratchFolder({}, afterAll);
    const rides = [];
    let ran: Awaited<ReturnType<typeof run>>;

    beforeAll(async () => {
      ran = await run({ scenarios, cwd, server, plugins: [...new Set(scenarios.map((s) => s.plugins))], workers: 1 });
      for (const result of ran.results.rides) {
        rides.push({ result, recording: await readRecording(join(ran.folder, result.recording)) });
      }
    }, slow.timeout);

    /** A failure prints its scenario, ready to be given to `wakeline run`. */
    function forEachRider(check) {
      for (const { result, recording } of rides) {
        const others = otherRecordingsOf(recording).map((other, index) => ({ ...result.riders[index], ...other }));
        for (const rider of [{ metrics: result.metrics, recording }, ...others]) {
          const findings = result.findings.filter((each) => each.rider === rider.name);
          try {
            check({ ...rider, findings }, result);
          } catch (error) {
            error.message += `\n${JSON.stringify(scenarios.find(({ name }) => name === result.scenario))}`;
            throw error;
          }
        }
      }
    }

    test('every ride gets a verdict, and is stored whole', async () => {
      expect(rides).toHaveLength(numRuns);
      expect(await readResults(ran.folder)).toEqual(asStored(ran.results));
      expect(readFileSync(join(ran.folder, 'summary.md'), 'utf8')).not.toMatch(/NaN|undefined|Infinity/);
      forEachRider(({ recording }, { status, reason }) => {
        expect(status, reason).toMatch(/passed|failed/);
        const times = recording.entries.map(({ t }) => t);
        expect(times).toEqual(times.toSorted((a, b) => a - b));
        if (!has(recording, 'fault')) expect(has(recording, 'alive') || status === 'failed').toBe(true);
      });
    });

    test('a stored recording is judged as its ride was', () => {
      for (const { result, recording } of rides) expect(asStored(judge(recording))).toEqual(asStored(result));
    });

    test('the figures agree with one another', () => {
      forEachRider(({ metrics: m }) => {
        for (const [name, value] of Object.entries(m)) {
          if (value === null) continue;
          expect(Number.isFinite(value) && (value >= 0 || name === 'breakDelay'), name).toBe(true);
          if (METRICS[name].unit === 'count') expect(Number.isInteger(value), name).toBe(true);
          if (METRICS[name].unit === 'share') expect(value, name).toBeLessThanOrEqual(1);
        }
        const gaps = [m.meanDivergence, m.p95Divergence, m.finalDivergence, m.recoveryDivergence];
        expect(Math.max(...gaps)).toBeLessThanOrEqual(m.maxDivergence ?? 0);
        expect(m.jumps > 0).toBe(m.maxJump > 0);
        expect(m.phantomBreaks ?? 0).toBeLessThanOrEqual(m.breaks ?? 0);
        expect(m.unseatedSeconds ?? 0).toBeGreaterThanOrEqual(2 * m.halfUnsits);
        expect(m.lostHits ?? 0).toBeLessThanOrEqual(m.rewoundHits ?? 0);
      });
    });

    test('the figures agree with the recording', () => {
      let recounted = 0;
      forEachRider(({ metrics, recording }) => {
        if (!has(recording, 'step')) return;
        expect(metrics.breaks).toBe(entriesOf(recording, 'crash').filter(({ prevented }) => !prevented).length);
        expect(metrics.handOffs).toBe(entriesOf(recording, 'handOff').length);
        const moves = entriesOf(recording, 'moved').map(({ from, to }) => horizontalDistance(from, to));
        expect(metrics.jumps).toBeLessThanOrEqual(moves.filter((size) => size > 0.5).length);
        if (metrics.jumps > 0) expect(moves).toContainEqual(near(metrics.maxJump));
        if (metrics.handOffs > 0 || has(recording, 'mark', ({ mark, tap }) => mark === 'aboard' || tap)) return;
        const gaps = gapsIn(recording);
        if (gaps.length === 0) return;
        recounted++;
        expect(metrics).toMatchObject({
          maxDivergence: near(Math.max(...gaps)),
          meanDivergence: near(gaps.reduce((sum, gap) => sum + gap) / gaps.length),
          finalDivergence: near(gaps.at(-1)),
        });
      });
      expect(recounted).toBeGreaterThan(numRuns / 4);
    });

    test('the rate of a steady lag is the one that was asked for', () => {
      forEachRider(({ metrics, recording }) => {
        const { tps, freezes, spikes, ramp } = recording.header.lag;
        if (freezes || spikes || ramp || recording.header.scenario.course.regions || metrics.achievedTps === null)
          return;
        expect(Math.abs(metrics.achievedTps - tps)).toBeLessThan(0.02 * tps);
      });
    });

    test('a finding names only what the recording shows at its moment', () => {
      forEachRider(({ recording, findings }) => {
        const { lag } = recording.header;
        for (const { kind, message, seconds = 0 } of findings) {
          const isThen = ({ t }) => Math.abs(t - seconds * 1000) <= 1;
          const shownThen = (holds) => has(recording, 'shown', (tick) => isThen(tick) && holds(tick));
          const claims = [
            [/has not been sent/, () => has(recording, 'shown', ({ t, unsent }) => unsent && t <= seconds * 1000 + 1)],
            [/saw themselves in the water|was out of the boat/, () => shownThen(({ rider }) => rider.vehicle === null)],
            [/saw themselves in a boat/, () => shownThen(({ rider }) => rider.vehicle !== null)],
            [/broke the boat|kept it whole/, () => has(recording, 'crash', isThen)],
            [/moved the rider's boat|another boat/, () => has(recording, 'moved', isThen)],
            [/at breaking speed/, () => has(recording, 'shownCrash', isThen)],
            [/double crossing/, () => entriesOf(recording, 'handOff').length > 1],
            [/through the freeze/, () => has(recording, 'handOff', ({ cause }) => cause === 'border')],
            [/was stalled/, () => lag.stalls.length > 0],
          ];
          expect(message).not.toMatch(/NaN|undefined|Infinity| -\d+\.\d (blocks|s)\b/);
          for (const [words, isShown] of claims)
            if (words.test(message)) expect(isShown(), `${kind}: ${message}`).toBe(true);
        }
      });
    });
  });
});
