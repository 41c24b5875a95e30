// A path names one value in the rules, through objects, lists and tables alike: "flight.scales.close.hex".

interface ListRow {
  readonly id?: string
  readonly from?: number
  readonly ddr?: number
}

/** A row of a list goes by the field that names it, so that its path holds when rows are added. Else by position. */
function keyInList(row: ListRow | null, index: number): string {
  return String(row?.id ?? row?.from ?? row?.ddr ?? index)
}

/** What is directly within a value, each under its step of a path. */
export function childrenOf(parent: unknown): [key: string, child: unknown][] {
  if (parent instanceof Map) return [...(parent as Map<string, unknown>)]
  if (Array.isArray(parent)) return parent.map((row: ListRow, index) => [keyInList(row, index), row])
  return Object.entries(parent ?? {})
}

function child(parent: unknown, key: string): unknown {
  if (parent instanceof Map) return parent.get(key)
  if (Array.isArray(parent)) return parent.find((row: ListRow, index) => keyInList(row, index) === key)
  return (parent as Record<string, unknown> | undefined)?.[key]
}

export function valueAt(root: unknown, path: string): unknown {
  return path.split('.').reduce(child, root)
}

/** Copies only what lies along the path. A field given no value is left out. */
export function withValueAt<Root>(root: Root, path: string, value: unknown): Root {
  const [key = '', ...rest] = path.split('.')
  const inner = rest.length > 0 ? withValueAt(child(root, key), rest.join('.'), value) : value
  if (root instanceof Map) return new Map(root).set(key, inner) as Root
  if (Array.isArray(root))
    return root.map((row: ListRow, index) => (keyInList(row, index) === key ? inner : row)) as Root
  const fields = Object.entries({ ...root, [key]: inner })
  return Object.fromEntries(fields.filter(([, field]) => field !== undefined)) as Root
}

export function isWithin(path: string, outer: string): boolean {
  return `${path}.`.startsWith(`${outer}.`)
}
