// Feeds a trace of the real client to the rider's own. test/fixtures/traces/README.md describes the format.
import type { Point, XYZ } from '../../model/index.js';
import type { Key } from '../keys.js';
import type { ReplayedTick, Trace, TraceHeader, TraceTick } from '../trace.js';
import type { KnownBlocks } from './client/block-changes.js';
import { GameClient } from './client/client.js';
import type { ClientboundPacket } from './client/packets.js';
import type { Player } from './client/player.js';
import type { Game } from './game.js';
import type { Blocks } from './physics/world.js';

type OnFoot = Partial<Point & { yaw: number; pitch: number }>;

interface Header extends TraceHeader {
  start: { player?: OnFoot; loadedChunks?: [x: number, z: number][] };
}

interface Tick extends TraceTick {
  chunks?: [change: 'load' | 'unload', x: number, z: number][];
  received?: ClientboundPacket[];
  mouse?: number;
  keys?: (Key | 'use')[];
  player?: OnFoot | null;
}

export type ModernTrace = Trace<Header, Tick>;

export function replayModern(
  game: Game,
  { header, ticks }: ModernTrace,
  watch?: (client: GameClient) => void,
): ReplayedTick[] {
  const loaded = header.start.loadedChunks && new Set(header.start.loadedChunks.map(String));
  const boatId = header.boatId ?? -1;
  let packets: ReplayedTick['packets'] = [];
  const client = new GameClient(
    game,
    blocksOf(header.world, game, (x, z) => loaded?.has(`${x >> 4},${z >> 4}`) ?? true),
    (name, data) => packets.push({ name, data }),
  );
  client.handle({ name: 'login', data: { entityId: header.riderId, worldName: 'minecraft:overworld' } });
  client.loading.giveUp();
  put(client.player, header.start.player);

  return ticks.map(({ tick, chunks = [], received = [], mouse, keys = [] }) => {
    packets = [];
    for (const [change, x, z] of chunks) loaded?.[change === 'load' ? 'add' : 'delete'](`${x},${z}`);
    for (const packet of received) client.handle(packet);
    if (mouse) client.moveMouse(mouse);
    const { boats } = client.entities;
    if (keys.includes('use')) {
      const pointedAt = [...boats.values()].find((boat) => boat !== client.mount && client.pointedAt(boat));
      const clicked = pointedAt ?? boats.get(boatId);
      if (clicked) client.rightClick(clicked);
    }
    client.tick(keys.filter((key) => key !== 'use'));
    watch?.(client);
    const boat = boats.get(boatId) ?? client.driven;
    return { tick, boat: boat?.body.position ?? null, rider: client.player.position, packets };
  });
}

export function blocksOf(world: Header['world'], { palette }: Game, hasChunkAt: Blocks['hasChunkAt']): KnownBlocks {
  const boxes = world.map(({ block, from, to }) => ({ state: palette.named(block).state, from, to }));
  const air = palette.named('air').state;
  const stateAt = (...cell: XYZ): number | undefined =>
    boxes.findLast(({ from, to }) => ([0, 1, 2] as const).every((axis) => between(cell[axis], from[axis], to[axis])))
      ?.state;
  return {
    hasChunkAt,
    blockAt: (x, y, z) => palette.block(hasChunkAt(x, z) ? (stateAt(x, y, z) ?? air) : air),
    set: ({ x, y, z }, state) => void boxes.push({ state, from: [x, y, z], to: [x, y, z] }),
  };
}

function between(value: number, a: number, b: number): boolean {
  return value >= Math.min(a, b) && value <= Math.max(a, b);
}

function put(player: Player, to: OnFoot | null | undefined): void {
  const { x, y, z, yaw, pitch } = { ...player.position, yaw: player.yaw, pitch: player.pitch, ...to };
  Object.assign(player, { position: { x, y, z }, yaw, pitch });
}
