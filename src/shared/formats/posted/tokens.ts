// A line as clauses of words and numbers. Readers take out what they understand; what is left was not.
import { distance } from 'fastest-levenshtein'
import { readDigits } from '../../numerals'
import { searchable } from '../../search'
import { FILLERS, stem, type Lexicon, type Phrase } from './lexicon'

export interface Token {
  /** Its stem. A number has its digits. */
  readonly word: string
  readonly typed: string
  readonly amount?: number
  /** What a number measures. One without is a count. */
  readonly unit?: string
  /** It was written as `custom "id"`, and is that id whether or not the rules know it. */
  readonly isCustom?: boolean
  readonly isMended?: boolean
}

export type Clause = Token[]

const PIECES =
  /custom "[^"]{1,100}"|(?:\d{1,9} )?\d\/\d(?!\d)|\d{1,15}(?:,\d{3}(?!\d)){0,5}(?:\.\d{1,15})?|\.\d{1,15}|\p{L}+|[$%]|[(),;:|[\]&]|\.(?= )| [-+] /gu
const BREAK = /^(?:[(),;:|[\]&.]| [-+] |and|with|w|plus)$/
const UNIT_AFTER =
  /^(?:[kmgt]j|[ckm]m|[km]?t|ton|lbs?|g|mps|mph|[kmb$%]|million|billion|pp|yrs?|year|hrs?|hour|min|minute|day|month|dx?|yds?|yard|ft|feet|foot|met(?:er|re))$/
const UNIT_BEFORE = /^(?:sm|tl|[cd]?dr|cx?|\$|level|size|ftl|complexity|by)$/
const SMALL_NUMBERS =
  'no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'
const NUMBER_WORDS: ReadonlyMap<string, number> = new Map([
  ...SMALL_NUMBERS.split(' ').map((word, value) => [word, value] as const),
  ...TENS.split(' ').map((word, index) => [word, 20 + 10 * index] as const),
  ...['a', 'an', 'single'].map((word) => [word, 1] as const),
])
const LONGEST_WORD = 30

/** The one name word that this could be a slip for. */
function respelled(word: string, { nameWords }: Lexicon): string | undefined {
  if (word.length < 4) return undefined
  const letters = (text: string): string => [...text].sort().join('')
  const near = [...nameWords].filter((name) => {
    if (name.length < 4 || Math.abs(name.length - word.length) > 2 || name[0] !== word[0]) return false
    const slips = distance(word, name)
    return slips === 1 ? name.length > 4 : slips === 2 && (name.length > 8 || letters(name) === letters(word))
  })
  const [best, next] = near.sort((a, b) => distance(word, a) - distance(word, b))
  return best && next && distance(word, best) === distance(word, next) ? undefined : best
}

/** "forcescreen" */
function parted(typed: string, { nameWords }: Lexicon): Token[] | undefined {
  for (let cut = 3; cut <= typed.length - 3; cut++) {
    const halves = [typed.slice(0, cut), typed.slice(cut)]
    if (halves.every((half) => nameWords.has(stem(half))))
      return halves.map((half) => ({ word: stem(half), typed: half }))
  }
  return undefined
}

function tokensFor(typed: string, lexicon: Lexicon, mends: boolean): Token[] {
  if (typed.startsWith('custom "')) return [{ word: typed.slice(8, -1), typed, isCustom: true }]
  if (/^[\d.]/.test(typed)) {
    const amount = readDigits(typed)
    return [{ word: typed, typed, amount: amount.ok ? amount.value : Number.parseFloat(typed) }]
  }
  const word = stem(lexicon.known.has(typed) ? typed : searchable(typed))
  const amount = NUMBER_WORDS.get(word)
  if (amount !== undefined) return [{ word, typed, amount }]
  if (lexicon.known.has(word) || UNIT_AFTER.test(word) || word.length > LONGEST_WORD) return [{ word, typed }]
  const mended = mends ? respelled(word, lexicon) : undefined
  return mended ? [{ word: mended, typed, isMended: true }] : (parted(typed, lexicon) ?? [{ word, typed }])
}

/** Two tokens that are really one: "30 MJ", "SM 7", "twenty-four". */
function fused(first: Token, second: Token): Token | undefined {
  const typed = `${first.typed} ${second.typed}`
  if (first.amount === undefined) {
    const labels = UNIT_BEFORE.test(first.word) && second.amount !== undefined
    return labels ? { ...second, typed, unit: first.word } : undefined
  }
  if (second.amount === undefined) {
    return UNIT_AFTER.test(second.word) ? { ...first, typed, unit: first.unit ?? second.word } : undefined
  }
  const isSpelled = TENS.includes(first.word) && first.amount >= 20 && SMALL_NUMBERS.includes(second.word)
  return isSpelled && !first.unit ? { word: typed, typed, amount: first.amount + second.amount } : undefined
}

/** Misspellings are mended only where `mends`, as prose is full of words one letter from a name. */
export function clausesOf(text: string, lexicon: Lexicon, mends = true): Clause[] {
  const pieces = text.match(PIECES) ?? []
  const clauses: Clause[] = [[]]
  for (let at = 0; at < pieces.length; at++) {
    const [piece = '', next = ''] = pieces.slice(at, at + 2)
    const clause = clauses.at(-1) ?? []
    if (BREAK.test(piece)) {
      if (clause.length > 0) clauses.push([])
      continue
    }
    // "star drive", "anti-matter"
    const isCompound = next.length > 1 && lexicon.known.has(stem(piece + next))
    if (isCompound) at++
    for (const token of tokensFor(isCompound ? piece + next : piece, lexicon, mends)) {
      const last = clause.at(-1)
      const whole = last && fused(last, token)
      clause.splice(whole ? -1 : clause.length, 1, whole ?? token)
    }
  }
  return clauses.filter((clause) => clause.length > 0)
}

export function take(clause: Clause, wanted: (token: Token) => boolean | undefined): Token | undefined {
  const at = clause.findIndex(wanted)
  return at < 0 ? undefined : clause.splice(at, 1)[0]
}

export function takeWord(clauses: readonly Clause[], word: string): boolean {
  return clauses.filter((clause) => take(clause, (token) => token.word === word)).length > 0
}

/** Takes out the first of the phrases to occur, and gives its id. */
export function takePhrase(clause: Clause, phrases: readonly Phrase[]): string | undefined {
  for (let at = 0; at < clause.length; at++) {
    const found = phrases.find(({ words }) =>
      words.every((word, step) => clause[at + step]?.word === word && !clause[at + step]?.isCustom),
    )
    if (!found) continue
    clause.splice(at, found.words.length)
    return found.id
  }
  return undefined
}

/** A phrase, or an id given outright. */
export function takeName(clause: Clause, phrases: readonly Phrase[]): string | undefined {
  return take(clause, ({ isCustom }) => isCustom)?.word ?? takePhrase(clause, phrases)
}

export function takePhrases(clause: Clause, phrases: readonly Phrase[]): string[] {
  const ids = new Set<string>()
  for (let id = takePhrase(clause, phrases); id; id = takePhrase(clause, phrases)) ids.add(id)
  return [...ids]
}

export function isCount({ amount, unit }: Token): boolean {
  return Number.isInteger(amount) && !unit
}

export function tonsIn(clause: Clause): number | undefined {
  const token = clause.find(({ unit }) => unit === 't' || unit === 'ton' || unit === 'kt')
  return token?.amount === undefined ? undefined : token.amount * (token.unit === 'kt' ? 1000 : 1)
}

/** The words that say something, and that no reader has taken. */
export function strangeIn(clause: Clause): Token[] {
  return clause.filter(
    ({ word, amount }) =>
      amount === undefined && !FILLERS.has(word) && !UNIT_AFTER.test(word) && !UNIT_BEFORE.test(word),
  )
}

export function asTyped(tokens: readonly Token[]): string {
  return tokens.map(({ typed }) => typed).join(' ')
}
