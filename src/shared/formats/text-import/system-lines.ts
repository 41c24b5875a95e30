// The layouts in which sections and their systems are listed.
import { SECTIONS } from '../../design/slots'
import { lastNumber, type ReadingCursor } from './cursor'
import { labelledEntry, namesSystem, unlabelledEntry } from './entries'
import { CORE, piecesOf, regionAt, slotLabelAt } from './labels'
import { cellsOf, type PostLine } from './lines'
import { clausesOf, strangeIn } from './tokens'
import type { Meaning, PostedEntry } from './statement'

const ITEM = /(?:[^,;()]|\([^()]{0,300}\))+/g

function impliesSection({ label, region }: PostedEntry, cursor: ReadingCursor): boolean {
  if (!label || (region && !cursor.isHeadless)) return false
  const [first = CORE] = label.numbers
  const followsCore = lastNumber(cursor) === CORE && first === 1
  return !cursor.region || (first !== CORE && (first <= lastNumber(cursor) || followsCore))
}

function entered(posted: PostedEntry, cursor: ReadingCursor): Meaning[] {
  const isImplied = impliesSection(posted, cursor)
  if (isImplied) {
    const at = SECTIONS.findIndex((section) => section === cursor.region)
    cursor.region = SECTIONS[(at + 1) % SECTIONS.length]
    cursor.isHeadless = true
  }
  const entry = isImplied ? { ...posted, region: cursor.region } : posted
  cursor.open = cursor.last = entry
  cursor.topic = undefined
  return isImplied
    ? [
        { kind: 'section', isImplied },
        { kind: 'entry', entry },
      ]
    : [{ kind: 'entry', entry }]
}

/** "[1] Steel armour", or several such on one line. */
export function readSlotLine(line: PostLine, text: string, cursor: ReadingCursor): Meaning[] | undefined {
  const pieces = slotLabelAt(text)?.style === 'bracketed' ? piecesOf(text) : [text]
  const meanings = pieces.flatMap((piece): Meaning[] => {
    const entry = labelledEntry(line, piece, cursor)
    return entry ? entered(entry, cursor) : [{ kind: 'unreadable' }]
  })
  return meanings.some(({ kind }) => kind === 'entry') ? meanings : undefined
}

/** "3 x Fuel tank", or a list: "Steel armour, 2 cargo holds (50 tons, shielded), habitat". */
export function countLine(line: PostLine, text: string, cursor: ReadingCursor): Meaning[] | undefined {
  const whole = unlabelledEntry(line, text, cursor)
  if (!whole) return undefined
  const items = (text.match(ITEM) ?? []).map((item) => item.trim().replace(/^and /, ''))
  const entries = items.map((item) => unlabelledEntry(line, item, cursor))
  if (!entries[0] || entries.filter(Boolean).length < (cursor.region ? 2 : 3)) return entered(whole, cursor)
  return items.flatMap((item, at) =>
    entered(entries[at] ?? { line, region: cursor.region, count: 1, words: [item] }, cursor),
  )
}

/** A table with a column for each section, and the slot numbers in a column of their own or in each cell. */
export function sideBySideLine(line: PostLine, cursor: ReadingCursor): Meaning[] | undefined {
  const cells = cellsOf(line.text)
  const regions = cells.map(regionAt).flatMap((found) => (found?.rest === '' ? found.region : []))
  if (new Set(regions).size >= SECTIONS.length) {
    cursor.regionColumns = regions
    const others = cells.filter((cell) => regionAt(cell)?.rest !== '').join(' ')
    const isUnderstood = clausesOf(others, cursor.lexicon).flatMap(strangeIn).length === 0
    return isUnderstood ? [{ kind: 'section' }] : [{ kind: 'section' }, { kind: 'unreadable' }]
  }
  const shared = cells.length > 1 ? slotLabelAt(cells[0] ?? '') : undefined
  if (!shared) cursor.regionColumns = undefined
  const [columns, isShared] = [cursor.regionColumns, shared?.rest === '']
  const spare = cells.slice((columns?.length ?? 0) + (isShared ? 1 : 0)).some(Boolean)
  const row = columns?.flatMap((region, at): Meaning[] => {
    const text = cells[isShared ? at + 1 : at] ?? ''
    const label = shared && isShared ? { ...shared, rest: text } : slotLabelAt(text)
    if (!label) return [{ kind: text ? 'unreadable' : 'layout' }]
    return [
      {
        kind: 'entry',
        entry: { line, region, label: { ...label, style: 'marked' }, count: 1, words: [label.rest] },
      },
    ]
  })
  return row && spare ? [...row, { kind: 'unreadable' }] : row
}

/** A section's heading, with or without systems after it on the same line. */
export function sectionLine(line: PostLine, cursor: ReadingCursor): Meaning[] | undefined {
  const { lexicon, last, topic } = cursor
  const found = regionAt(line.text)
  if (!found) return undefined
  const rest = found.rest.replace(/^[ :|=~.-]{1,20}/, '')
  const isLabelled = slotLabelAt(rest) !== undefined
  const isAlone =
    !isLabelled &&
    !namesSystem(rest, lexicon) &&
    clausesOf(rest, lexicon, false).flatMap(strangeIn).length === 0
  // "Core" is a slot if a system follows, here or, where every label has a line to itself, on the next.
  if (found.region === 'core' && (!isAlone || last?.label?.rest === '')) return undefined
  // Under the heading Core, "Front: control room" is still a core.
  if (cursor.region === 'core' && !isAlone && !isLabelled) return undefined
  const inside: ReadingCursor = {
    ...cursor,
    region: found.region,
    last: undefined,
    open: undefined,
    isHeadless: false,
    topic: topic?.name === 'weapon' ? topic : undefined,
  }
  const mayBeList = /^[:|-]/.test(found.rest) || line.text.startsWith('[')
  const entries = isAlone
    ? []
    : (readSlotLine(line, rest, inside) ?? (mayBeList ? countLine(line, rest, inside) : undefined))
  if (!entries) return undefined
  Object.assign(cursor, inside)
  return [{ kind: 'section' }, ...entries]
}
