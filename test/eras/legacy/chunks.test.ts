import { expect, test } from 'vitest';
import { Chunks } from '../../../harness/eras/legacy/client/chunks.js';

/** A column whose sections are each filled with one state, with both kinds of light and the biomes. */
const column = (...states) =>
  Buffer.concat([
    ...states.map((state) => Buffer.from(new Uint16Array(4096).fill(state).buffer)),
    Buffer.alloc(states.length * 4096 + 256, 0xff),
  ]);

test('a bulk packet gives each column its own sections, with air in those left out', () => {
  const chunks = new Chunks();
  const meta = [
    { x: -1, z: 0, bitMap: 0b101 },
    { x: 0, z: 0, bitMap: 0b1 },
  ];
  chunks.handle({
    name: 'map_chunk_bulk',
    data: { skyLightSent: true, meta, data: Buffer.concat([column(16, 32), column(48)]) },
  });
  expect([0, 16, 47, 48].map((y) => chunks.stateAt(-1, y, 15))).toEqual([16, 0, 32, 0]);
  expect(chunks.stateAt(0, 15, 0)).toBe(48);
});

test('blocks change, and an unloaded chunk is air', () => {
  const chunks = new Chunks();
  chunks.handle({ name: 'map_chunk', data: { x: 2, z: 3, groundUp: true, bitMap: 1, chunkData: column(16) } });
  chunks.handle({ name: 'block_change', data: { location: { x: 33, y: 70, z: 50 }, type: 64 } });
  const records = [{ horizontalPos: 0x12, y: 3, blockId: 80 }];
  chunks.handle({ name: 'multi_block_change', data: { chunkX: 2, chunkZ: 3, records } });
  expect([70, 3, 4].map((y) => chunks.stateAt(33, y, 50))).toEqual([64, 80, 16]);
  chunks.handle({ name: 'map_chunk', data: { x: 2, z: 3, groundUp: true, bitMap: 0, chunkData: Buffer.alloc(0) } });
  expect(chunks.stateAt(33, 4, 50)).toBe(0);
});
