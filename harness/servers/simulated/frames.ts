// What travels between the harness and the agent: a kind, a connection, a time, a length and the data.

/** The agent's Wire has the same, in the same order. */
const KINDS = [
  'open',
  'data',
  'close',
  'message',
  'run',
  'paused',
  'output',
  'begin',
  'pulse',
  'escape',
  'leave',
] as const;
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

/** Gives a function that takes a stream's chunks. It keeps no part of one, so the same buffer can bring the next. */
export function decodeFrames(onFrame: (frame: Frame) => void): (chunk: Buffer) => void {
  const header = Buffer.alloc(HEADER_BYTES);
  let target: Buffer = header;
  let filled = 0;
  return (chunk) => {
    for (let at = 0; at < chunk.length || filled === target.length; ) {
      const copied = chunk.copy(target, filled, at);
      at += copied;
      filled += copied;
      if (filled < target.length) return;
      filled = 0;
      if (target === header) {
        target = Buffer.allocUnsafe(header.readInt32BE(13));
      } else {
        const data = target;
        target = header;
        onFrame(
          frameOf(KINDS[header.readUInt8(0)] as Frame['kind'], header.readDoubleBE(5), header.readInt32BE(1), data),
        );
      }
    }
  };
}
