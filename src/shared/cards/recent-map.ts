/** A cache that starts afresh when it is full, so that a job of any length takes the same memory. */
export class RecentMap<Key, Value> {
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
