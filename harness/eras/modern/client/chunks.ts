import { createRequire } from 'node:module';
import type { Point } from '../../../model/index.js';
import type { Terrain, WorldShape } from '../../era.js';
import type { Game } from '../game.js';
import type { Block } from '../physics/world.js';
import type { KnownBlocks } from './block-changes.js';
import { type ClientboundPacket, dimensionOf, type Send, type ToClient } from './packets.js';
import { RecentBlocks } from './recent-blocks.js';

/** What is used of a prismarine-chunk column. x and z count from its corner. */
interface Column {
  load(data: Buffer, sections: unknown, skyLight: boolean, whole: boolean): void;
  getBlockStateId(at: Point): number | undefined;
  setBlockStateId(at: Point, state: number): void;
}

/** What the server has sent of a chunk, as edits that are made when a block of it is first looked at. */
interface Chunk {
  column?: Column;
  edits: ((column: Column) => void)[];
}

/** The time of a tick that the client is willing to spend on chunks, and what it first expects one to take. */
const CHUNK_BUDGET = { msATick: 7, firstMsAChunk: 2, batchesRemembered: 49, steepestChange: 3 };
/** No server sends more. */
const MOST_CHUNKS_A_TICK = 64;
const AIR = 0;

/** The chunks that the server has sent. Parsing all of them would make the rider's clock late, so few ever are. */
export class Chunks implements KnownBlocks, Terrain {
  changes = 0;
  private readonly chunks = new Map<number, Chunk>();
  private readonly ColumnType: new (shape: {
    minY: number;
    worldHeight: number;
  }) => Column;
  private readonly recent = new RecentBlocks((x, y, z) => this.game.palette.block(this.stateAt(x, y, z)));
  private dimension: unknown;
  private shape: WorldShape = { minY: 0, height: 0, skyLight: true };
  private pace = { msAChunk: CHUNK_BUDGET.firstMsAChunk, batches: 1 };

  constructor(
    private readonly game: Game,
    private readonly shapeNow: () => WorldShape,
  ) {
    this.ColumnType = columnTypeOf(game);
  }

  get count(): number {
    return this.chunks.size;
  }

  get isNether(): boolean {
    return this.dimension === -1 || /nether$/.test(String(this.dimension));
  }

  hasChunkAt(x: number, z: number): boolean {
    return this.chunks.has(keyOf(x >> 4, z >> 4));
  }

  stateAt(x: number, y: number, z: number): number {
    const { minY, height } = this.shape;
    const column = y >= minY && y < minY + height ? this.columnAt(x, z) : undefined;
    return column?.getBlockStateId({ x: x & 15, y, z: z & 15 }) ?? AIR;
  }

  blockAt(x: number, y: number, z: number): Block {
    return this.recent.at(x, y, z);
  }

  solidAt(x: number, y: number, z: number): string | undefined {
    const { name, shapes } = this.blockAt(x, y, z);
    return shapes.length > 0 ? name : undefined;
  }

  set({ x, y, z }: Point, state: number): void {
    this.changes++;
    const edits = this.chunks.get(keyOf(x >> 4, z >> 4))?.edits;
    edits?.push((column) => column.setBlockStateId({ x: x & 15, y, z: z & 15 }, state));
    this.recent.forget();
  }

  handle({ name, data }: ClientboundPacket): void {
    if (name === 'map_chunk') this.load(data);
    else if (name === 'unload_chunk') this.chunks.delete(keyOf(data.chunkX, data.chunkZ));
    else if (name === 'login' || name === 'respawn') {
      if (name === 'login' || dimensionOf(data) !== this.dimension) this.chunks.clear();
      this.dimension = dimensionOf(data);
    } else return;
    this.recent.forget();
  }

  /** A client asks for as many chunks as it finds time for. These take none, so it asks for more each time. */
  answerBatch(send: Send): void {
    const { msAChunk, batches } = this.pace;
    send('chunk_batch_received', { chunksPerTick: Math.min(MOST_CHUNKS_A_TICK, CHUNK_BUDGET.msATick / msAChunk) });
    this.pace = {
      msAChunk: (msAChunk * batches + msAChunk / CHUNK_BUDGET.steepestChange) / (batches + 1),
      batches: Math.min(CHUNK_BUDGET.batchesRemembered, batches + 1),
    };
  }

  private load(packet: ToClient['map_chunk']): void {
    // Mineflayer reads a world's shape from the login or respawn only after this has seen that packet.
    if (this.chunks.size === 0) this.shape = this.shapeNow();
    const key = keyOf(packet.x, packet.z);
    const whole = packet.groundUp !== false;
    if (this.chunks.has(key)) this.changes++;
    if (whole) this.chunks.set(key, { edits: [] });
    const { skyLight } = this.shape;
    this.chunks.get(key)?.edits.push((column) => column.load(packet.chunkData, packet.bitMap, skyLight, whole));
  }

  private columnAt(x: number, z: number): Column | undefined {
    const chunk = this.chunks.get(keyOf(x >> 4, z >> 4));
    if (!chunk) return undefined;
    chunk.column ??= new this.ColumnType({ minY: this.shape.minY, worldHeight: this.shape.height });
    if (chunk.edits.length > 0) for (const edit of chunk.edits.splice(0)) edit(chunk.column);
    return chunk.column;
  }
}

const columnTypes = new Map<Game, Chunks['ColumnType']>();

// Making the class takes longer than parsing a chunk.
function columnTypeOf(game: Game): Chunks['ColumnType'] {
  const type = columnTypes.get(game) ?? createRequire(import.meta.url)('prismarine-chunk')(game.data);
  columnTypes.set(game, type);
  return type;
}

function keyOf(chunkX: number, chunkZ: number): number {
  return chunkX * 2 ** 22 + chunkZ;
}
