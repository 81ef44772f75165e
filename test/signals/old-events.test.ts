// A server changes its ways while anything listens to some of its old events. The probe must not be the cause.
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { inRange } from '../../harness/support/versions.js';
import { expectPassed, ride } from '../plugin/helpers.js';
import { buildFor, onEachEra, onEveryRealServer } from './real.js';

const DOORMAN = fileURLToPath(new URL('doorman', import.meta.url));
/** The versions of Paper that have no other event for it, and fire this one whoever listens. */
const HARMLESS = { login: '<1.21.7', spawn: '<1.21.9', chat: '<1.16.5' };

onEveryRealServer(({ server, clock }) => {
  test('the probe hears no old event that has a successor, and a rider comes in with their rights', async () => {
    const { jar, version } = await buildFor(server, 'Doorman.jar', DOORMAN);
    const visit = (moments, serverFiles) => ({
      lag: { tps: 20 },
      course: { viewDistance: 2 },
      rider: { op: true, permissions: ['door.open'] },
      serverFiles,
      ride: [{ say: 'Ahoy' }, { until: { chat: 'Ahoy' } }, { command: 'doorman' }],
      expect: { sees: moments.map((moment) => ({ log: `${moment}: [true, true]`, times: 1 })) },
    });
    const rides = await ride([visit(['Login', 'Join'], { 'hear-logins': jar }), visit(['Join'])], {
      setUp: { jar },
      server,
      clock,
    });
    expectPassed(rides);
    expect(rides[1].replies.join('\n').split('\n').filter(Boolean)).toEqual(
      Object.keys(HARMLESS).filter((name) => inRange(version, HARMLESS[name])),
    );
  });
});

onEachEra(({ server }) => {
  test('what the server says once about a listener to logins, it says in every ride', async () => {
    const { jar } = await buildFor(server, 'Doorman.jar', DOORMAN);
    const visit = { lag: { tps: 20 }, serverFiles: { 'hear-logins': jar }, ride: [{ coast: '1s' }] };
    const rides = await ride(visit, { setUp: { jar }, server, repeatEach: 3 });
    expectPassed(rides);
    const [first, ...later] = rides.map(({ entries }) => entries.filter(({ type }) => type === 'log').length);
    expect(later).toEqual([first, first]);
  });
});
