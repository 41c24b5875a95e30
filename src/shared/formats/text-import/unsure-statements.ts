// Parts a system's line into what it plainly says, and what it hedges, queries or strikes out.
import { DENIALS, HEDGES, wordSet, type Vocabulary } from './vocabulary'
import type { Clause, Token } from './tokens'

/** The clauses between two marks of punctuation, which "and", "with" or a colon join. */
export type EntryStatement = Clause[]

export interface SortedStatements {
  /** The first holds the system's name, unless the name itself is unsure. */
  readonly plain: EntryStatement[]
  readonly unsure: EntryStatement[]
  readonly isNameUnsure: boolean
}

interface Punctuated {
  readonly clauses: Clause[]
  /** The mark before it. */
  readonly mark: string
}

const JOINS = /^(?:and|with|w|plus|&|:)$/
/** An empty mount holds no weapon, but an empty hold is still a hold. */
const VACANT = wordSet('empty unused vacant none')
const BESIDE_HEDGES = wordSet('yet now been to be fitted installed included')
const HEDGED_OPENING = /^(?:(?:room|space|fitted|provision) for|(?:need|want) an?)\b/

/** The name is a statement of its own, so that a hedge in the details leaves the system fitted. */
function punctuated(tokens: readonly Token[]): Punctuated[] {
  const statements: Punctuated[] = []
  let marks: string[] = []
  for (const token of tokens) {
    if (token.isBreak) {
      marks.push(token.word)
      continue
    }
    const last = statements.at(-1)
    const isJoined = statements.length > 1 && JOINS.test(marks[0] ?? '') && !marks.includes('~~')
    if (last && marks.length === 0) last.clauses.at(-1)?.push(token)
    else if (last && isJoined) last.clauses.push([token])
    else statements.push({ clauses: [[token]], mark: marks.join('') })
    marks = []
  }
  return statements
}

function isUnsure({ clauses }: Punctuated, isName: boolean, { nameWords }: Vocabulary): boolean {
  const tokens = clauses.flat()
  const isHedge = ({ word, isCustom }: Token): boolean =>
    !isCustom &&
    !nameWords.has(word) &&
    (HEDGES.has(word) || word === 'or' || (VACANT.has(word) && (!isName || tokens.length === 1)))
  return (
    tokens.some((token) => token.isUnsure === true || isHedge(token)) ||
    HEDGED_OPENING.test(tokens.map(({ word }) => word).join(' ')) ||
    // "Refrigerated: no", "not with lasers"
    clauses.some((clause) => DENIALS.has(clause.at(-1)?.word ?? ''))
  )
}

/** As "optional" in "1 lab (optional)", it can only be about the statement before it. */
function hedgesPrevious({ clauses, mark }: Punctuated, isAfterName: boolean): boolean {
  const words = clauses.flat().map(({ word }) => word)
  const isHedge = (word: string): boolean => HEDGES.has(word) || DENIALS.has(word)
  // A lone "no" after a name may be a cell of a table.
  if (mark.includes(';') || (isAfterName && words.join() === 'no')) return false
  return words.some(isHedge) && words.every((word) => isHedge(word) || BESIDE_HEDGES.has(word))
}

/** A hedge covers the brackets after it, and runs on through a list until an item has a number of its own. */
function continues({ clauses, mark }: Punctuated, hedged: Token): boolean {
  const [{ depth = 0, typed = '', amount } = {}] = clauses[0] ?? []
  const isListed = mark === ',' && depth === hedged.depth && (amount === undefined || /^an?$/.test(typed))
  return !hedged.isUnsure && (depth > (hedged.depth ?? 0) || isListed)
}

export function sortStatements(tokens: readonly Token[], vocabulary: Vocabulary): SortedStatements {
  const statements = punctuated(tokens)
  const [plain, unsure]: [EntryStatement[], EntryStatement[]] = [[], []]
  let [hedged, isNameUnsure]: [Token | undefined, boolean] = [undefined, false]
  for (const [at, statement] of statements.entries()) {
    const [first, next] = [statement.clauses[0]?.[0], statements[at + 1]]
    if (!hedged || !continues(statement, hedged)) {
      const isHedgedAfter = next !== undefined && hedgesPrevious(next, at === 0)
      hedged = isHedgedAfter || isUnsure(statement, plain.length === 0, vocabulary) ? first : undefined
    }
    // A name that is struck out may have its replacement after it.
    isNameUnsure ||= hedged !== undefined && plain.length === 0 && next?.mark !== '~~'
    if (hedged) unsure.push(statement.clauses)
    else plain.push(statement.clauses)
  }
  return { plain, unsure, isNameUnsure }
}

/** The words that may name the system: "Fusion reactor (not super)" has no "super". */
export function withoutDenied(clause: Clause): Clause {
  const at = clause.findIndex(({ word }) => DENIALS.has(word))
  return at < 0 ? clause : clause.toSpliced(at, clause[at]?.word === 'non' ? 2 : clause.length)
}
