export type Group<Item> = [Item, ...Item[]];

/** In order of first appearance. */
export function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Group<Item>> {
  const groups = new Map<string, Group<Item>>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
