/** The items that share a key, in the order in which each key first comes. */
export function groupedBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item, index: number) => unknown,
): [Item, ...Item[]][] {
  const groups = new Map<unknown, [Item, ...Item[]]>()
  for (const [index, item] of items.entries()) {
    const key = keyOf(item, index)
    if (!groups.get(key)?.push(item)) groups.set(key, [item])
  }
  return [...groups.values()]
}

/** In their order, so many at a time. */
export function inBatches<Item>(items: readonly Item[], size: number): [Item, ...Item[]][] {
  return groupedBy(items, (_, index) => Math.floor(index / size))
}
