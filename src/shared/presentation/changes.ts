// The differences between two versions of a thing, in words.
import { NOTHING } from './stat-line'

export interface Change {
  readonly label: string
  readonly before: string
  readonly after: string
}

/** The key pairs it with the other version's, since two labels may read alike. */
export type LabelledText = readonly [key: string, label: string, text: string]

/** A text whose label is unique, and so serves as its key. */
export function labelledText(label: string, text: string): LabelledText {
  return [label, label, text]
}

/** In the order of `earlier`, followed by what only `later` has. */
export function changesBetween(earlier: readonly LabelledText[], later: readonly LabelledText[]): Change[] {
  const byKey = (texts: readonly LabelledText[]): Map<string, string> =>
    new Map(texts.map(([key, , text]) => [key, text]))
  const [before, after] = [byKey(earlier), byKey(later)]
  return [...new Map([...earlier, ...later].map(([key, label]) => [key, label]))]
    .map(([key, label]) => ({ label, before: before.get(key) ?? NOTHING, after: after.get(key) ?? NOTHING }))
    .filter((change) => change.before !== change.after)
}
