// Random scenarios for Minecraft 1.8 that the embedded server can ride. The property tests draw from these too.
import fc from 'fast-check';
import { parseScenario } from '../../dist/scenario/load.js';

const record = (model, requiredKeys) => fc.record(model, { requiredKeys, noNullPrototype: true });
const some = (item, maxLength, minLength = 1) => fc.array(item, { minLength, maxLength });
/** Evenly spread: fast-check's own integers crowd at their ends. */
const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const ms = (min, max) => between(min, max).map((value) => `${value}ms`);
const often = (usual, rare) => fc.oneof({ weight: 3, arbitrary: usual }, { weight: 1, arbitrary: rare });

const BLOCKS =
  'stone stone ice soul_sand web slime fence glass_pane cobblestone_wall oak_stairs stone_slab waterlily air';

/** They lie ahead of a boat that starts at the origin, and clear of it. */
const box = record({
  block: fc.constantFrom(...BLOCKS.split(' ')),
  at: fc.tuple(between(-12, 4), between(6, 45)),
  size: fc.tuple(between(0, 16), between(0, 3)),
  heights: fc.constantFrom([-1, -1], [-1, 0], [0, 0], [-4, 1]),
}).map(({ block, at: [x, z], size: [width, depth], heights }) => {
  const [low, high] = block === 'waterlily' ? [0, 0] : heights;
  return { block, from: [x, low, z], to: [x + width, high, z + depth] };
});

const sailing = fc.oneof(
  { weight: 5, arbitrary: record({ forward: ms(500, 7000) }) },
  record({ coast: ms(50, 2000) }),
  record({ back: ms(50, 1500) }),
  record({ turn: between(-150, 150) }),
  record({ face: between(-60, 60) }),
  record({ hold: record({ keys: fc.constantFrom(['forward', 'left'], ['forward', 'right']), for: ms(50, 1500) }) }),
  record({ until: record({ serverTicks: between(1, 40), within: fc.constant('20s') }) }),
  record({ teleport: fc.tuple(between(-200, 200), between(80, 300)) }),
);

const ashore = fc.oneof(
  fc.constant([]),
  fc.constant(['dismount']),
  ms(50, 3000).map((walk) => ['dismount', { walk }]),
  ms(500, 2000).map((forward) => [{ coast: '6s' }, 'dismount', 'board', { forward }]),
);

const steps = fc
  .tuple(ms(2000, 7000), some(sailing, 3, 0), ashore)
  .map(([forward, more, last]) => [{ forward }, ...more, ...last]);

const pauses = some(record({ at: ms(0, 9000), for: ms(100, 3000) }), 2);
const lag = fc
  .tuple(
    record({ tps: often(fc.constantFrom(20, 20, 15, 10, 5), between(3, 19)), latency: often(ms(0, 400), ms(0, 2000)) }),
    fc.oneof(
      fc.constant({}),
      record({ freezes: pauses }),
      record({ stalls: pauses }),
      record({ hitches: pauses }),
      record({ freezes: pauses, stalls: pauses, jitter: ms(0, 60) }),
      record({ entitiesEvery: between(2, 3) }),
    ),
  )
  .map(([steady, more]) => ({ ...steady, ...more }));

const onlooker = record({
  at: fc.tuple(between(20, 30), between(-10, 40)),
  latency: ms(0, 300),
  shoots: record({ every: ms(200, 1500), by: fc.constantFrom('ray', 'projectile') }),
});

const otherRider = record({
  name: fc.constant('Sam'),
  start: record({ at: fc.tuple(between(-20, -4), fc.constant(0.5)) }),
  latency: ms(0, 400),
  ride: steps,
});

const company = often(
  fc.constant({}),
  fc.oneof(record({ onlookers: some(onlooker, 2) }), record({ riders: some(otherRider, 1) })),
);

const usualScenario = fc
  .tuple(
    record({
      plugins: fc.constantFrom('none', 'none', 'classic', 'catch-up'),
      course: record({ blocks: some(box, 3, 0), viewDistance: fc.constant(4) }),
      start: record({ heading: between(-25, 25) }),
      ride: steps,
      lag,
    }),
    company,
  )
  .map(([scenario, others]) => ({ ...scenario, ...others }))
  .filter(isValid);

const regions = record({ size: between(16, 64), freeze: ms(0, 1500) });
const handOffs = record({ careless: fc.constantFrom('together', 'staggered', 'new-boat'), force: fc.boolean() });
const entity = record({ entity: fc.constantFrom('squid', 'boat'), at: fc.tuple(between(-6, 6), between(8, 40)) });

const rareStep = fc.oneof(
  record({ goto: fc.tuple(between(-30, 30), between(-30, -5)) }),
  record({ hold: record({ keys: fc.constant(['sneak']), for: ms(50, 300) }) }),
  record({ teleport: record({ to: fc.tuple(between(-99, 99), between(60, 99)), world: fc.constant('other') }) }),
  record({ coast: fc.constant('50ms') }),
);

const rareLag = record(
  {
    ramp: record({ to: between(2, 20), at: ms(0, 3000), over: ms(50, 5000) }),
    spikes: record({ every: ms(1000, 5000), for: ms(100, 2000) }),
    freezes: some(record({ at: ms(0, 9000), for: ms(100, 40_000) }), 1),
    stalls: some(record({ at: ms(0, 9000), for: ms(100, 40_000) }), 1),
  },
  [],
);

/** A usual one, with some of the rarer keys. */
export const randomScenario = fc
  .tuple(
    usualScenario,
    record({ regions, entities: some(entity, 2) }, []),
    often(record({ handOffs }), record({ plugins: fc.constant('resync') })),
    some(rareStep, 2, 0),
    often(fc.constant({}), rareLag),
  )
  .map(([usual, course, keys, [first, ...more], lag]) => ({
    ...usual,
    ...keys,
    course: { ...usual.course, ...course },
    ride: [first ?? [], usual.ride[0], more, usual.ride.slice(1)].flat(),
    lag: { ...usual.lag, ...lag },
  }))
  .filter(isValid);

function isValid(scenario) {
  try {
    return parseScenario(scenario, { cwd: '.', pluginNames: [] }) !== undefined;
  } catch (error) {
    if (error.name !== 'UsageError') throw error;
    return false;
  }
}
