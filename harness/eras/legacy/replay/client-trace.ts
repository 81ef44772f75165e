import type { Point } from '../../../model/index.js';
import type { Key } from '../../keys.js';
import type { ReplayedTick, Trace, TraceHeader, TraceTick } from '../../trace.js';
import type { KnownBlocks } from '../client/chunks.js';
import { GameClient } from '../client/client.js';
import type { Player } from '../client/player.js';
import { AIR } from '../physics/blocks.js';
import { chunkKey } from '../physics/box-world.js';
import type { ClientboundPacket } from '../physics/packets.js';
import { worldOf } from './world.js';

interface Header extends TraceHeader {
  loadedChunks?: [x: number, z: number][];
}

interface Tick extends TraceTick {
  received?: ClientboundPacket[];
  chunks?: [change: 'load' | 'unload', x: number, z: number][];
  keys?: (Key | 'use')[];
  yaw: number;
  player?: Partial<Point> | null;
}

export type ClientTrace = Trace<Header, Tick>;

/** Feeds a trace's packets, keys and headings to the rider's own client. Walking is taken from the trace. */
export function replayClient({ header, ticks }: ClientTrace): ReplayedTick[] {
  const world = worldOf(header);
  const loaded = header.loadedChunks && new Set(header.loadedChunks.map(([x, z]) => chunkKey(x, z)));
  const hasChunkAt = (x: number, z: number): boolean => loaded?.has(chunkKey(x >> 4, z >> 4)) ?? true;
  const blocks: KnownBlocks = {
    hasChunkAt,
    stateAt: (x, y, z) => (hasChunkAt(x, z) ? world.stateAt(x, y, z) : AIR),
    setState: (x, y, z, state) => world.setState(x, y, z, state),
  };

  let packets: ReplayedTick['packets'] = [];
  let walkedTo: Tick['player'];
  const walk = (player: Player): void => {
    const { x, y, z } = { ...player.position, ...walkedTo };
    player.position = { x, y, z };
  };
  const client = new GameClient(blocks, walk, (name, data) => packets.push({ name, data }));
  client.player.id = header.riderId;

  return ticks.map(({ tick, received = [], chunks = [], keys = [], yaw, player }) => {
    packets = [];
    walkedTo = player;
    for (const [change, x, z] of chunks) loaded?.[change === 'load' ? 'add' : 'delete'](chunkKey(x, z));
    for (const packet of received) client.handle(packet);
    client.player.yaw = Math.fround(yaw);
    if (keys.includes('use') && client.newestBoat) client.rightClick(client.newestBoat);
    client.tick(keys.filter((key) => key !== 'use'));
    return { tick, boat: client.newestBoat?.body.position ?? null, rider: client.player.position, packets };
  });
}
