// The world is quiet, and yet all that a plugin, a command or a player sets off happens.
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { expectPassed, ride } from '../../plugin/helpers.js';
import { buildFor, onEveryRealServer } from '../../signals/real.js';

const HARBOUR = fileURLToPath(new URL('harbour', import.meta.url));
const calm = (scenario) => ({ lag: { tps: 20 }, ...scenario, course: { viewDistance: 3, ...scenario.course } });

onEveryRealServer(({ server, clock, modern }) => {
  if (clock === 'wall') return test.skip('(skipped: none of this depends on the clock)');
  const rideAll = async (...scenarios) => {
    const { jar } = await buildFor(server, 'Harbour.jar', HARBOUR);
    return ride(scenarios.map(calm), { setUp: { jar }, server, clock });
  };
  const named = (legacy, later) => (modern ? later : legacy);

  test("a plugin's prize, damage and rain come about", async () => {
    const [prize, death, rain] = await rideAll(
      { ride: [{ say: '/harbour prize' }, { until: { item: 'diamond', within: '5s' } }] },
      {
        ride: [{ coast: '3s' }, { say: '/harbour hurt' }, { coast: '1s' }],
        expect: { sees: { log: 'Damage:' }, never: { event: 'PlayerDeathEvent' } },
      },
      { ride: [{ say: '/harbour rain' }, { until: { chat: 'Raining: true', within: '2s' } }] },
    );
    expectPassed([prize, rain]);
    expect([death.status, ...death.signalChecks.map(({ met }) => met)]).toEqual(['failed', true, false]);
  });

  test("what a command summons is there, its water flows and its sand falls, and the course's own stay", async () => {
    const hanging = [
      { block: 'sand', from: [8, 3, 0], to: [8, 3, 0] },
      { block: 'stone', from: [-12, -1, -4], to: [-6, -1, 4] },
    ];
    const rides = await rideAll(
      {
        ride: [
          { command: `summon ${named('Villager', 'villager')} {x} {surface} {z+5}` },
          { coast: '1s' },
          { command: { run: `kill @e[type=${named('Villager', 'villager')}]`, reply: 'Killed' } },
        ],
      },
      {
        course: { blocks: hanging },
        ride: [
          { command: 'setblock -11 {surface+3} 3 gravel' },
          { command: `setblock -7 {surface} -3 ${named('flowing_water', 'water')}` },
          { until: { block: 'gravel', at: [-11, 0, 3], within: '3s' } },
          { until: { event: 'BlockFromToEvent', cancelled: false, within: '3s' } },
          { coast: '2s' },
        ],
        expect: { never: { block: 'air', at: [8, 3, 0] } },
      },
    );
    expectPassed(rides);
  });

  test('a rider who breaks the boat gets it back', async () => {
    const rides = await rideAll({
      course: { blocks: [{ block: 'stone', from: [-9, -1, -9], to: [9, -1, 9] }] },
      expect: { sees: [{ event: 'VehicleDestroyEvent' }, { event: 'ItemSpawnEvent', cancelled: false }] },
      async ride({ rider }) {
        const boat = rider.bot.vehicle;
        await rider.dismount();
        for (let hit = 0; hit < 12 && boat.isValid; hit++) {
          rider.bot.attack(boat);
          await rider.bot.waitForTicks(modern ? 5 : 2);
        }
        await rider.coast('1s');
        await rider.command(`tp @e[type=${named('Item', 'item')}] {rider}`);
        await rider.until({ item: 'boat', within: '3s' });
      },
    });
    expectPassed(rides);
  });

  test('left alone, the world does nothing', async () => {
    const events = ['CreatureSpawn', 'ItemSpawn', 'EntityDamage', 'WeatherChange', 'BlockFromTo', 'FoodLevelChange'];
    const never = events.map((name) => ({ event: `${name}Event` }));
    expectPassed(await rideAll({ ride: [{ forward: '5s' }, 'dismount', { coast: '40s' }], expect: { never } }));
  });

  test('a teleport after an exit is no part of the landing', async () => {
    const after = (...steps) => ({ ride: [{ forward: '1s' }, 'dismount', ...steps, { coast: '3s' }] });
    const [plain, ...sent] = await rideAll(
      after(),
      after({ command: 'tp {rider} 40 {surface} 0' }),
      after({ coast: '1s' }, { say: '/harbour home' }),
      after({ code: ({ rider }) => rider.bot.chat('/harbour home') }),
    );
    for (const { metrics, findings } of sent) {
      expect(Math.abs(metrics.ejectError - plain.metrics.ejectError)).toBeLessThan(1);
      expect(findings.find(({ kind }) => kind === 'eject').message).toMatch(/then teleported \d\d blocks/);
    }
  });

  test('boarding again is no snap-back', async () => {
    const steps = [{ forward: '3s' }, { coast: '3s' }, 'dismount', { coast: '1s' }, { walk: '2s' }, 'board'];
    const scenario = { ride: [...steps, { forward: '2s' }], expect: { atMost: { snapBacks: 0 } } };
    expectPassed(await rideAll({ ...scenario, lag: [{ tps: 20 }, { latency: '100ms' }] }));
  });

  test("a boat that the scenario adds is no double, and a plugin's is", async () => {
    const summon = `summon ${named('Boat', 'birch_boat')} {x+5} {surface} {z}`;
    const rides = await rideAll(
      { ride: [{ command: summon }, { coast: '1s' }] },
      { setup: [summon], ride: { coast: '1s' } },
      { rider: { op: true }, ride: [{ say: `/${summon}` }, { coast: '1s' }] },
      { ride: [{ command: summon }, { say: '/harbour double' }, { coast: '1s' }] },
    );
    expect(rides.map(({ metrics }) => metrics.boatsLeft)).toEqual([1, 1, 1, 2]);
  });

  test('the bot knows when the rider is out of the boat', async () => {
    const hears = (leave) => ({
      async ride({ rider }) {
        const [boat, left] = [rider.bot.vehicle, []];
        rider.bot.on('dismount', (vehicle) => left.push(vehicle.id));
        await leave(rider);
        await rider.coast('1s');
        expect([left, rider.bot.vehicle, rider.bot.entity.vehicle ?? null]).toEqual([[boat.id], null, null]);
        expect(boat.passengers).toHaveLength(0);
      },
    });
    const remove = (rider) => rider.command('kill @e[type=!player]'.replace('player', named('Player', 'player')));
    expectPassed(
      await rideAll(
        hears((rider) => rider.dismount()),
        hears(remove),
      ),
    );
  });

  test.skipIf(modern)('a break on the world border names it (1.8 only)', async () => {
    const [result] = await rideAll({
      setup: ['worldborder center 0 0', 'worldborder set 30'],
      ride: { forward: '6s' },
    });
    expect(result.findings.find(({ kind }) => kind === 'break').message).toContain('on the world border');
  });

  test.skipIf(!modern)('goto in code brakes for a corner as in a list (from 1.9 only)', async () => {
    const course = { blocks: [{ block: 'blue_ice', from: [-50, -1, -10], to: [20, -1, 130] }] };
    const code = async ({ rider }) => {
      await rider.goto([0, 60]);
      await rider.goto([-30, 60]);
    };
    const rides = await rideAll({ course, ride: [{ goto: [0, 60] }, { goto: [-30, 60] }] }, { course, ride: code });
    const [listed, coded] = rides.map(({ entries }) =>
      Math.max(...entries.filter(({ type, boat }) => type === 'shown' && boat).map(({ boat }) => boat.z - 60)),
    );
    expectPassed(rides);
    expect(listed).toBeLessThan(4);
    expect(Math.abs(coded - listed)).toBeLessThan(0.5);
  });
});
