/** Remembers a pure function's result for as long as its two immutable arguments live. */
export function memoised<A extends object, B extends object, R>(
  compute: (a: A, b: B) => R,
): (a: A, b: B) => R {
  const results = new WeakMap<A, WeakMap<B, R>>()
  return (a, b) => {
    const byB = results.get(a) ?? new WeakMap<B, R>()
    const known = byB.get(b)
    if (known !== undefined) return known
    if (!byB.has(b)) results.set(a, byB.set(b, compute(a, b)))
    return byB.get(b) as R
  }
}
