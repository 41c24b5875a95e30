// A file's reader tidies spaces. A backup must give back each name just as it was typed.
import { success, type Result } from '../result'
import { isObject } from '../is-object'

/** A private-use character, which no reader alters. */
const FILLER = '\uE000'
const UNTIDY = /^[ \uE000]| $| {2}|[^\S ]|\p{Cc}/u

/** A copy of JSON data, with each text changed. A text in a list goes by the list's key. */
export function mapText<T>(value: T, change: (text: string, key: string) => string, key = ''): T {
  if (typeof value === 'string') return change(value, key) as T
  if (Array.isArray(value)) return value.map((item) => mapText(item, change, key)) as T
  if (!isObject(value)) return value
  return Object.fromEntries(
    Object.entries(value).map(([name, field]) => [name, mapText(field, change, name)]),
  ) as T
}

/** Each untidy text passes through the reader as a placeholder of its own length, so every check still applies. */
export function readAsTyped<T>(json: unknown, read: (json: unknown) => Result<T>): Result<T> {
  const placeholders = new Map<string, string>()
  const masked = mapText(json, (text, key) => {
    const isBlankName = key === 'name' && text === ''
    if (!isBlankName && !UNTIDY.test(text)) return text
    const placeholder = placeholders.get(text) ?? `${FILLER}${placeholders.size}`.padEnd(text.length, FILLER)
    placeholders.set(text, placeholder)
    return placeholder
  })
  if (placeholders.size === 0) return read(json)
  const value = read(masked)
  // Either a keyword has stray spaces, or there is a fault, whose message should quote the real text.
  if (!value.ok) return read(json)
  const typed = new Map([...placeholders].map(([text, placeholder]) => [placeholder, text]))
  return success(mapText(value.value, (text) => typed.get(text) ?? text))
}
