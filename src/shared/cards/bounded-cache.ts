import { memoised } from '../memo'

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

/** As `memoised`, but only for the last few ships: what is laid out for each is too large to keep for thousands. */
export function memoisedBriefly<A extends object, B extends object, R>(
  compute: (a: A, b: B) => R,
): (a: A, b: B) => R {
  const recent = new BoundedCache<A, (a: A, b: B) => R>(REMEMBERED_SHIPS)
  return (a, b) => (recent.get(a) ?? recent.add(a, memoised(compute)))(a, b)
}
