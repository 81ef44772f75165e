// Each kind of signal on real servers, from a plugin that gives them all.
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { inRange } from '../../harness/support/versions.js';
import { ride } from '../plugin/helpers.js';
import { buildFor, onEveryRealServer } from './real.js';

const BEACON = fileURLToPath(new URL('beacon', import.meta.url));
const LIGHT = { say: '/beacon light {surface}' };
const calm = { lag: { tps: 20 }, course: { viewDistance: 2 } };
const checksOf = ({ signalChecks = [] }, verb) => signalChecks.filter((check) => check.verb === verb);
const unmet = (result) => result.signalChecks.filter(({ met }) => met !== true);

onEveryRealServer(({ server, clock, modern }) => {
  const LIT = [
    { chat: '/^The beacon is lit$/' },
    { chat: 'Für alle' },
    { title: '/^Big words$/' },
    { title: 'Small words' },
    { actionBar: 'Speed 7' },
    ...(modern ? [{ bossBar: 'Lap time' }] : []),
    { sidebar: '/^Regatta$/' },
    { sidebar: 'Lap 2' },
    { sidebar: '/^Best: 41 s$/' },
    { log: '/^\\[Beacon\\] Lit by {rider}$/' },
    { event: 'LitEvent', cancelled: true, rider: 'Alex' },
    { event: 'org.bukkit.event.player.PlayerCommandPreprocessEvent' },
    { item: 'gold_ingot', count: 3 },
    { block: 'gold_block', at: [5, 1, -7] },
  ];
  const rideBeacon = async (scenarios) => {
    const { jar } = await buildFor(server, 'Beacon.jar', BEACON);
    return ride(scenarios, { setUp: { jar }, server, clock });
  };

  test('each kind is seen where it comes, and missed where it does not', async () => {
    const lookalikes = [{ chat: 'Speed 7' }, { sidebar: 'Secret' }, { event: 'LitEvent', cancelled: false }];
    const both = { ...calm, rider: { name: 'Alex' } };
    const [lit, dark] = await rideBeacon([
      {
        ...both,
        lag: { tps: 10, latency: '200ms' },
        ride: [LIGHT, ...LIT.map((each) => ({ until: each }))],
        expect: { sees: LIT.map((each) => ({ ...each, times: 1 })), never: lookalikes },
      },
      { ...both, ride: { coast: '1s' }, expect: { sees: LIT, never: [...LIT, { event: 'LiteEvent' }] } },
    ]);
    expect(unmet(lit), lit.reason).toEqual([]);
    expect(lit.signalChecks).toHaveLength(2 * LIT.length + lookalikes.length);
    expect(checksOf(dark, 'sees').map(({ met }) => met)).toEqual(LIT.map(() => false));
    expect(checksOf(dark, 'never').map(({ met }) => met)).toEqual([...LIT.map(() => true), false]);
    const told = dark.findings.map(({ message }) => message).join('\n');
    expect(told).toContain('have an event called LiteEvent. Did you mean LitEvent?');
    expect(told).toMatch(/Expected block gold_block at \[5, 1, -7\], but it never came. The nearest: air at/);
    if (clock === 'simulated')
      expect([lit, dark]).toMatchObject([{ status: 'passed', escapes: [] }, { status: 'failed' }]);
  });

  test('code waits for an event that came before it was named', async () => {
    const [result] = await rideBeacon({
      ...calm,
      ride: async ({ rider }) => {
        await rider.say('/beacon light 8');
        await rider.coast('2s');
        await rider.until({ event: ['PlayerCommand', 'PreprocessEvent'].join(''), within: '1s' });
      },
    });
    expect(unmet(result), result.reason).toEqual([]);
    const heard = result.entries.filter(({ text }) => text === 'PlayerCommandPreprocessEvent');
    expect(heard.map(({ t }) => t < 1000)).toEqual([true]);
  });

  test('the rider has their name and items, can use and say, and is where the scenario says', async () => {
    const { version } = await buildFor(server, 'Beacon.jar', BEACON);
    const apple = inRange(version, '>=1.13') ? 'enchanted_golden_apple' : { item: 'golden_apple', data: 1 };
    const [result] = await rideBeacon({
      ...calm,
      start: { at: [-20.5, 10.5] },
      rider: { name: 'Sam_2', items: [{ item: 'stick', count: 70 }, { item: 'boat', count: 2 }, apple] },
      ride: ['use', { say: 'Ahoy' }, { say: '/beacon where {x} {z+1}' }, { until: { serverTicks: 10 } }],
      expect: {
        sees: [
          { chat: 'Welcome, Sam_2' },
          { chat: 'Used STICK', times: 1 },
          { chat: '<Sam_2> Ahoy' },
          { chat: 'At -20.5 10.5, told -20.5 11.5' },
          { item: 'stick', count: 70 },
          { item: 'boat', count: 2 },
          { item: '/golden_apple/' },
          { event: 'VehicleEnterEvent', rider: 'Sam_2', times: 1 },
        ],
      },
    });
    expect(unmet(result), result.reason).toEqual([]);
  });

  test('a flood is cut short with a note, hides nothing that is looked for, and fails no other ride', async () => {
    const quiet = [{ chat: 'Quiet again' }, { log: 'Quiet again' }];
    const [flooded, thrown, beside] = await rideBeacon([
      { ...calm, ride: [{ say: '/beacon flood 12000' }, ...quiet.map((each) => ({ until: each }))] },
      { ...calm, ride: [{ say: '/beacon throw' }, { coast: '1s' }] },
      { ...calm, ride: { coast: '1s' }, expect: { never: [{ log: 'went out' }, { log: 'Noise' }] } },
    ]);
    expect(unmet(flooded), flooded.reason).toEqual([]);
    const notes = flooded.findings.filter(({ kind }) => kind === 'flood').map(({ message }) => message);
    expect(notes.map((note) => /the (\w+) signals reached/.exec(note)[1]).sort()).toEqual(['chat', 'event', 'log']);
    expect(flooded.entries.filter(({ type }) => type === 'log').length).toBeLessThan(10_010);
    expect(thrown).toMatchObject({ status: 'failed', reason: expect.stringContaining('The beacon went out') });
    expect(unmet(beside)).toEqual([]);
    expect(beside.status).not.toBe('failed');
  });
});
