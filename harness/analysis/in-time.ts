// Finding things in lists that are in time order, without going through them: a recording has up to millions.

/** The index of the last item that is no later than `t`, or -1. */
export function lastAtOrBefore(items: readonly { t: number }[], t: number): number {
  return countWhile(items, (item) => item.t <= t) - 1;
}

/** The index of the first item that is no earlier than `t`, or the list's length. */
export function firstAtOrAfter(items: readonly { t: number }[], t: number): number {
  return countWhile(items, (item) => item.t < t);
}

/** The items from `from` to `to`, with both. */
export function between<Item extends { t: number }>(items: readonly Item[], from: number, to: number): Item[] {
  return items.slice(firstAtOrAfter(items, from), lastAtOrBefore(items, to) + 1);
}

function countWhile<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}
