// Words that were misspelt or run together, as the name words that were meant.
import { distance } from 'fastest-levenshtein'
import { searchable } from '../../search'
import { stem, type Vocabulary } from './vocabulary'

export interface SpelledWord {
  /** Its stem. A number has its digits. */
  readonly word: string
  readonly typed: string
  readonly isCorrected?: boolean
}

function nearestName(word: string, { nameWords }: Vocabulary): string | undefined {
  const letters = (text: string): string => [...text].sort().join('')
  const near: string[] = []
  for (const name of nameWords) {
    if (name[0] !== word[0] || name.length < 4 || Math.abs(name.length - word.length) > 2) continue
    const edits = distance(word, name)
    if (edits === 1 ? name.length > 4 : edits === 2 && (name.length > 8 || letters(name) === letters(word)))
      near.push(name)
  }
  const [best, next] = near.sort((a, b) => distance(word, a) - distance(word, b))
  return best && next && distance(word, best) === distance(word, next) ? undefined : best
}

/** The one name word that this could be a typo for. */
export function correctSpelling(typed: string, vocabulary: Vocabulary): SpelledWord[] | undefined {
  const word = typed.length < 4 ? undefined : nearestName(stem(searchable(typed)), vocabulary)
  return word === undefined ? undefined : [{ word, typed, isCorrected: true }]
}

/** "forcescreen", "totallifesupport", or with a typo in one half: "gravticcompensators". */
export function splitJoinedWords(
  typed: string,
  vocabulary: Vocabulary,
  correctsSpelling: boolean,
): SpelledWord[] | undefined {
  const exact = (part: string): SpelledWord[] | undefined =>
    vocabulary.nameWords.has(stem(part)) ? [{ word: stem(part), typed: part }] : undefined
  for (let cut = 3; cut <= typed.length - 3; cut++) {
    const [head, tail] = [typed.slice(0, cut), typed.slice(cut)]
    const first = exact(head)
    const rest = first && (exact(tail) ?? splitJoinedWords(tail, vocabulary, false))
    if (first && rest) return [...first, ...rest]
  }
  for (let cut = 4; correctsSpelling && cut <= typed.length - 4; cut++) {
    const halves = [typed.slice(0, cut), typed.slice(cut)]
    const [first, rest] = halves.some(exact)
      ? halves.map((half) => exact(half) ?? correctSpelling(half, vocabulary))
      : []
    if (first && rest) return [...first, ...rest]
  }
  return undefined
}
