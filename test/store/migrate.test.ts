import { expect, test } from 'vitest';
import { judge } from '../../harness/analysis/judge.js';
import { migrateRecording } from '../../harness/store/migrate.js';
import { between, boatAt, moved, recording } from '../analysis/made-up-ride.js';

const ofFirstRelease = (made, header) =>
  judge(migrateRecording(recording({ ...made, header: { ...header, game: undefined } })));

test("a first release's recording in which the server falls silent is not green", () => {
  const { status, reason, metrics } = ofFirstRelease({ held: between(2050, 99_000, { type: 'unheard' }) });
  expect([status, metrics.achievedTps]).toEqual(['inconclusive', 4]);
  expect(reason).toContain("a gap in the server's telemetry");
  expect(ofFirstRelease({})).toMatchObject({
    status: 'passed',
    clock: 'wall',
    repeatable: false,
    game: { usualGap: 7 },
  });
});

test('its figures count the times that later releases leave out', () => {
  const there = (from) => (t) => (t >= from ? { boat: boatAt(500) } : {});
  const warp = { type: 'handOff', t: 5000, cause: 'step', by: 'plugin', from: boatAt(20), to: boatAt(500) };
  const teleport = { events: [warp, moved(5400, 25, 500)], held: there(5000), shown: there(5400) };
  expect(ofFirstRelease(teleport).metrics.maxDivergence).toBeGreaterThan(400);
  expect(judge(migrateRecording(recording(teleport))).metrics.maxDivergence).toBe(4.95);
});
