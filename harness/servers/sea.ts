import { stateOf, WATER } from '../physics/blocks.js';
import { BoxWorld } from '../physics/box-world.js';
import type { BlockBox } from '../scenario/types.js';
import { SEA_DEPTH, SEA_SURFACE } from './types.js';

export function seaWith(blocks: BlockBox[]): BoxWorld {
  const bed = new Array<number>(SEA_SURFACE - SEA_DEPTH - 1).fill(stateOf('stone'));
  return new BoxWorld(
    [stateOf('bedrock'), ...bed, ...new Array<number>(SEA_DEPTH).fill(WATER)],
    blocks.map(({ id, data, from, to }) => ({
      state: (id << 4) | data,
      from: [from[0], from[1] + SEA_SURFACE, from[2]],
      to: [to[0], to[1] + SEA_SURFACE, to[2]],
    })),
  );
}
