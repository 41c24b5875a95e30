// A path names one value in the rules, through objects, lists and tables alike: "gunnery.hitTable.3".

function child(parent: unknown, key: string): unknown {
  return parent instanceof Map ? parent.get(key) : (parent as Record<string, unknown> | undefined)?.[key]
}

export function valueAt(root: unknown, path: string): unknown {
  return path.split('.').reduce(child, root)
}

/** Copies only what lies along the path. A field given no value is left out. */
export function withValueAt<Root>(root: Root, path: string, value: unknown): Root {
  const [key = '', ...rest] = path.split('.')
  const inner = rest.length > 0 ? withValueAt(child(root, key), rest.join('.'), value) : value
  if (root instanceof Map) return new Map(root).set(key, inner) as Root
  if (Array.isArray(root)) return root.with(Number(key), inner) as Root
  const fields = Object.entries({ ...root, [key]: inner })
  return Object.fromEntries(fields.filter(([, field]) => field !== undefined)) as Root
}

export function isWithin(path: string, outer: string): boolean {
  return `${path}.`.startsWith(`${outer}.`)
}
