import { judge } from '../../harness/analysis/judge.js';
import { parseScenario } from '../../harness/scenario/load.js';

export const boatAt = (z, more) => ({ id: 1, x: 0, y: 0, z, yaw: 0, ...more });

/** Ten seconds of steps and three more. The shown boat goes 5 blocks a second, and the server's 4. */
export const ride = (made) => judge(recording(made));

export function recording({ shown = () => ({}), held = () => ({}), events = [], expectations = [], header = {} } = {}) {
  const entries = [{ type: 'step', t: 0, index: 0, text: 'forward: 10s' }, ...events];
  if (!events.some(({ mark }) => mark === 'stop')) entries.push({ type: 'mark', t: 10_000, mark: 'stop' });
  for (let tick = 0; tick <= 260; tick++) {
    const t = tick * 50;
    const timing = { tick, lateMs: 0, sleptMs: 0, busyMs: 1, pluginMs: 0 };
    const seat = { x: 0, y: 0, z: 0, vehicle: 1 };
    entries.push({ type: 'held', t, ...timing, boat: boatAt(t / 250), rider: seat, boats: 1, ...held(t) });
    entries.push({
      type: 'shown',
      t,
      boat: boatAt(t / 200),
      rider: seat,
      free: { x: 0, z: t / 200 },
      lateMs: 0,
      ...shown(t),
    });
  }
  const scenario = parseScenario({ ride: { forward: '10s' }, expect: expectations }, { cwd: '.', pluginNames: [] });
  const identity = { id: 'a', plugin: 'none', lag: { tps: 20, latencyMs: 0 }, heading: 0, repeat: 1, seed: 1 };
  const physics = { hull: { width: 1.5, height: 0.6 }, tickMs: 50, game: { usualGap: 7 }, escapes: [] };
  return {
    header: {
      format: 1,
      ...identity,
      ...physics,
      server: { kind: 'jar' },
      ...header,
      scenario: { ...scenario, ...header.scenario },
    },
    entries: entries.sort((a, b) => a.t - b.t),
  };
}

export const moved = (t, from, to) => ({ type: 'moved', t, from: boatAt(from), to: boatAt(to), replaced: false });
export const between = (from, to, fields) => (t) => (t >= from && t < to ? fields : {});
export const swimming = (z = 0) => ({ rider: { x: 0, y: 0, z, vehicle: null } });
