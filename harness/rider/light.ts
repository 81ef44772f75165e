import minecraftData from 'minecraft-data';

const BYTES = { oneByOne: ['array', { countType: 'varint', type: 'u8' }], atOnce: ['buffer', { countType: 'varint' }] };
const known = new Map<string, object>();

/**
 * minecraft-protocol's `customPackets` that read a chunk's light as buffers. From 1.17 it builds arrays of it, number by
 * number, which is three quarters of the time that it takes over a chunk.
 */
export function lightAsBuffers(version: string): object {
  if (!known.has(version)) known.set(version, packetsOf(version));
  return known.get(version) as object;
}

function packetsOf(version: string): object {
  const { protocol, version: own } = minecraftData(version);
  const { play } = protocol as { play: { toClient: { types: Record<string, unknown> } } };
  const { packet_map_chunk, packet_update_light } = play.toClient.types;
  const types = JSON.stringify({ packet_map_chunk, packet_update_light }).replaceAll(
    JSON.stringify(BYTES.oneByOne),
    JSON.stringify(BYTES.atOnce),
  );
  return { [own.majorVersion as string]: { play: { toClient: { types: JSON.parse(types) } } } };
}
