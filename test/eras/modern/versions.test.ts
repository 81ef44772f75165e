import { createRequire } from 'node:module';
import minecraftData from 'minecraft-data';
import { createDeserializer, createSerializer } from 'minecraft-protocol';
import { describe, expect, test } from 'vitest';
import { Inventory } from '../../../harness/eras/hands/inventory.js';
import { changeBlocks } from '../../../harness/eras/modern/client/block-changes.js';
import { Chunks } from '../../../harness/eras/modern/client/chunks.js';
import { gameOf } from '../../../harness/eras/modern/game.js';
import { BOAT, driving, RIDER, typeOf } from './helpers.js';

const require = createRequire(import.meta.url);
const { latestSupportedVersion } = require('mineflayer/lib/version.js');
const releases = minecraftData.supportedVersions.pc.filter((version) => /^[\d.]+$/.test(version));
const known = releases.slice(releases.indexOf('1.9'), releases.indexOf(latestSupportedVersion) + 1);
// One of each protocol.
const versions = [...new Map(known.map((version) => [minecraftData(version).version.version, version])).values()];

/** Writes a packet as the version does, and reads it back. */
function wire(version, isServer) {
  const writer = createSerializer({ state: 'play', version, isServer });
  const reader = createDeserializer({ state: 'play', version, isServer: !isServer });
  return (name, params) => {
    const { data } = reader.parsePacketBuffer(writer.createPacketBuffer({ name, params }));
    expect(data.name).toBe(name);
    return data.params;
  };
}

function leaves(value, path = '') {
  if (typeof value !== 'object') return [[path, value]];
  return Object.entries(value).flatMap(([key, each]) => leaves(each, `${path}/${key}`));
}

describe.each(versions)('in %s,', (version) => {
  const game = gameOf(version);

  test('a whole ride is understood, and all that the client sends can be written', () => {
    const { client, sent, ride, receive } = driving({ version });
    const fromServer = wire(version, true);
    const hear = (name, data) => receive(name, fromServer(name, data));
    const place = { x: 4, y: 0, z: 8, dx: 0, dy: 0, dz: 0, yaw: 0, pitch: 0, onGround: false };
    const velocity = { x: game.features.velocityInBlocks ? 1 : 8000, y: 0, z: 0 };
    const spawn = { objectUUID: '00000000-0000-0000-0000-000000000001', headPitch: 0, objectData: 0, velocity };

    receive('respawn', { worldName: 'other' });
    hear('position', { ...place, z: 6, flags: 0, teleportId: 1, dismountVehicle: false });
    hear('spawn_entity', { ...place, ...spawn, entityId: BOAT, type: typeOf(game, 'boat') });
    ride(2, ['sneak']);
    const boat = client.entities.boats.get(BOAT);
    const block = { cell: { x: 1, y: 2, z: 3 }, face: 1, at: { x: 0.5, y: 1, z: 0.25 } };
    client.clicks.useItem('off');
    client.clicks.clickBlock(block, 'main');
    client.clicks.strike(block);
    client.clicks.strike({ entity: { id: BOAT } });
    client.outbox.sprint(RIDER, true);
    const inventory = new Inventory(game.data, client.outbox.send);
    inventory.handle({ name: 'open_window', data: { windowId: 1 } });
    inventory.click(0);
    inventory.closeMenu();
    client.rightClick(boat);
    hear('set_passengers', { entityId: BOAT, passengers: [RIDER] });
    hear('entity_velocity', { entityId: BOAT, velocity });
    expect(boat.body.velocity.x).toBe(1);
    ride(2, ['forward', 'left']);
    ride(1, ['sneak']);
    hear('vehicle_move', { ...place, x: 30 });
    expect(boat.body.position.x).toBe(30);
    new Chunks(game, () => {}).answerBatch(
      (name, data) => game.data.version['>=']('1.20.2') && sent.push({ name, data }),
    );

    const toServer = wire(version, false);
    for (const { name, data } of sent) {
      const meant = new Map(leaves(data));
      // A field that the client left out would be written as zero or false without a word.
      for (const [path, value] of leaves(toServer(name, data))) {
        if (value === undefined || path.endsWith('_value')) continue;
        const wanted = typeof value === 'number' ? expect.closeTo(meant.get(path), 3) : meant.get(path);
        expect(value, name + path).toEqual(wanted);
      }
    }
    expect(sent.map(({ name }) => name)).toEqual(expect.arrayContaining(['use_entity', 'steer_boat', 'vehicle_move']));
  });

  test('chunks give their blocks, with the changes that followed', () => {
    const { palette, data } = game;
    const shape = { minY: data.version['>=']('1.18') ? -64 : 0, height: data.version['>=']('1.18') ? 384 : 256 };
    const column = new (require('prismarine-chunk')(data))({ minY: shape.minY, worldHeight: shape.height });
    column.setBlockStateId({ x: 15, y: 20, z: 2 }, palette.stateOf('water[level=3]'));
    const chunks = new Chunks(game, () => ({ ...shape, skyLight: true }));
    const ice = palette.stateOf('packed_ice');
    const changes = data.version['>=']('1.16.2')
      ? { chunkCoordinates: { x: -1, y: 1, z: 2 }, records: [(ice << 12) | (14 << 8) | (3 << 4) | 5] }
      : { chunkX: -1, chunkZ: 2, records: [{ horizontalPos: (14 << 4) | 3, y: 21, blockId: ice }] };
    chunks.handle({ name: 'login', data: {} });
    chunks.handle({ name: 'map_chunk', data: { x: -1, z: 2, bitMap: column.getMask(), chunkData: column.dump() } });
    changeBlocks(chunks, { name: 'multi_block_change', data: changes });
    expect(chunks.blockAt(-1, 20, 34).water).toBe(3);
    expect(chunks.blockAt(-2, 21, 35)).toMatchObject({ name: 'packed_ice', shapes: [{ max: { x: 1, y: 1, z: 1 } }] });
    changeBlocks(chunks, { name: 'block_change', data: { location: { x: -1, y: 20, z: 34 }, type: ice } });
    expect(chunks.blockAt(-1, 20, 34).name).toBe('packed_ice');
    chunks.handle({ name: 'unload_chunk', data: { chunkX: -1, chunkZ: 2 } });
    expect([chunks.hasChunkAt(-1, 34), chunks.blockAt(-1, 20, 34).isAir]).toEqual([false, true]);
  });
});
