import type { Transform } from 'node:stream';

/**
 * Gives a minecraft-protocol peer a quicker way to cut its input into packets. Its own finds the end of the data by
 * throwing an error, stack trace and all, which took a quarter of a simulated ride's time.
 */
export function splitFramesQuickly(peer: object): void {
  const { splitter } = peer as { splitter: Transform };
  let rest: Buffer | null = null;
  splitter._transform = (chunk: Buffer, _encoding, done) => {
    const data = rest ? Buffer.concat([rest, chunk]) : chunk;
    let start = 0;
    for (let frame = frameAt(data, start); frame; frame = frameAt(data, start)) {
      splitter.push(frame.body);
      start = frame.end;
    }
    rest = start < data.length ? data.subarray(start) : null;
    done();
  };
}

// A frame is its length, seven bits a byte with the lowest first, and then its body.
function frameAt(data: Buffer, start: number): { body: Buffer; end: number } | null {
  let length = 0;
  for (let at = start; at < data.length; at++) {
    const byte = data[at] as number;
    length += (byte & 0x7f) * 128 ** (at - start);
    if (byte & 0x80) continue;
    const end = at + 1 + length;
    return end <= data.length ? { body: data.subarray(at + 1, end), end } : null;
  }
  return null;
}
