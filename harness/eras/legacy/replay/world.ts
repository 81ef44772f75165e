import type { TraceHeader } from '../../trace.js';
import { stateOf } from '../physics/blocks.js';
import { BoxWorld } from '../physics/box-world.js';

export function worldOf({ world }: TraceHeader): BoxWorld {
  return new BoxWorld(
    [],
    world.map(({ block, data, from, to }) => ({ state: stateOf(block, data), from, to })),
  );
}
