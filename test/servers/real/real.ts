import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import minecraft from 'minecraft-protocol';
import { describe, expect, onTestFinished } from 'vitest';
import { buildJar } from '../../../harness/java/build.js';
import { findJdk } from '../../../harness/java/jdk.js';
import { eventually, realServer } from '../../helpers.js';
import { lanePlan } from './helpers.js';

export const options = { server: realServer, acceptEula: process.env.EULA === 'true' };

export function onRealSpigot(title, tests) {
  if (realServer) describe(title, tests);
  else describe.skip(`${title} (skipped: WAKELINE_SERVER does not name a jar)`, tests);
}

export const buildTrouble = async () =>
  buildJar('Trouble.jar', [fileURLToPath(new URL('trouble', import.meta.url))], await findJdk(), realServer);

/** The least of a client: it confirms where it is put, and holds forward if told to. */
export async function join(stream, username) {
  const connect = (client) =>
    setImmediate(() => {
      client.setSocket(stream);
      client.emit('connect');
    });
  const client = minecraft.createClient({ username, version: '1.8.8', auth: 'offline', keepAlive: false, connect });
  const bot = {
    client,
    forward: 0,
    packets: [],
    named: (name) => bot.packets.filter((packet) => packet.name === name),
  };
  client.on('error', () => {});
  client.on('packet', (data, { name }) => /chunk/.test(name) || bot.packets.push({ ...data, name }));
  client.on('position', (position) => client.write('position_look', { ...position, onGround: false }));
  await Promise.race([once(client, 'position'), once(client, 'end').then(() => Promise.reject(new Error('Refused')))]);
  const ticking = setInterval(() => {
    client.write('look', { yaw: 0, pitch: 0, onGround: false });
    client.write('steer_vehicle', { sideways: 0, forward: bot.forward, jump: 0 });
  }, 50);
  client.on('end', () => clearInterval(ticking));
  return bot;
}

/** A lane whose rider has joined. */
export async function openLane(server, more) {
  const made = lanePlan(more);
  const lane = await server.openLane(made.plan);
  onTestFinished(async () => {
    await server.throttle({ holds: [], entitiesEvery: 1 }).catch(() => {});
    await lane.close();
  });
  const name = made.plan.players[0].name;
  const latest = () => made.of('held').at(-1);
  const ticks = async (count) => {
    const from = made.of('held').length;
    await eventually(() => expect(made.of('held').length).toBeGreaterThanOrEqual(from + count));
    return made.of('held').slice(from, from + count);
  };
  return { ...made, lane, name, latest, ticks, bot: await join(await server.connect(), name) };
}

/** A lane whose rider sits in a boat. */
export async function board(server, more) {
  const ride = await openLane(server, more);
  await ride.lane.spawnBoat(server.clock.now(), 0);
  await eventually(() => expect(ride.latest().boat).not.toBeNull());
  ride.bot.client.write('use_entity', { target: ride.latest().boat.id, mouse: 0 });
  await eventually(() => expect(ride.latest().rider.vehicle).toBe(ride.latest().boat.id));
  return ride;
}
