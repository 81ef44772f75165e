// The rules that no trace covers.
import { describe, expect, test } from 'vitest';
import { BOAT, driving, floorOf, RIDER } from './helpers.js';

const still = { dx: 0, dy: 0, dz: 0, yaw: 0, pitch: 0, onGround: false, flags: {} };

describe('a boat', () => {
  test.each([
    ['water', 0.4],
    ['stone', 0.1],
    ['slime_block', 0.007],
    ['frosted_ice', 2],
    ['blue_ice', 3.636],
    ['soul_sand', 0.021],
    ['honey_block', 0.021],
  ])('on %s reaches %d blocks a tick', (floor, speed) => {
    const { boat, ride } = driving({ world: floorOf(floor) });
    ride(1000, ['forward']);
    expect(boat.velocity.z).toBeCloseTo(speed, 2);
  });

  test.each([
    ['slime_block', 0.8],
    ['red_bed', 0.528],
    ['stone', 0],
  ])('that falls on %s gets back %d of its speed', (floor, share) => {
    const { boat, ride } = driving({ world: (_x, y) => (y === -1 ? floor : undefined), at: { y: 5 } });
    while (!boat.onGround) ride(1);
    expect(boat.velocity.y).toBeCloseTo(boat.fallSpeed * share, 6);
    expect(boat.fallSpeed).toBeGreaterThan(0.5);
  });

  test('in a cobweb moves by a quarter of one push', () => {
    const { boat, ride } = driving({ world: (_x, y) => (y < 0 ? 'ice' : 'cobweb') });
    ride(10, ['forward']);
    const before = boat.position.z;
    ride(1, ['forward']);
    expect(boat.position.z - before).toBeCloseTo(0.01, 6);
  });

  test('is stopped by a lily pad, and gets no grip from one', () => {
    const pads = (_x, y, z) => (y === 0 && z === 5 ? 'lily_pad' : floorOf('water')(0, y));
    const { boat, ride } = driving({ world: pads, at: { y: -0.48 } });
    expect(ride(60, ['forward']).at(-1).name).toBe('lily_pad');
    expect(boat.position.z).toBeCloseTo(5.0625 - 0.6875, 6);
    const above = driving({ world: pads, at: { y: 0.09375, z: 5.5 } });
    above.ride(1);
    expect(above.boat.status).toBe('IN_AIR');
  });

  test('is stopped by the part of a fence that stands above its cell', () => {
    const world = (_x, y, z) => (y === -1 ? (z === 5 ? 'oak_fence[east=true,west=true]' : 'ice') : undefined);
    const { boat, ride } = driving({ world });
    ride(60, ['forward']);
    expect(boat.position.z).toBeCloseTo(5.375 - 0.6875, 6);
  });

  test('floats in waterlogged blocks and kelp', () => {
    for (const floor of ['kelp_plant', 'glow_lichen[waterlogged=true]']) {
      const { boat, ride } = driving({ world: floorOf(floor), at: { y: -0.4 } });
      ride(100);
      expect(boat.position.y).toBeCloseTo(-0.4767, 3);
    }
  });

  test('is drawn down by sinking bubbles, no faster than 0.3', () => {
    const { boat, ride } = driving({ world: floorOf('bubble_column[drag=true]'), at: { y: -5 } });
    ride(3);
    expect(boat.velocity.y).toBe(-0.3);
  });

  test('meets the bubbles that a long step passes through', () => {
    const world = (_x, y, z) => (y < 9 ? (z === 3 ? 'bubble_column[drag=false]' : 'water[level=8]') : undefined);
    const { boat, ride, receive } = driving({ world });
    receive('entity_velocity', { entityId: BOAT, velocity: { x: 0, y: 0, z: 48_000 } });
    ride(1);
    expect(boat.position.z).toBeGreaterThan(5);
    expect(boat.velocity.y).toBeGreaterThan(0.3);
  });

  test.each([
    ['stone', -0.0147],
    ['ice', -0.0007],
  ])('in falling water beside %s gains %d downwards', (wall, speed) => {
    const { boat, ride } = driving({ world: (x) => (x === 2 ? wall : 'water[level=8]') });
    ride(1);
    expect(boat.velocity.y).toBeCloseTo(speed, 6);
  });

  test.each([
    ['pig', true],
    ['minecart', true],
    ['item', false],
    ['armor_stand', false],
  ])('that meets a %s is stopped: %s', (name, stops) => {
    const { boat, ride, spawn } = driving({ world: floorOf('ice') });
    spawn(9, name, { z: 5 });
    ride(40, ['forward']);
    expect(boat.position.z < 5).toBe(stops);
  });

  test('is stopped by the world border', () => {
    const { boat, ride, receive } = driving();
    receive('initialize_world_border', { x: 0, z: 0, oldDiameter: 41, newDiameter: 11, speed: 500 });
    expect(ride(60, ['forward']).at(-1).name).toBe('world border');
    expect(boat.position.z).toBe(6 - 0.6875);
  });
});

describe('the client', () => {
  test('as second passenger sits behind, and sends nothing about the boat', () => {
    const { client, boat, ride, receive, names } = driving();
    receive('set_passengers', { entityId: BOAT, passengers: [7, RIDER] });
    expect(names(() => ride(1, ['forward']))).toEqual(['player_input', 'look', 'tick_end']);
    expect(client.player.position.z).toBeCloseTo(boat.position.z - 0.6, 6);
  });

  test('is not stopped by its own passenger', () => {
    const { boat, ride, receive, spawn } = driving();
    spawn(7, 'pig');
    receive('set_passengers', { entityId: BOAT, passengers: [RIDER, 7] });
    expect(ride(50, ['back'])).toEqual([]);
    expect(boat.position.z).toBeLessThan(-1);
  });

  test('adds up relative moves while it drives, and glides to their sum once it has left', () => {
    const { boat, ride, receive } = driving({ world: floorOf('stone') });
    const move = () => receive('rel_entity_move', { entityId: BOAT, dX: 4096, dY: 0, dZ: 0, onGround: true });
    move();
    ride(3);
    expect(boat.position.x).toBe(0.5);
    receive('set_passengers', { entityId: BOAT, passengers: [] });
    move();
    ride(3);
    expect(boat.position.x).toBe(2.5);
  });

  test('places an empty boat that is over 64 blocks off, with no glide', () => {
    const { boat, receive } = driving();
    receive('set_passengers', { entityId: BOAT, passengers: [] });
    receive('sync_entity_position', { ...still, entityId: BOAT, x: 65, y: 0, z: 0.5 });
    expect(boat.position.x).toBe(65);
  });

  test('places a driven boat that a teleport fetches from a missing chunk, and answers', () => {
    const { boat, receive, names } = driving({ hasChunkAt: (x) => x >= 16 });
    const teleport = () => receive('entity_teleport', { ...still, entityId: BOAT, x: 20, y: 0, z: 0 });
    expect(names(teleport)).toEqual(['vehicle_move']);
    expect(boat.position.x).toBe(20);
  });

  test('follows a teleport of the boat that was destroyed under it', () => {
    const { client, receive, names } = driving();
    receive('entity_destroy', { entityIds: [BOAT] });
    const teleport = () => receive('entity_teleport', { ...still, entityId: BOAT, x: 20, y: 1, z: 2 });
    expect(names(teleport)).toEqual(['position_look']);
    expect(client.player.position).toEqual({ x: 20, y: 1, z: 2 });
  });

  test('answers a rotation and a ping', () => {
    const { client, receive, names } = driving();
    expect(names(() => receive('player_rotation', { yaw: 30, pitch: 5 }))).toEqual(['look']);
    expect(client.player).toMatchObject({ yaw: 30, pitch: 5 });
    expect(names(() => receive('ping', { id: 4 }))).toEqual(['pong']);
  });

  test('after a respawn is on foot, keeps the entities of the same world only, and says when it has loaded', () => {
    const { client, ride, receive, names } = driving();
    ride(1, ['forward']);
    receive('respawn', { worldName: 'sea' });
    expect([client.mount, client.entities.boats.size]).toEqual([null, 1]);
    expect(names(() => ride(1, ['forward']))).toEqual(['tick_end']);
    receive('position', { ...still, x: 1, y: 2, z: 3, teleportId: 1 });
    expect(names(() => ride(1, ['forward']))).toEqual(['player_loaded', 'player_input', 'position', 'tick_end']);
    receive('respawn', { worldName: 'other' });
    expect(client.entities.boats.size).toBe(0);
  });

  test('whose chunk never comes starts after 60 ticks, and does not say that it has loaded', () => {
    const { ride, receive, names } = driving({ hasChunkAt: () => false });
    receive('respawn', { worldName: 'other' });
    receive('position', { ...still, x: 1, y: 2, z: 3, teleportId: 1 });
    expect(new Set(names(() => ride(59)))).toEqual(new Set(['tick_end']));
    expect(names(() => ride(1))).toEqual(['position', 'tick_end']);
  });
});

describe('a boat that is a passenger', () => {
  const carriedBy = (name, metadata) => {
    const ride = driving({ world: floorOf('ice') });
    ride.spawn(9, name, { y: 1 });
    ride.receive('entity_metadata', { entityId: 9, metadata });
    ride.receive('set_passengers', { entityId: 9, passengers: [BOAT] });
    return ride;
  };

  test.each([
    ['armor_stand', 0, 2.975],
    ['armor_stand', 1, 1.9875],
    ['armor_stand', 16, 1],
    ['block_display', 0, 1],
    ['minecart', 0, 1.1875],
  ])('of a %s with the flags %d stays at y = %d, and reports no move', (name, value, y) => {
    const { client, boat, ride, names } = carriedBy(name, [{ key: 15, value }]);
    expect(names(() => ride(20, ['forward']))).not.toContain('vehicle_move');
    expect(boat.position).toEqual({ x: 0.5, y: expect.closeTo(y, 6), z: 0.5 });
    expect(client.unmodelled).toBeUndefined();
  });

  test('of a pig is not modelled', () => {
    const { client, ride } = carriedBy('pig', []);
    ride(1);
    expect(client.unmodelled).toBe('the pig that carried their boat');
  });
});

describe('what moves and is not modelled', () => {
  const beside = (block, version) =>
    driving({
      version,
      world: (x, y, z) => (y < 0 ? 'ice' : `${[x, y, z]}` === '0,0,-2' ? block : undefined),
      at: { z: -0.2 },
    });
  const location = { x: 0, y: 0, z: -2 };

  test.each([
    ['shulker_box[facing=south]', '1.21.4', 'an open shulker_box'],
    ['shulker_box[facing=north]', '1.21.4', undefined],
    ['piston', '1.12.2', 'a moving piston'],
  ])('beside a %s of %s is: %s', (block, version, what) => {
    const { client, ride, receive } = beside(block, version);
    ride(1);
    expect(client.unmodelled).toBeUndefined();
    receive('block_action', { location, byte1: 1, byte2: 3 });
    ride(1);
    expect(client.unmodelled).toBe(what);
  });
});

describe('a player on foot', () => {
  /** In blocks a second, once steady. */
  const paceWith = (keys, ...packets) => {
    const { client, ride, receive } = driving({ world: floorOf('stone') });
    receive('entity_destroy', { entityIds: [BOAT] });
    for (const packet of packets) receive(...packet);
    ride(40, keys);
    const { x, z } = client.player.position;
    ride(20, keys);
    return Math.hypot(client.player.position.x - x, client.player.position.z - z);
  };
  const modifiers = [
    { uuid: 'minecraft:effect.speed', amount: 0.4, operation: 2 },
    { uuid: 'minecraft:sprinting', amount: 0.3, operation: 2 },
  ];
  const swift = [
    'entity_update_attributes',
    { entityId: RIDER, properties: [{ key: 'generic.movement_speed', value: 0.1, modifiers }] },
  ];

  test.each([
    ['walks', ['forward'], [], 4.317],
    ['walks with two keys', ['forward', 'left'], [], 4.405],
    ['sneaks', ['forward', 'sneak'], [], 1.295],
    ['sprints', ['forward', 'sprint'], [], 5.612],
    ['is too hungry to sprint, and walks', ['forward', 'sprint'], [['update_health', { food: 6 }]], 4.317],
    ['sprints with Speed II', ['forward', 'sprint'], [swift], 7.857],
  ])('%s at the pace of the game', (_, keys, packets, pace) => {
    expect(paceWith(keys, ...packets)).toBeCloseTo(pace, 2);
  });
});

describe('by version,', () => {
  test.each([
    ['1.12.2', ['steer_boat', 'look', 'steer_vehicle', 'vehicle_move']],
    ['1.21', ['steer_boat', 'look', 'steer_vehicle', 'vehicle_move']],
    ['1.21.4', ['steer_boat', 'entity_action', 'player_input', 'look', 'vehicle_move', 'tick_end']],
    ['1.21.11', ['steer_boat', 'player_input', 'look', 'vehicle_move', 'tick_end']],
  ])('a driver of %s who presses sneak sends %j', (version, packets) => {
    const { ride, names } = driving({ version });
    expect(names(() => ride(1, ['sneak']))).toEqual(packets);
  });

  test.each([
    ['1.12.2', -Math.fround(0.04)],
    ['1.21', -0.04],
  ])('gravity in %s is %d', (version, gravity) => {
    const { boat, ride } = driving({ version, at: { y: 9 } });
    ride(1);
    expect(boat.velocity.y).toBe(gravity);
  });

  test.each([
    ['1.12.2', 0.5, 10],
    ['1.21', 0.5, 10],
    ['1.21.4', 10.5, 3],
  ])('in %s a teleport puts a driven boat at x = %d, and an empty one glides for %d ticks', (version, x, ticks) => {
    const { boat, ride, receive } = driving({ version, world: floorOf('stone') });
    receive('entity_teleport', { ...still, entityId: BOAT, x: 10.5, y: 0, z: 0.5 });
    ride(10);
    expect(boat.position.x).toBe(x);
    receive('set_passengers', { entityId: BOAT, passengers: [] });
    receive('entity_teleport', { ...still, entityId: BOAT, x: 20, y: 0, z: 0.5 });
    ride(ticks - 1);
    expect(boat.position.x).toBeLessThan(19);
    ride(1);
    expect(boat.position.x).toBe(20);
  });

  test("the target of a glide follows the boat's own motion in 1.21.11, and not in 1.21.4", () => {
    const [fixed, following] = ['1.21.4', '1.21.11'].map((version) => {
      const { boat, ride, receive } = driving({ version, world: floorOf('ice') });
      receive('entity_teleport', { ...still, entityId: BOAT, x: 10, y: 0, z: 0, dz: 1 });
      ride(2);
      return boat.glide.target.z;
    });
    expect(fixed).toBe(0);
    expect(following).toBeCloseTo(0.98, 6);
  });

  test.each([
    ['1.12.2', -0.5726],
    ['1.21', -0.5726],
    ['1.21.4', -1.4615],
    ['1.21.11', -0.5726],
  ])('in %s a boat that plunges in is put at y = %d', (version, y) => {
    const { boat, ride } = driving({ version, at: { y: 0.1 } });
    boat.velocity = { x: 0, y: -3, z: 0 };
    ride(2);
    expect(boat.position.y).toBeCloseTo(y, 3);
  });

  test.each([
    ['1.12.2', true],
    ['1.21.4', false],
  ])('in %s a landing puts the boat inside a block: %s', (version, inside) => {
    const world = (_x, y, z) => (y === -1 && z === 5 ? 'stone' : floorOf('water')(0, y));
    const { boat, ride } = driving({ version, world, at: { y: -1.6, z: 5 } });
    boat.status = 'IN_AIR';
    ride(1);
    expect(boat.position.y > -1).toBe(inside);
  });

  test('the sine table is read a place further at some angles in 1.21.11', () => {
    const pushes = (version) =>
      Array.from({ length: 200 }, (_, index) => {
        const { boat, ride } = driving({ version });
        boat.yaw = Math.fround(5000 + index * 1.7);
        ride(2, ['forward']);
        return boat.velocity.x;
      });
    const before = pushes('1.21.4');
    const gaps = pushes('1.21.11').map((push, index) => Math.abs(push - before[index]));
    expect(Math.max(...gaps)).toBeGreaterThan(0);
    expect(Math.max(...gaps)).toBeLessThan(4e-6);
  });

  test('a raft is a boat with a higher seat', () => {
    const { client, boat, ride } = driving({ kind: 'bamboo_raft', world: floorOf('stone') });
    ride(1);
    expect(client.player.position.y).toBeCloseTo(boat.position.y - 0.1, 6);
  });
});

test.each([
  ['1.21.4', { playerKnockback: { x: 0, y: 0.5, z: 1 } }, { x: 0.25, y: 0.5, z: 1 }],
  ['1.21.4', { playerKnockback: undefined }, { x: 0.25, y: 0, z: 0 }],
  ['1.16.5', { playerMotionX: 0, playerMotionY: 0.5, playerMotionZ: 1 }, { x: 0.25, y: 0.5, z: 1 }],
])('in %s the explosion %j adds to the speed that the player has', (version, blast, velocity) => {
  const { client, receive } = driving({ version });
  client.player.velocity = { x: 0.25, y: 0, z: 0 };
  receive('explosion', blast);
  expect(client.player.velocity).toEqual(velocity);
});
