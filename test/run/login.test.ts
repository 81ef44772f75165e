import { Duplex } from 'node:stream';
import { expect, test } from 'vitest';
import { SimulatedClock } from '../../harness/lag/simulated-clock.js';
import { planRun } from '../../harness/run/plan/plan.js';
import { Layout } from '../../harness/run/runner/layout.js';
import { LiveRide } from '../../harness/run/runner/live-ride.js';

// A simulated clock stands still once its JVM is gone, so no time limit would ever end the login.
test.each(['connects', 'writes'])('a server that goes down as the rider %s ends the ride', async (moment) => {
  const scenarios = [{ name: 'joins', ride: [{ forward: '1s' }], lag: [{ tps: 20 }] }];
  const [ride] = (await planRun({ scenarios, server: 'embedded', plugins: ['none'] })).rides;
  const clock = new SimulatedClock(expect.unreachable);
  let report = (_report) => {};
  const goDown = () => {
    clock.stop();
    report({ type: 'down', t: 0, message: 'The server exited.', byPlugin: false });
  };
  const server = {
    clock,
    info: { kind: 'jar', real: true, version: '1.8.8', jars: {} },
    async openLane(plan) {
      ({ report } = plan);
      return { surface: 7, watch: async () => ({ kinds: [], events: [] }) };
    },
    async connect() {
      if (moment === 'connects') goDown();
      return new Duplex({ read() {}, write: goDown });
    },
  };
  const live = new LiveRide(server, ride, new Layout().place(ride, true));
  await live.prepare();
  const faults = live.recording(true).entries.filter(({ type }) => type === 'fault');
  expect(faults).toMatchObject([{ fault: 'error', message: 'The server exited.' }]);
});
