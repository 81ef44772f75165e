import { expect, test } from 'vitest';
import { withinSizeLimit } from '../../harness/rider/size-limit.js';

test("a recording that is too large loses packets, the other riders' first, and none of its ticks", () => {
  const entries = Array.from({ length: 70_000 }, (_, t) => {
    const packet = { type: 'packet', t, name: 'rel_entity_move', text: 'boat' };
    return [{ type: 'shown', t }, packet, { type: 'other', t, name: 'Sam', entry: packet }];
  }).flat();
  const typesWithin = (limit) => {
    const kept = withinSizeLimit(entries, limit);
    return [kept.length, ...new Set(kept.map(({ type }) => type))];
  };
  expect(typesWithin(8e6)).toEqual([140_000, 'shown', 'packet']);
  expect(typesWithin(3e6)).toEqual([70_000, 'shown']);
});
