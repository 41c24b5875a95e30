/** Two 32-bit multiplicative hashes of the value's JSON, side by side. */
export function hashOf(value: unknown): string {
  const text = JSON.stringify(value, (_, inner: unknown) => (inner instanceof Map ? [...inner] : inner))
  let [first, second] = [0x811c9dc5, text.length]
  for (let index = 0; index < text.length; index++) {
    first = Math.imul(first ^ text.charCodeAt(index), 0x01000193)
    second = Math.imul(second ^ (second >>> 15) ^ text.charCodeAt(index), 0x5bd1e995)
  }
  return `${(first >>> 0).toString(36)}-${(second >>> 0).toString(36)}`
}
