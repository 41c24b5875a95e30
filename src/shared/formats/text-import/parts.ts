// From the words of one entry to the parts that it fits.
import { idOrName, type Part } from '../../design/design'
import type { System } from '../../rules/system'
import { inSentence, quoted } from '../../words'
import { takeDenied, takeFeatures, withoutProse } from './asides'
import { takeChoices } from './choices'
import { EMPTY, lineOf } from './entries'
import { AS_CUSTOM, LEFT_OUT, newFindings } from './findings'
import { PART_SIZES, type Lexicon } from './lexicon'
import { withCapitals, type PostLine } from './lines'
import type { PartContext, Scope } from './part-context'
import { nearestSystems, systemNamed, systemWritten, type Naming } from './system-names'
import { asTyped, clausesOf, phraseAt, strangeIn, take, tonsIn, type Clause, type Token } from './tokens'
import type { PostedEntry } from './statement'

/** An entry's words, and the phrase among them that names its system: null if the name has been cut off. */
interface Named {
  readonly text: string
  readonly naming: Naming | null | undefined
}

const MAX_ID_LENGTH = 100

function scopeOf(clauses: readonly Clause[], line: PostLine, slots: number, setting: PartContext): Scope {
  const { rules, features } = setting
  const factors = (): number[] =>
    [...features].map(([id, has]) => (has && rules.features.get(id)?.berthSpaceFactor) || 1)
  const says = (word: string): boolean =>
    clauses.some((clause) => clause.some((token) => token.word === word))
  return {
    ...setting,
    line,
    slots,
    denied: takeDenied(clauses, setting.lexicon),
    isEach: says('each'),
    isTotal: says('total'),
    berthSpaceFactor: () => Math.max(1, ...factors()),
  }
}

/** "SM+7 chemical rocket" in a larger hull. An SM among the details is about something else. */
function isPartSize(
  [name = [], variant = []]: readonly Clause[],
  naming: Naming | undefined,
  { hull, rules }: PartContext,
): boolean {
  const system = rules.systems.get(naming?.id ?? '')
  if (
    [...name, ...(system ? [] : variant)].some(
      ({ word }) => PART_SIZES.has(word) && !naming?.words.includes(word),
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
  { text, naming }: Named,
  line: PostLine,
  slots: number,
  setting: PartContext,
): { parts: Part[]; inName: string; inDetails: string } {
  const clauses = clausesOf(text, setting.lexicon)
  for (const word of naming?.words ?? [])
    clauses.some((clause) => take(clause, (token) => token.word === word))
  takeFeatures(clauses, system, line, setting)
  const parts = takeChoices(clauses, system, scopeOf(clauses, line, slots, setting))
  // Posts often say the same thing twice: "Bridge (control room)".
  const { systems, vagueSystems } = setting.lexicon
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
      : strangeIn(clause).filter((token) => !isOwn(token)),
  )
  const inDetails = (naming === null ? [name, ...details] : details).map(asTyped).filter(Boolean).join(', ')
  return { parts, inName: asTyped(name), inDetails }
}

function unknown(entry: PostedEntry): string {
  return `${quoted(withCapitals(nameIn(entry), entry.line))} is not in the catalogue.`
}

/** What is wrong with taking the line for the system that it seems to name, and whether to take it even so. */
function misgiving(
  text: string,
  clauses: readonly Clause[],
  naming: Naming | undefined,
  entry: PostedEntry,
  setting: PartContext,
): [string, boolean] | undefined {
  const system = setting.rules.systems.get(naming?.id ?? '')
  if (isPartSize(clauses, naming, setting)) return ['Part-size systems are not in these rules.', false]
  if (!system || !naming) return [unknown(entry), false]
  const trial = { ...setting, findings: newFindings({}), features: new Map() }
  const isExact = (clauses[0] ?? []).every(({ word }) => naming.words.includes(word))
  const inName = isExact ? '' : readAs(system, { text, naming }, entry.line, 1, trial).inName
  if (!inName) return naming.isVague ? ['It does not say which kind it is.', true] : undefined
  const isFullName =
    naming.words.length > 1 || (system.kind !== 'armour' && system.name.toLowerCase() === naming.words[0])
  return isFullName || (system.kind === 'battery' && !naming.isVague)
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

function fit(system: System, named: Named, line: PostLine, slots: number, setting: PartContext): Part[] {
  const { findings, lexicon } = setting
  findings.noteMended(clausesOf(named.text, lexicon).flat(), line)
  const { parts, inDetails } = readAs(system, named, line, slots, setting)
  if (inDetails)
    findings.doubt(line, 'detail', `It is fitted, but ${quoted(inDetails)} was not understood.`, LEFT_OUT)
  return parts
}

/** The details may narrow a name that is written in full, as in "Fusion reactor (super)". */
function isNarrowed(name: string, naming: Naming | undefined, lexicon: Lexicon): boolean {
  const own = clausesOf(name, lexicon).flat()
  return (
    naming !== undefined &&
    naming.words.length > own.length &&
    own.every(({ word }) => naming.words.includes(word))
  )
}

/** One part for each slot. None for an empty slot, or for a line that is left out. */
export function partsOf(entry: PostedEntry, slots: number, setting: PartContext): Part[] {
  const { rules, lexicon, findings } = setting
  const [whole, line] = [entry.words.join('; '), lineOf(entry)]
  const copies = (name: string): Part[] =>
    Array.from({ length: slots }, () => ({ system: idOrName(withCapitals(name, line)) }))
  const written = systemWritten(whole, lexicon)
  if (!written && EMPTY.test(whole)) return []
  const { text, keepProse } = withoutProse(
    whole,
    whole.length - (written?.rest ?? whole).length,
    line,
    setting,
  )
  const clauses = clausesOf(text, lexicon)
  const naming = systemNamed(clauses, lexicon)
  const name = written && whole.slice(0, whole.length - written.rest.length)
  if (written && name && (naming?.id === written.id || !isNarrowed(name, naming, lexicon))) {
    const [system, details] = [rules.systems.get(written.id), text.slice(name.length)]
    keepProse()
    if (system) return fit(system, { text: details, naming: null }, line, slots, setting)
    if (details.trim())
      findings.doubt(line, 'detail', 'A custom system is kept without its details.', LEFT_OUT)
    return copies(written.id)
  }
  const [message, isTaken] = misgiving(text, clauses, naming, entry, setting) ?? []
  let id = naming?.id ?? ''
  if (message) {
    const nearest = [...new Set([...(naming ? [id] : []), ...nearestSystems(clauses, lexicon)])]
    // With no slot of its own, a part-size system would crowd out a whole one.
    const unread = entry.label || !isPartSize(clauses, naming, setting) ? AS_CUSTOM : LEFT_OUT
    id = findings.doubt(line, 'system', message, isTaken ? id : unread, nearest)
  }
  if (id === LEFT_OUT) return []
  keepProse()
  const system = rules.systems.get(id)
  return system
    ? fit(system, { text, naming }, line, slots, setting)
    : copies(nameIn({ ...entry, words: [text] }))
}
