import { createHash } from 'node:crypto';

/** Gives numbers in [0, 1). */
export type Random = () => number;

/** The same labels give the same numbers, and each use of chance has labels of its own, so none disturbs another. */
export function seededRandom(...labels: (string | number)[]): Random {
  let block = Buffer.alloc(0);
  let drawn = 0;
  const key = JSON.stringify(labels);
  return () => {
    const offset = (drawn * 4) % 64;
    if (offset === 0) block = createHash('sha512').update(`${key}${drawn}`).digest();
    drawn++;
    return block.readUInt32LE(offset) / 2 ** 32;
  };
}
