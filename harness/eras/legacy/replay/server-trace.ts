import type { Point } from '../../../model/index.js';
import type { ReplayedTick, Trace, TraceHeader, TraceTick } from '../../trace.js';
import type { Pose, ServerBoat, ServerPlayer } from '../embedded/entities.js';
import { Game } from '../embedded/game.js';
import { handlePackets } from '../embedded/input.js';
import { placeBoat } from '../physics/boat.js';
import type { ServerboundPacket } from '../physics/packets.js';
import { worldOf } from './world.js';

interface Motion extends Point {
  vx: number;
  vy: number;
  vz: number;
}

interface Header extends TraceHeader {
  start: Motion & {
    yaw: number;
    speedMultiplier: number;
    onGround: boolean;
    fallDistance: number;
    rider?: Pose | null;
  };
}

type Event = { type: string; phase: 'packets' | 'scheduler' | 'entities' } & Pose;

interface Tick extends TraceTick {
  received?: ({ name: string } & object)[];
  input?: { forward: number; strafe: number; yaw: number } | null;
  before?: Motion;
  events?: Event[];
  rider?: Partial<Point> | null;
}

export type ServerTrace = Trace<Header, Tick>;

const CHUNK_PACKET = 'map_chunk';
const NOWHERE: Pose = { x: 0, y: 255, z: 0, yaw: 0 };

/** Feeds a trace's packets and outside events to the embedded server's own game. */
export async function replayServer({ header, ticks }: ServerTrace): Promise<ReplayedTick[]> {
  let packets: ReplayedTick['packets'] = [];
  const { start } = header;
  const level = { name: 'trace', blocks: worldOf(header) };
  const game = new Game({ log: () => {}, crash: () => {} });
  const player = game.join({
    id: header.riderId,
    name: 'rider',
    level,
    pose: start.rider ?? NOWHERE,
    viewDistance: 10,
    send: (name, data) => name !== CHUNK_PACKET && packets.push({ name, data }),
  });
  const boat = game.spawnBoat(level, start, start.yaw, header.boatId ?? undefined);
  const { speedMultiplier: thrust, onGround, fallDistance } = start;
  Object.assign(boat.body, { velocity: velocityOf(start), thrust, onGround, fallDistance });

  const replayed: ReplayedTick[] = [];
  for (const line of ticks) {
    await playTick(game, player, boat, line);
    replayed.push({ tick: line.tick, boat: boat.dead ? null : boat.position, rider: player.position, packets });
    packets = [];
  }
  return replayed;
}

async function playTick(game: Game, player: ServerPlayer, boat: ServerBoat, line: Tick): Promise<void> {
  const { received = [], events = [], input, before, rider } = line;
  player.inbox.push(...received.map(({ name, ...data }) => ({ name, data }) as ServerboundPacket));
  // The model's push of an empty boat is approximate, and `before` says exactly what the real one did.
  const unpushed = { ...boat.body.velocity };
  await handlePackets(game);
  boat.body.velocity = unpushed;
  for (const event of events) {
    if (event.type === 'dismount' && event.phase === 'entities') player.sneaking = true;
    else if (event.type === 'dismount') await game.dismount(player);
    else if (event.type === 'mount') await game.mount(player, boat);
    else if (event.type === 'plugin_teleport') game.teleportBoat(boat, event, event.yaw);
    else if (event.type === 'plugin_teleport_rider') await game.teleportPlayer(player, event);
  }
  // The packets above give the same input. Where a trace states it, it is used, as the more direct record.
  if (input) Object.assign(player, { forward: input.forward, sideways: input.strafe, yaw: input.yaw });
  if (before) {
    const { x, y, z } = boat.position;
    if (x !== before.x || y !== before.y || z !== before.z) placeBoat(boat.body, before);
    boat.body.velocity = velocityOf(before);
  }
  if (!player.vehicle && rider) {
    const { x, y, z } = { ...player.position, ...rider };
    player.position = { x, y, z };
  }
  await game.tickEntities(false);
  game.track();
}

function velocityOf({ vx, vy, vz }: Motion): Point {
  return { x: vx, y: vy, z: vz };
}
