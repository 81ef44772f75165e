import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadScenarios, parseScenario } from '../../harness/scenario/load.js';
import { scratchFolder } from '../helpers.js';
import { loadOne, RIDE } from './helpers.js';

test('a scenario with only a ride gets every default', async () => {
  expect(await loadOne(RIDE)).toStrictEqual({
    name: 'a',
    description: '',
    course: { blocks: [], entities: [], viewDistance: 10 },
    start: { at: [0.5, 0.5], headings: [0], board: { by: 'click' } },
    rider: { op: false, permissions: [], clip: false },
    setup: [],
    serverFiles: {},
    handOffs: { careless: 'together', force: false },
    onlookers: [],
    ride: [{ kind: 'forward', ms: 5000 }],
    lag: [20, 15, 10, 5].map((tps) => ({ tps, latencyMs: 0 })),
    expect: [],
  });
});

test('every step is read', async () => {
  const { ride } = await loadOne(`ride:
  - forward: 11s
  - back: 1s
  - face: 90
  - turn: -45
  - goto: [-120, 140.5]
  - teleport: [300, 0]
  - teleport: { to: [0, 0], world: other }
  - reconnect
  - dismount
  - coast: 2s
  - command: /say hi
  - command: { run: llb lag, as: rider, permissions: x, reply: TPS }
`);
  expect(ride).toStrictEqual([
    { kind: 'forward', ms: 11_000 },
    { kind: 'back', ms: 1000 },
    { kind: 'face', heading: 90 },
    { kind: 'turn', degrees: -45 },
    { kind: 'goto', to: [-120, 140.5] },
    { kind: 'teleport', to: [300, 0], otherWorld: false },
    { kind: 'teleport', to: [0, 0], otherWorld: true },
    { kind: 'reconnect' },
    { kind: 'dismount' },
    { kind: 'coast', ms: 2000 },
    { kind: 'command', command: 'say hi', as: 'console', permissions: [] },
    { kind: 'command', command: 'llb lag', as: 'rider', permissions: ['x'], reply: 'TPS' },
  ]);
});

test('every kind of lag is read, and what has no effect is left out', async () => {
  const text = `${RIDE}lag:
  - { tps: 0.5, jitter: 0ms, freezes: [], entitiesEvery: 1 }
  - { latency: 2s, jitter: 30ms, stalls: [{ at: 5s, for: 2s }] }
  - { freezes: [{ at: 9s, for: 1s }, { at: 5s, for: 3s }] }
  - { ramp: { to: 5, over: 20s } }
  - { spikes: { every: 5s, for: [1500ms, 200ms] } }
  - { spikes: { every: 5s, for: 1s } }
  - { entitiesEvery: 3 }
  - { ticks: ride-ticks.txt }
`;
  const { lag } = await loadOne(text, { 'ride-ticks.txt': '\uFEFF# recorded\r\n50\r\n\r\n62.5 # a slow one\r\n400ms' });
  const steady = { tps: 20, latencyMs: 0 };
  expect(lag).toStrictEqual([
    { tps: 0.5, latencyMs: 0 },
    { tps: 20, latencyMs: 2000, jitterMs: 30, stalls: [{ atMs: 5000, forMs: 2000 }] },
    {
      ...steady,
      freezes: [
        { atMs: 5000, forMs: 3000 },
        { atMs: 9000, forMs: 1000 },
      ],
    },
    { ...steady, ramp: { to: 5, atMs: 0, overMs: 20_000 } },
    { ...steady, spikes: { everyMs: 5000, minMs: 200, maxMs: 1500 } },
    { ...steady, spikes: { everyMs: 5000, minMs: 1000, maxMs: 1000 } },
    { ...steady, entitiesEvery: 3 },
    { ...steady, ticks: { name: 'ride-ticks', lengthsMs: [50, 62.5, 400] } },
  ]);
});

test('the course, the players and the files are read, with paths relative to the file', async () => {
  const cwd = scratchFolder({
    'scenarios/maps/spawn/level.dat': '',
    'scenarios/files/spigot.yml': 'settings: {}',
    'scenarios/a.yaml': `${RIDE}
course:
  world: maps\\spawn
  viewDistance: 4
  entities: [{ entity: squid, at: [0, 40] }]
  regions: { size: 64, freeze: 500ms }
  blocks:
    - { block: water, data: 3, from: [0, -1, 5], to: [4, -1, 5] }
    - { block: sand, from: [9, 9], to: [9, 9] }
start: { heading: [0, 90], surface: 63, board: { command: /boat board } }
serverFiles: { ./spigot.yml: files/spigot.yml }
onlookers:
  - { at: [12, 40], latency: 300ms, shoots: { every: 500ms } }
  - { at: [1, 2], shoots: { every: 1s, by: projectile, gravity: 0 } }
`,
  });
  const [scenario] = await loadScenarios([], { cwd, pluginNames: [] });
  expect(scenario.course).toStrictEqual({
    world: join(cwd, 'scenarios', 'maps', 'spawn'),
    viewDistance: 4,
    entities: [{ entity: 'squid', at: [0, 40] }],
    regions: { size: 64, origin: [0, 0], freezeMs: 500 },
    blocks: [
      { block: 'water', data: 3, from: [0, -1, 5], to: [4, -1, 5] },
      { block: 'sand', data: 0, from: [9, -4, 9], to: [9, 1, 9] },
    ],
  });
  expect(scenario.start).toMatchObject({
    headings: [0, 90],
    surface: 63,
    board: { by: 'command', command: 'boat board' },
  });
  expect(scenario.serverFiles).toStrictEqual({ 'spigot.yml': join(cwd, 'scenarios', 'files', 'spigot.yml') });
  expect(scenario.onlookers).toStrictEqual([
    { at: [12, 40], latencyMs: 300, jitterMs: 0, shoots: { everyMs: 500, by: 'ray' } },
    { at: [1, 2], latencyMs: 0, jitterMs: 0, shoots: { everyMs: 1000, by: 'projectile', speed: 60, gravity: 0 } },
  ]);
});

test.each([
  ['{ latency: 200ms, tps: [7, 3] }', { latencyMs: [200], tps: [7, 3] }],
  ['{ jitter: 30ms, server: Embedded, heading: 0 }', { jitterMs: [30], server: ['embedded'], heading: [0] }],
  ['{ freezes: [{ at: 5s, for: 3s }] }', { freezes: [[{ atMs: 5000, forMs: 3000 }]] }],
  ['{ freezes: [], tps: 7 }', { freezes: [[]], tps: [7] }],
  ['{ plugin: [Catch-Up, ToughBoats, MyBoats-1.5] }', { plugin: ['catch-up', 'ToughBoats', 'MyBoats-1.5'] }],
])('when: %s is accepted, because some choice of flags matches it', async (when, expected) => {
  const lag = 'lag: [{ jitter: 30ms }, { freezes: { at: 5s, for: 3s } }]';
  const scenario = await loadOne(`${RIDE}${lag}\nexpect: { when: ${when}, atMost: { breakDelay: 500ms } }`);
  expect(scenario.expect).toStrictEqual([{ when: expected, atMost: { breakDelay: 0.5 }, atLeast: {} }]);
});

test.each([
  [
    'carved out again',
    '{ block: stone, from: [-5, -5], to: [5, 5] }, { block: air, from: [-1, 0, -1], to: [1, 1, 1] }',
  ],
  ['just clear of the hull', '{ block: stone, from: [2, -5], to: [2, 5] }'],
  ['overhead', '{ block: stone, from: [-5, 3, -5], to: [5, 3, 5] }'],
  ['a lily pad', '{ block: waterlily, from: [0, 0, 0], to: [0, 0, 0] }'],
])('a block at the start is no mistake if it is %s', async (_, boxes) => {
  await expect(loadOne(`${RIDE}course: { blocks: [${boxes}] }`)).resolves.toBeDefined();
});

test('a scenario in code means the same as in a file', async () => {
  const input = { name: 'a', ride: [{ forward: '5s' }, 'dismount'], lag: { tps: 10, jitter: undefined } };
  expect(parseScenario(input, { cwd: '.', pluginNames: [] })).toStrictEqual(await loadOne(JSON.stringify(input)));
});

test('a mistake in code is named by its keys', () => {
  expect(() => parseScenario({ ride: [{ coast: '1s' }, { forward: 5 }] }, { cwd: '.', pluginNames: [] })).toThrow(
    /^ride\[1\]\.forward: 5 has no unit/,
  );
});
