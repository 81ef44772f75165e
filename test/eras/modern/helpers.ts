import { GameClient } from '../../../harness/eras/modern/client/client.js';
import { gameOf } from '../../../harness/eras/modern/game.js';

export const RIDER = 1;
export const BOAT = 2;

/** `nameAt` gives the block at each cell, or nothing for air. */
export function blocksOf(game, nameAt, hasChunkAt = () => true) {
  const states = new Map();
  const stateOf = (name = 'air') => states.get(name) ?? states.set(name, game.palette.stateOf(name)).get(name);
  return { hasChunkAt, blockAt: (x, y, z) => game.palette.block(stateOf(nameAt(x, y, z))) };
}

export const floorOf = (name) => (_x, y) => (y < 0 ? name : undefined);

export function typeOf({ data, features }, name) {
  const table = features.objectTypes && /boat|item|minecart/.test(name) ? data.objects : data.entities;
  const names = name === 'boat' ? ['boat', 'oak_boat'] : [name];
  return Object.values(table).find((each) => names.includes(each.name.toLowerCase())).id;
}

/** A client that has logged in, and drives a boat at `at`. */
export function driving({ version = '1.21.4', world = floorOf('water'), hasChunkAt, at = {}, kind = 'boat' } = {}) {
  const game = gameOf(version);
  const sent = [];
  const client = new GameClient(game, blocksOf(game, world, hasChunkAt), (name, data) => sent.push({ name, data }));
  const receive = (name, data) => client.handle({ name, data });
  const spawn = (entityId, name, place) =>
    receive('spawn_entity', { entityId, type: typeOf(game, name), x: 0.5, y: 0, z: 0.5, yaw: 0, ...place });
  receive('login', { entityId: RIDER, worldName: 'sea' });
  client.loading.giveUp();
  spawn(BOAT, kind, at);
  receive('set_passengers', { entityId: BOAT, passengers: [RIDER] });
  const ride = (ticks, keys = []) => Array.from({ length: ticks }, () => client.tick(keys)).flat();
  /** The names of the packets that `act` makes the client send. */
  const names = (act) => {
    sent.length = 0;
    act();
    return sent.map(({ name }) => name);
  };
  return { client, sent, receive, spawn, ride, names, boat: client.mount.body };
}
