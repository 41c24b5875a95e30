// Which number in a clause counts the rooms or the weapons that it names.
import { isCount, type Clause, type Token } from './tokens'

export interface ClauseCounts {
  readonly count?: number
  /** The 2 of "2-bed sickbay". */
  readonly beds?: number
  /** The 8 of "cabins for 8 passengers". */
  readonly people?: number
}

const NOT_THE_THING = /^(?:person|people|man|berth|seat|shot|round|gunner)$/
/** These are people in "4 passengers", but only describe the cabins in "4 passenger cabins". */
const OCCUPANTS = /^(?:passenger|crew)$/

function meaningAt(clause: Clause, at: number, nameAt: number): keyof ClauseCounts {
  const [before = '', after = ''] = [clause[at - 1]?.word, clause[at + 1]?.word]
  if (after === 'bed') return 'beds'
  const isPeople =
    before === 'for' || NOT_THE_THING.test(after) || (OCCUPANTS.test(after) && nameAt !== at + 2)
  return isPeople ? 'people' : 'count'
}

/**
 * The first number of each meaning, in a clause whose name stood at `nameAt` before it was taken out. Numbers are
 * never multiplied: a second one becomes a word that no reader takes, and so is listed.
 */
export function takeCounts(clause: Clause, nameAt: number): ClauseCounts {
  const counts: Partial<Record<keyof ClauseCounts, number>> = {}
  for (const [at, token] of clause.entries()) {
    if (!isCount(token)) continue
    const meaning = meaningAt(clause, at, nameAt)
    if (counts[meaning] === undefined) counts[meaning] = token.amount
    else if (!isArticle(token)) clause[at] = { ...token, amount: undefined }
  }
  return counts
}

function isArticle({ word }: Token): boolean {
  return word === 'a' || word === 'an'
}
