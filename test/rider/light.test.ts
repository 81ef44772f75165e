import { createDeserializer, createSerializer } from 'minecraft-protocol';
import { expect, test } from 'vitest';
import { lightAsBuffers } from '../../harness/rider/light.js';

test.each(['1.17.1', '1.21.4'])('the light of %s is read as buffers, with the same bytes', (version) => {
  const masks = { skyLightMask: [], blockLightMask: [], emptySkyLightMask: [], emptyBlockLightMask: [] };
  const params = { chunkX: 1, chunkZ: 2, trustEdges: true, ...masks, skyLight: [[1, 255]], blockLight: [[7]] };
  const reader = createDeserializer({ state: 'play', version, customPackets: lightAsBuffers(version) });
  const writer = createSerializer({ state: 'play', version, isServer: true });
  const packet = writer.createPacketBuffer({ name: 'update_light', params });
  expect([...packet.subarray(-7)]).toEqual([1, 2, 1, 255, 1, 1, 7]);
  expect(reader.parsePacketBuffer(packet).data.params).toMatchObject({
    skyLight: [Buffer.of(1, 255)],
    blockLight: [Buffer.of(7)],
  });
});
