// A path names one value in the rules, through objects, lists and tables alike: "gunnery.hitTable.3".

function child(parent: unknown, key: string): unknown {
  return parent instanceof Map ? parent.get(key) : (parent as Record<string, unknown> | undefined)?.[key]
}

export function valueAt(root: unknown, path: string): unknown {
  return path.split('.').reduce(child, root)
}

/** Copies only what lies along the path. */
export function withValueAt<Root>(root: Root, path: string, value: unknown): Root {
  const [key = '', ...rest] = path.split('.')
  const inner = rest.length > 0 ? withValueAt(child(root, key), rest.join('.'), value) : value
  if (root instanceof Map) return new Map(root).set(key, inner) as Root
  return (Array.isArray(root) ? root.with(Number(key), inner) : { ...root, [key]: inner }) as Root
}

export function isWithin(path: string, outer: string): boolean {
  return `${path}.`.startsWith(`${outer}.`)
}
