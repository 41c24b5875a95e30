// Lists of names, and verbs that agree with them.
import { formatExact, listed } from '../../words'
import { isPluralName } from '../flight-names'

const MOST_LISTED = 3

const PLURALS: Readonly<Partial<Record<string, string>>> = {
  is: 'are',
  has: 'have',
  it: 'they',
  its: 'their',
  flies: 'fly',
  launches: 'launch',
  ...Object.fromEntries(
    'arrive blow fight fire flee hit hold make ram recover run set stop surrender turn'
      .split(' ')
      .map((verb) => [`${verb}s`, verb]),
  ),
}

/** Each once: "Kestrel and Wasp", or "Kestrel, Wasp and 4 others". */
export function shortList(names: readonly string[], most = MOST_LISTED): string {
  const distinct = [...new Set(names)]
  if (distinct.length <= most) return listed(distinct)
  const named = distinct.slice(0, most - 1)
  return listed([...named, `${formatExact(distinct.length - named.length)} others`])
}

/** The predicate is written for one ship, and must hold none of a user's text. */
export function clause(names: readonly string[], predicate: string, most?: number): string {
  const isPlural = new Set(names).size > 1 || names.some(isPluralName)
  return `${shortList(names, most)} ${isPlural ? predicate.replace(/\w+/g, (word) => PLURALS[word] ?? word) : predicate}`
}

/** "a laser", "an X-ray laser" */
export function withArticle(noun: string): string {
  return `${/^([aeiou]|x-|[AEFHILMNORSX][A-Z-])/.test(noun) ? 'an' : 'a'} ${noun}`
}
