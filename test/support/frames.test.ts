import { Transform } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitFramesQuickly } from '../../harness/support/frames.js';

const varint = (n) => (n < 128 ? [n] : [(n & 127) | 128, ...varint(n >> 7)]);

test('packets come out whole, wherever the stream is cut', () => {
  const sizes = fc.array(fc.oneof(fc.integer({ min: 1, max: 300 }), fc.constant(20_000)), { maxLength: 8 });
  const property = fc.property(sizes, fc.array(fc.nat(700)), (lengths, cuts) => {
    const bodies = lengths.map((length, i) => Buffer.alloc(length, 200 + i));
    const stream = Buffer.concat(bodies.flatMap((body) => [Buffer.from(varint(body.length)), body]));
    const out = [];
    const splitter = Object.assign(new Transform(), { push: (body) => out.push(body) });
    splitFramesQuickly({ splitter });
    const edges = [0, ...cuts.sort((a, b) => a - b), Number.POSITIVE_INFINITY];
    for (let i = 1; i < edges.length; i++)
      splitter._transform(stream.subarray(edges[i - 1], edges[i]), 'buffer', () => {});
    expect(out.map((body) => body.toString('hex'))).toEqual(bodies.map((body) => body.toString('hex')));
  });
  fc.assert(property, { seed: 1 });
});
