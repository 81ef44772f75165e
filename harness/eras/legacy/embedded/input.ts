// What Spigot does with a player's packets at the start of a tick.

import type { Point } from '../../../model/index.js';
import { grown, overlaps, stretched } from '../../box.js';
import { seatOf } from '../physics/boat.js';
import { type ServerboundPacket, SNEAK_FLAG, type ToServer } from '../physics/packets.js';
import { solidsIn } from '../physics/shapes.js';
import { slide } from '../physics/slide.js';
import type { ServerBoat, ServerPlayer } from './entities.js';
import type { Game } from './game.js';

const f = Math.fround;
const INPUT_DECAY = f(0.98);
const REPEAT_POSITION_AFTER_TICKS = 20;
// Distances in blocks.
const CONFIRMS_WITHIN = 0.5;
const OFF_THE_SEAT = 2;
const TOO_QUICK = 10;
const THROUGH_A_BLOCK = 0.25;
const CLICK_REACH = 6;
const PUSH_REACH = 0.2;
/** Blocks a tick. */
const PUSH = f(0.05);

type Movement = Partial<Point & { yaw: number }>;

/** The first phase of a tick. Packets that arrive meanwhile wait for the next. */
export async function handlePackets(game: Game): Promise<void> {
  game.tick++;
  for (const player of game.players)
    for (const packet of player.inbox.splice(0)) await handlePacket(game, player, packet);
}

async function handlePacket(game: Game, player: ServerPlayer, { name, data }: ServerboundPacket): Promise<void> {
  switch (name) {
    case 'flying':
    case 'look':
    case 'position':
    case 'position_look':
      return move(game, player, data as Movement);
    case 'steer_vehicle':
      return steer(player, data);
    case 'use_entity':
      return data.mouse === 0 ? board(game, player, data.target) : undefined;
    case 'entity_action':
      if (data.actionId.endsWith('sneaking')) player.sneaking = data.actionId === 'start_sneaking';
      return;
    case 'chat':
      if (!data.message.startsWith('/')) return;
      for (const line of await game.command(player, data.message.slice(1))) player.tell(line);
  }
}

function steer(player: ServerPlayer, { forward, sideways, jump }: ToServer['steer_vehicle']): void {
  if (!player.vehicle) return;
  if (Math.abs(forward) <= 1) player.forward = forward;
  if (Math.abs(sideways) <= 1) player.sideways = sideways;
  player.sneaking = (jump & SNEAK_FLAG) !== 0;
}

async function board(game: Game, player: ServerPlayer, id: number): Promise<void> {
  const boat = game.boats.find((each) => each.id === id);
  if (!boat || boat.passenger || distance(player.position, boat.position) >= CLICK_REACH) return;
  await game.extension.boarding?.(player, boat);
  await game.mount(player, boat);
}

async function move(game: Game, player: ServerPlayer, packet: Movement): Promise<void> {
  const { x, y, z } = packet;
  const claimed = x === undefined || y === undefined || z === undefined ? null : { x, y, z };
  const away = claimed ? distance(claimed, player.anchor) : 0;
  if (claimed && away < CONFIRMS_WITHIN) player.confirmed = true;
  if (!player.confirmed) {
    if (game.tick - player.lastAcceptedTick > REPEAT_POSITION_AFTER_TICKS) player.place(player.anchor);
    return;
  }
  const yaw = packet.yaw ?? player.yaw;
  if (isFirstMoveSincePlaced(player, claimed ?? player.position, yaw)) return;

  player.lastAcceptedTick = game.tick;
  player.forward = f(player.forward * INPUT_DECAY);
  player.sideways = f(player.sideways * INPUT_DECAY);
  player.yaw = yaw % 360;
  if (player.vehicle) await moveSeated(game, player, player.vehicle, away);
  else moveOnFoot(game, player, claimed ?? player.position);
}

function isFirstMoveSincePlaced(player: ServerPlayer, to: Point, yaw: number): boolean {
  const from = player.lastMove;
  if (distance(from, to) <= 1 / 16 && Math.abs(from.yaw - yaw) <= 10) return false;
  player.lastMove = { x: to.x, y: to.y, z: to.z, yaw };
  if (!player.justPlaced || (distance(from, player.position) === 0 && from.yaw === player.yaw)) return false;
  player.justPlaced = false;
  return true;
}

async function moveSeated(game: Game, player: ServerPlayer, boat: ServerBoat, away: number): Promise<void> {
  player.position = seatOf(boat.body);
  player.anchor = player.position;
  player.view.follow(player.position);
  if (away > OFF_THE_SEAT) {
    player.send('entity_teleport', boat.tracker.teleportPacket());
    player.place(player.position);
  }
  boat.tracker.forced = true;
  await (boat.dead ? game.playersTurn(player) : game.tickRider(player));
}

function moveOnFoot(game: Game, player: ServerPlayer, to: Point): void {
  for (const boat of game.boats) if (boat.level === player.level) push(player, boat);
  const from = player.position;
  if (distance(from, to) > TOO_QUICK) {
    game.log(`${player.name} moved too quickly!`);
    player.place(from);
    return;
  }
  const wanted = { x: to.x - from.x, y: to.y - from.y, z: to.z - from.z };
  const { step } = slide(player.box, wanted, solidsIn(player.level.blocks, stretched(player.box, wanted)));
  if (Math.hypot(wanted.x - step.x, wanted.z - step.z) > THROUGH_A_BLOCK) {
    game.log(`${player.name} moved wrongly!`);
    player.place(from);
    return;
  }
  player.position = to;
  player.anchor = to;
  player.view.follow(to);
}

function push(player: ServerPlayer, boat: ServerBoat): void {
  if (!overlaps(grown(player.box, PUSH_REACH, 0), boat.body.box)) return;
  boat.bumped = true;
  const dx = boat.position.x - player.position.x;
  const dz = boat.position.z - player.position.z;
  const apart = Math.max(Math.abs(dx), Math.abs(dz));
  if (apart < 0.01 || boat.passenger) return;
  const scale = PUSH / Math.max(apart, Math.sqrt(apart));
  boat.body.velocity.x += dx * scale;
  boat.body.velocity.z += dz * scale;
  boat.tracker.forced = true;
}

function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2);
}
