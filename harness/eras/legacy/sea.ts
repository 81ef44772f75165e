import { type BlockBox, SEA_DEPTH, SEA_SURFACE } from '../../model/index.js';
import { stateOf, WATER } from './physics/blocks.js';
import { BoxWorld } from './physics/box-world.js';

export function seaWith(blocks: BlockBox[]): BoxWorld {
  const bed = new Array<number>(SEA_SURFACE - SEA_DEPTH - 1).fill(stateOf('stone'));
  return new BoxWorld(
    [stateOf('bedrock'), ...bed, ...new Array<number>(SEA_DEPTH).fill(WATER)],
    blocks.map(({ block, data, from, to }) => ({
      state: stateOf(block, data),
      from: [from[0], from[1] + SEA_SURFACE, from[2]],
      to: [to[0], to[1] + SEA_SURFACE, to[2]],
    })),
  );
}
