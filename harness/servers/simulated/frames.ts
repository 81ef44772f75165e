// What travels between the harness and the agent: a kind, a connection, a time, a length and the data.

/** The agent's Wire has the same, in the same order. */
const KINDS = ['open', 'data', 'close', 'message', 'run', 'paused', 'output', 'begin', 'pulse', 'escape'] as const;
const HEADER_BYTES = 17;
const NO_DATA = Buffer.alloc(0);

export interface Frame {
  kind: (typeof KINDS)[number];
  connection: number;
  time: number;
  data: Buffer;
}

export function frameOf(kind: Frame['kind'], time: number, connection = 0, data: Buffer = NO_DATA): Frame {
  return { kind, connection, time, data };
}

export function encodeFrames(frames: Frame[]): Buffer {
  const bytes = Buffer.allocUnsafe(frames.reduce((sum, { data }) => sum + HEADER_BYTES + data.length, 0));
  let at = 0;
  for (const { kind, connection, time, data } of frames) {
    at = bytes.writeUInt8(KINDS.indexOf(kind), at);
    at = bytes.writeInt32BE(connection, at);
    at = bytes.writeDoubleBE(time, at);
    at = bytes.writeInt32BE(data.length, at);
    at += data.copy(bytes, at);
  }
  return bytes;
}

/** Gives a function that takes a stream's chunks. A frame of megabytes is put together once, when it is whole. */
export function decodeFrames(onFrame: (frame: Frame) => void): (chunk: Buffer) => void {
  let pieces: Buffer[] = [];
  let missing = HEADER_BYTES;
  return (chunk) => {
    pieces.push(chunk);
    missing -= chunk.length;
    if (missing > 0) return;
    const bytes = pieces.length === 1 ? chunk : Buffer.concat(pieces);
    for (let at = 0; ; ) {
      const end = at + HEADER_BYTES + (at + HEADER_BYTES <= bytes.length ? bytes.readInt32BE(at + 13) : 0);
      if (end > bytes.length) {
        pieces = at < bytes.length ? [bytes.subarray(at)] : [];
        missing = end - bytes.length;
        return;
      }
      const kind = KINDS[bytes.readUInt8(at)] as Frame['kind'];
      onFrame(
        frameOf(kind, bytes.readDoubleBE(at + 5), bytes.readInt32BE(at + 1), bytes.subarray(at + HEADER_BYTES, end)),
      );
      at = end;
    }
  };
}
