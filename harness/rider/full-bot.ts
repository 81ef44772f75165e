// What makes the bot of a scenario in code a working one: all of Mineflayer's plugins, less its physics.
import { AsyncResource } from 'node:async_hooks';
import type { Bot } from 'mineflayer';
import { Vec3 } from 'vec3';
import type { ClientView, Packet } from '../eras/era.js';

type Entity = Bot['entity'];

/** The rider's own client gives these answers. A second of each would change the ride. */
const CLIENTS_OWN = new Set(['transaction', 'pong', 'teleport_confirm', 'player_loaded', 'chunk_batch_received']);

/** Stands in for Mineflayer's physics plugin, once the others are loaded. Call the result in each client tick. */
export function followView(bot: Bot, view: ClientView): () => void {
  let ticks = 0;
  const waiting = new Set<{ until: number; resolve(): void }>();
  const refuse = (): never => {
    throw new Error("The rider moves by its steps, such as rider.hold and rider.dismount, and not by the bot's.");
  };
  Object.assign(bot, {
    // The view steers a boat of 1.8, so the bot acts on things without turning it.
    look: async () => {},
    lookAt: async () => {},
    getControlState: () => false,
    clearControlStates() {},
    setControlState: refuse,
    moveVehicle: refuse,
    dismount: refuse,
    // A server checks the time of each line against the last, so all take it from the clock that `say` uses.
    chat: AsyncResource.bind(bot.chat),
    whisper: AsyncResource.bind(bot.whisper),
    waitForTicks: (count: number) => new Promise<void>((resolve) => waiting.add({ until: ticks + count, resolve })),
  });
  noticeDismounts(bot);
  return () => {
    const { x, y, z } = view.player.position;
    if (bot.entity) bot.entity.position = new Vec3(x, y, z);
    bot.quickBarSlot = view.hands.inventory.selected;
    bot.emit('physicsTick');
    ticks++;
    for (const each of waiting) if (each.until <= ticks && waiting.delete(each)) each.resolve();
  };
}

/** Mineflayer misses every way out of a vehicle but that of 1.8: a list without the passenger, its removal, a respawn. */
function noticeDismounts(bot: Bot): void {
  const seat = bot as unknown as { vehicle: Entity | null };
  const unseat = (vehicle: Entity | null | undefined, stays: (passenger: Entity) => boolean = () => false): void => {
    if (!vehicle) return;
    for (const passenger of vehicle.passengers) if (!stays(passenger)) Object.assign(passenger, { vehicle: null });
    vehicle.passengers = vehicle.passengers.filter(stays);
    if (seat.vehicle !== vehicle || stays(bot.entity)) return;
    seat.vehicle = null;
    bot.emit('dismount', vehicle);
  };
  bot._client.on('set_passengers', ({ entityId, passengers }: { entityId: number; passengers: number[] }) =>
    unseat(bot.entities[entityId], ({ id }) => passengers.includes(id)),
  );
  bot._client.on('respawn', () => unseat(seat.vehicle));
  // In 1.8 it does tell of the dismount, but leaves the passenger on the vehicle's list.
  bot.on('entityDetach', (passenger, vehicle) => {
    if (vehicle) vehicle.passengers = vehicle.passengers.filter((each) => each !== passenger);
  });
  bot.on('entityGone', (entity) => unseat(entity));
}

/** Keeps the bot's plugins from answering what the rider's client answers. `overhear` gets all that they write. */
export function muteAnswers({ _client: peer }: Bot, overhear: (packet: Packet) => void): void {
  const write = peer.write.bind(peer);
  peer.write = (name, data) => {
    overhear({ name, data });
    if (!CLIENTS_OWN.has(name)) write(name, data);
  };
}
