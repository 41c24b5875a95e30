/** A cache that starts afresh when it is full, so that a job of any length takes the same memory. */
export class BoundedCache<Key, Value> {
  readonly #entries = new Map<Key, Value>()
  readonly #size: number

  constructor(size: number) {
    this.#size = size
  }

  get(key: Key): Value | undefined {
    return this.#entries.get(key)
  }

  add(key: Key, value: Value): Value {
    if (this.#entries.size >= this.#size) this.#entries.clear()
    this.#entries.set(key, value)
    return value
  }
}

const REMEMBERED_SHIPS = 32

/** `key` names the part, and lists all that it depends on besides its owner. */
type PartCache = <Part>(owner: object, key: readonly unknown[], layOut: () => Part) => Part

/** Only the last few owners are remembered: what is laid out for each is too large to keep for thousands. */
function partCache(): PartCache {
  const owners = new BoundedCache<object, Map<string, unknown>>(REMEMBERED_SHIPS)
  return <Part>(owner: object, key: readonly unknown[], layOut: () => Part): Part => {
    const [parts, name] = [owners.get(owner) ?? owners.add(owner, new Map()), JSON.stringify(key)]
    if (!parts.has(name)) parts.set(name, layOut())
    return parts.get(name) as Part
  }
}

/** For what all the ships of a design share, however they are damaged. Its owner is the design's figures. */
export const oncePerDesign = partCache()

/** For what sister ships in the same condition share. Its owner is their current stats. */
export const oncePerCondition = partCache()
