import { expect, test } from 'vitest';
import { countMissesWithNoChance } from '../../harness/hunt/missed-signals.js';
import { parseScenario } from '../../harness/scenario/load.js';

const scenario = parseScenario(
  { ride: { forward: '10s' }, expect: { sees: { chat: 'Gate' } } },
  { cwd: '.', pluginNames: [] },
);

/** The server's boat goes a third of a block in each tick. */
function ride(lag, more = []) {
  const entries = [{ type: 'step', t: 0, text: 'forward: 10s' }, ...more];
  for (let t = 0, tick = 0; t <= 10_000; t += 1000 / lag.tps) {
    if (!lag.freezes?.some(({ atMs, forMs }) => t >= atMs && t < atMs + forMs)) {
      entries.push({ type: 'held', t, boat: { x: 0, y: 0, z: tick++ / 3 } });
    }
  }
  entries.push({ type: 'mark', mark: 'stop', t: 10_000 });
  return {
    header: { scenario, server: {}, lag: { latencyMs: 0, ...lag } },
    entries: entries.sort((a, b) => a.t - b.t),
  };
}

const gate = { type: 'signal', t: 6000, kind: 'chat', text: 'Gate' };
const answer = { type: 'step', t: 5900, text: 'say: /gate' };

test.each([
  ['a slow boat that never got to the gate', { tps: 10 }, [], 1],
  ['a slow boat that passed it', { tps: 15 }, [], 0],
  ['a freeze to the end', { tps: 20, freezes: [{ atMs: 5500, forMs: 5000 }] }, [], 1],
  ['a short freeze at the gate', { tps: 20, freezes: [{ atMs: 5900, forMs: 400 }] }, [], 0],
  ['a slow server that had time to answer a command', { tps: 10 }, [answer], 0],
])('with %s, the lag alone explains so many missed signals', (_, lag, steps, misses) => {
  expect(countMissesWithNoChance(ride(lag, steps), { metrics: {} }, ride({ tps: 20 }, [gate, ...steps]))).toBe(misses);
});

test.each([
  ['another answer to the wait for it', { kind: 'chat', pattern: 'G' }, 0],
  ['the end of a wait for something else', { kind: 'chat', pattern: 'Over' }, 1],
])('a slow save, and %s', (_, signal, misses) => {
  const until = { type: 'until', t: 6010, step: { signal }, met: true };
  const save = { type: 'work', t: 3000, heldMs: 7000 };
  const lagged = ride({ tps: 5 }, [save, until, { ...gate, text: 'Gone, and Over' }]);
  expect(countMissesWithNoChance(lagged, { metrics: {} }, ride({ tps: 20 }, [gate, until]))).toBe(misses);
});
