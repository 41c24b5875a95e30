// Whether a line stands under a heading, such as "Planned upgrades:", that keeps it from describing this ship.
import { hasPlainLabel, hasVerb, namesOtherCraft } from './feature-mentions'
import { opensWithHull } from './title'
import { tokensOf } from './tokens'
import { DENIALS, HEDGES, wordSet, type Vocabulary } from './vocabulary'
import type { PostLine } from './lines'
import type { PostedEntry, Statement } from './statement'

/** A hedged heading says that what follows is not so. An unknown one only fails to say that it is. */
export type Heading = 'plain' | 'hedged' | 'unknown'

const MOST_WORDS = 4
const PLAIN_WORDS = wordSet(
  'special other additional notable standard general basic design ship hull features switches details ' +
    'specs specifications summary overview equipment installed included fitted the this it has is with and :',
)

function isMarkedHeading({ text, isHeading }: PostLine): boolean {
  return isHeading || text.endsWith(':')
}

/** Before the systems, a few bare words are likelier to be a subtitle than a heading. */
function headingOf(line: PostLine, isHead: boolean, vocabulary: Vocabulary): Heading | undefined {
  const [{ text, bullet }, isMarked] = [line, isMarkedHeading(line)]
  if (!isMarked && bullet) return undefined
  const words = tokensOf(text, vocabulary, false).map(({ word }) => word)
  const isHedged = words.some((word) => HEDGES.has(word) || DENIALS.has(word) || word === 'option')
  // A sentence may bring in a list too: "These were never built."
  if (!isMarked && (/[.!\d]/.test(text) || words.length > MOST_WORDS)) return isHedged ? 'unknown' : undefined
  if (words.every((word) => PLAIN_WORDS.has(word))) return 'plain'
  if (!isMarked && isHead) return isHedged ? 'hedged' : undefined
  return isHedged || namesOtherCraft(words) ? 'hedged' : 'unknown'
}

/** A system with no slot, listed after the others under such words as "Not included:". */
export function isWithheld({ label, region }: PostedEntry, heading: Heading, isHead: boolean): boolean {
  return heading === 'hedged' && !isHead && !label && !region
}

/** The heading that governs the line after this statement. */
export function headingAfter(
  statement: Statement,
  heading: Heading,
  isHead: boolean,
  vocabulary: Vocabulary,
): Heading {
  const { kind, line } = statement
  if (kind === 'remark' && statement.remark.mentions.length > 0 && !isMarkedHeading(line))
    return hasPlainLabel(line.text) && heading === 'unknown' ? 'plain' : heading
  if (kind !== 'remark' && kind !== 'detail') {
    const isRuling = kind === 'layout' && !/\p{L}/u.test(line.text)
    const goesOn = kind === 'entry' ? isWithheld(statement.entry, heading, isHead) : line.bullet !== ''
    return isRuling || goesOn ? heading : 'plain'
  }
  const own = headingOf(line, isHead, vocabulary)
  // A system's details head nothing, unless they are such words as "Options".
  if (kind === 'detail') return own === 'hedged' ? own : 'plain'
  return own === 'unknown' && heading === 'hedged' && !line.isHeading ? heading : (own ?? heading)
}

/** Under an unknown heading, a line may still say for itself what it is about. */
export function isInDoubtUnder(heading: Heading, { text }: PostLine): boolean {
  if (heading !== 'unknown') return heading === 'hedged'
  return !hasPlainLabel(text) && !opensWithHull(text) && !hasVerb(text)
}
