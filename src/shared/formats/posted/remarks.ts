// What a line of free words says about the hull: its SM, TL, features and price.
import type { Lexicon, Phrase } from './lexicon'
import { asTyped, clausesOf, strangeIn, take, takePhrase, type Clause } from './tokens'

export interface Remark {
  readonly sm?: string
  readonly tl?: string
  readonly cost?: string
  /** Each feature that it mentions, and whether the ship has it. */
  readonly features: readonly (readonly [id: string, isFitted: boolean])[]
  /** Its words that are none of those. */
  readonly strange: string
}

/** Not a feature, but said and denied as one is. */
export const SUPERSCIENCE = 'superscience'
export const SM = /(?<![a-z])sm ?:? ?([+-]? ?\d{1,2})(?!\d)/i
export const TL = /(?<![a-z])tl ?:? ?(\d{1,2}(?:\+\d)? ?\^?)/i
const MONEY = /\$ ?\d[\d.,]{0,18} ?[a-z]{0,7}|\d[\d.,]{0,18} ?[kmbt]?\$/
const DENIAL = /^(?:no|not|non|without|lack|lacking|nor|never|false|n|none)$/

/** In a sentence "stealth" or "wings" may be about anything, but these can only mean the feature. */
function isUnmistakable({ words }: Phrase): boolean {
  return words.length > 1 || /ed$/.test(words.join())
}

/** Takes the features out of the clauses. */
export function takeFeatures(
  clauses: readonly Clause[],
  lexicon: Lexicon,
  inPassing: boolean,
): Remark['features'] {
  const phrases = [
    ...(inPassing ? lexicon.features.filter(isUnmistakable) : lexicon.features),
    { id: '-', words: ['unstreamlined'] },
    ...(inPassing ? [] : [{ id: SUPERSCIENCE, words: [SUPERSCIENCE] }]),
  ]
  return clauses.flatMap((clause, at) => {
    const found: [string, boolean][] = []
    const next = (): string | undefined =>
      takePhrase(clause, phrases) ?? (inPassing ? undefined : take(clause, ({ isCustom }) => isCustom)?.word)
    for (let id = next(); id; id = next()) {
      const answer = clauses[at + 1]?.length === 1 ? clauses[at + 1] : undefined
      const isDenied = [clause, answer ?? []].some((words) => take(words, ({ word }) => DENIAL.test(word)))
      found.push(id === '-' ? ['streamlined', isDenied] : [id, !isDenied])
    }
    return found
  })
}

export function remarkOf(text: string, lexicon: Lexicon): Remark {
  const read = (inPassing: boolean): Pick<Remark, 'features' | 'strange'> => {
    const clauses = clausesOf(text, lexicon, !inPassing)
    return {
      features: takeFeatures(clauses, lexicon, inPassing),
      strange: asTyped(clauses.flatMap(strangeIn)),
    }
  }
  const inPassing = read(true)
  const isList = /^(?:design )?(?:features?|switches|options)\b/.test(text)
  const outright = isList || inPassing.strange.split(' ').length <= 6 ? read(false) : inPassing
  const { features, strange } = isList || outright.strange === '' ? outright : inPassing
  // Of several SMs in a sentence, the hull's is the one that stands by that word.
  const nearHull = text.slice(Math.max(text.indexOf('hull') - 40, 0))
  return {
    sm: (SM.exec(nearHull) ?? SM.exec(text))?.[1],
    tl: TL.exec(text)?.[1],
    cost: features.length === 0 && strange === '' ? MONEY.exec(text)?.[0] : undefined,
    features,
    strange,
  }
}
