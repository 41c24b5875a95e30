// From the words of one entry to the parts that it fits.
import { idOrName, type Part } from '../../design/design'
import type { System } from '../../rules/system'
import { inSentence, quoted } from '../../words'
import { takeDenied, takeFeatures, withoutProse } from './entry-extras'
import { takeChoices } from './part-options'
import { EMPTY, lineOf } from './entries'
import { AS_CUSTOM, LEFT_OUT, newFindings } from './findings'
import { PART_SIZES, type Vocabulary } from './vocabulary'
import { withCapitals, type PostLine } from './lines'
import type { PartContext, EntryContext } from './part-context'
import { nearestSystems, systemNamed, systemWritten, type SystemMatch } from './system-names'
import {
  asTyped,
  clausesOf,
  phraseAt,
  unreadWordsIn,
  takeToken,
  tonsIn,
  type Clause,
  type Token,
} from './tokens'
import type { PostedEntry } from './statement'

/** An entry's words, and the phrase among them that names its system: null if the name has been cut off. */
interface Named {
  readonly text: string
  readonly match: SystemMatch | null | undefined
}

const MAX_ID_LENGTH = 100

function entryContextOf(
  clauses: readonly Clause[],
  line: PostLine,
  slots: number,
  context: PartContext,
): EntryContext {
  const { rules, features } = context
  const factors = (): number[] =>
    [...features].map(([id, has]) => (has && rules.features.get(id)?.berthSpaceFactor) || 1)
  const says = (word: string): boolean =>
    clauses.some((clause) => clause.some((token) => token.word === word))
  return {
    ...context,
    line,
    slots,
    denied: takeDenied(clauses, context.vocabulary),
    isEach: says('each'),
    isTotal: says('total'),
    berthSpaceFactor: () => Math.max(1, ...factors()),
  }
}

/** "SM+7 chemical rocket" in a larger hull. An SM among the details is about something else. */
function isPartSize(
  [name = [], variant = []]: readonly Clause[],
  match: SystemMatch | undefined,
  { hull, rules }: PartContext,
): boolean {
  const system = rules.systems.get(match?.id ?? '')
  if (
    [...name, ...(system ? [] : variant)].some(
      ({ word }) => PART_SIZES.has(word) && !match?.words.includes(word),
    )
  )
    return true
  if (!system || system.spans || system.kind === 'battery' || system.gives.hangarTons) return false
  const isSmallHold =
    (system.kind === 'hold' || system.kind === 'tank') &&
    /^\d/.test(name[0]?.typed ?? '') &&
    (tonsIn(name) ?? Infinity) < hull.holdTons / 2
  const at = name.findIndex(({ unit, amount }) => unit === 'sm' && amount !== hull.sm)
  return isSmallHold || at === 0
}

/** The parts, and the words that were left over: first those beside the name, then those of the details. */
function readAs(
  system: System,
  { text, match }: Named,
  line: PostLine,
  slots: number,
  context: PartContext,
): { parts: Part[]; inName: string; inDetails: string } {
  const clauses = clausesOf(text, context.vocabulary)
  for (const word of match?.words ?? [])
    clauses.some((clause) => takeToken(clause, (token) => token.word === word))
  takeFeatures(clauses, system, line, context)
  const parts = takeChoices(clauses, system, entryContextOf(clauses, line, slots, context))
  // Posts often say the same thing twice: "Bridge (control room)".
  const { systems, vagueSystems } = context.vocabulary
  const isOwn = ({ word }: Token): boolean =>
    [systems, vagueSystems].some((phrases) =>
      phrases.some(({ id, words }) => id === system.id && words.includes(word)),
    )
  // Words that say nothing alone may name a second system: "Cargo hold, fuel tank". An engine speaks of its tanks.
  const others =
    system.kind === 'engine' ? [] : systems.filter(({ id, words }) => id !== system.id && words.length > 1)
  const [name = [], ...details] = clauses.map((clause) =>
    clause.some((_, at) => phraseAt(clause, at, others))
      ? clause
      : unreadWordsIn(clause).filter((token) => !isOwn(token)),
  )
  const inDetails = (match === null ? [name, ...details] : details).map(asTyped).filter(Boolean).join(', ')
  return { parts, inName: asTyped(name), inDetails }
}

function unknown(entry: PostedEntry): string {
  return `${quoted(withCapitals(nameIn(entry), entry.line))} is not in the catalogue.`
}

/** What is wrong with taking the line for the system that it seems to name, and whether to take it even so. */
function doubtAbout(
  text: string,
  clauses: readonly Clause[],
  match: SystemMatch | undefined,
  entry: PostedEntry,
  context: PartContext,
): [string, boolean] | undefined {
  const system = context.rules.systems.get(match?.id ?? '')
  if (isPartSize(clauses, match, context)) return ['Part-size systems are not in these rules.', false]
  if (!system || !match) return [unknown(entry), false]
  const trial = { ...context, findings: newFindings({}), features: new Map() }
  const isExact = (clauses[0] ?? []).every(({ word }) => match.words.includes(word))
  const inName = isExact ? '' : readAs(system, { text, match }, entry.line, 1, trial).inName
  if (!inName) return match.isVague ? ['It does not say which kind it is.', true] : undefined
  const isFullName =
    match.words.length > 1 || (system.kind !== 'armour' && system.name.toLowerCase() === match.words[0])
  return isFullName || (system.kind === 'battery' && !match.isVague)
    ? [`It looks like ${inSentence(system.name)}, but ${quoted(inName)} was not understood.`, true]
    : [unknown(entry), false]
}

function nameIn({ words }: PostedEntry): string {
  const text = words.join('; ')
  const [name = ''] = text.replace(/^[ (:|-]{1,9}/, '').split(/[(:;|]/)
  return (
    (name.trim() || text)
      .slice(0, MAX_ID_LENGTH)
      .replace(/\p{Cs}$/u, '')
      .replace(/["\p{Cc}]/gu, '')
      .replace(/[ .,]{1,9}$/, '')
      .trim() || 'unnamed'
  )
}

function fit(system: System, named: Named, line: PostLine, slots: number, context: PartContext): Part[] {
  const { findings, vocabulary } = context
  findings.noteCorrections(clausesOf(named.text, vocabulary).flat(), line)
  const { parts, inDetails } = readAs(system, named, line, slots, context)
  if (inDetails)
    findings.doubt(line, 'detail', `It is fitted, but ${quoted(inDetails)} was not understood.`, LEFT_OUT)
  return parts
}

/** The details may narrow a name that is written in full, as in "Fusion reactor (super)". */
function isNarrowed(name: string, match: SystemMatch | undefined, vocabulary: Vocabulary): boolean {
  const own = clausesOf(name, vocabulary).flat()
  return (
    match !== undefined &&
    match.words.length > own.length &&
    own.every(({ word }) => match.words.includes(word))
  )
}

/** One part for each slot. None for an empty slot, or for a line that is left out. */
export function readParts(entry: PostedEntry, slots: number, context: PartContext): Part[] {
  const { rules, vocabulary, findings } = context
  const [whole, line] = [entry.words.join('; '), lineOf(entry)]
  const copies = (name: string): Part[] =>
    Array.from({ length: slots }, () => ({ system: idOrName(withCapitals(name, line)) }))
  const written = systemWritten(whole, vocabulary)
  if (!written && EMPTY.test(whole)) return []
  const { text, keepProse } = withoutProse(
    whole,
    whole.length - (written?.rest ?? whole).length,
    line,
    context,
  )
  const clauses = clausesOf(text, vocabulary)
  const match = systemNamed(clauses, vocabulary)
  const name = written && whole.slice(0, whole.length - written.rest.length)
  if (written && name && (match?.id === written.id || !isNarrowed(name, match, vocabulary))) {
    const [system, details] = [rules.systems.get(written.id), text.slice(name.length)]
    keepProse()
    if (system) return fit(system, { text: details, match: null }, line, slots, context)
    if (details.trim())
      findings.doubt(line, 'detail', 'A custom system is kept without its details.', LEFT_OUT)
    return copies(written.id)
  }
  const [message, isTaken] = doubtAbout(text, clauses, match, entry, context) ?? []
  let id = match?.id ?? ''
  if (message) {
    const nearest = [...new Set([...(match ? [id] : []), ...nearestSystems(clauses, vocabulary)])]
    // With no slot of its own, a part-size system would crowd out a whole one.
    const unread = entry.label || !isPartSize(clauses, match, context) ? AS_CUSTOM : LEFT_OUT
    id = findings.doubt(line, 'system', message, isTaken ? id : unread, nearest)
  }
  if (id === LEFT_OUT) return []
  keepProse()
  const system = rules.systems.get(id)
  return system
    ? fit(system, { text, match }, line, slots, context)
    : copies(nameIn({ ...entry, words: [text] }))
}
