// What each line of a post is. No line is skipped: one that is nothing else is a remark.
import { plainSpelling } from '../../numerals'
import { leaveSection, mayBeComplete, type ReadingCursor } from './cursor'
import { isBeneath, isUnfinished, namesSystem } from './entries'
import { slotLabelAt } from './labels'
import { HARDENED, type Lexicon } from './lexicon'
import { LONGEST_LINE, type PostLine } from './lines'
import { remarkOf } from './remarks'
import { columnsIn, figuresIn, rowUnder, unmistakableIn, withoutLabels } from './stat-block'
import { countLine, sectionLine, sideBySideLine, readSlotLine } from './system-lines'
import { clausesOf, strangeIn, tokensOf } from './tokens'
import type { LabelledField, Meaning, Statement, PostedEntry, Remark } from './statement'

const MOST_DETAIL_LINES = 40
const MOST_COLUMNS = 20
const FIELD = /^(?:ship |design )?(name|class|type|role|tags?|notes?|description|ordnance) ?:(.*)$/is
const FIELD_NAMES: Readonly<Record<string, LabelledField>> = {
  type: 'class',
  note: 'notes',
  description: 'notes',
}
const TOPIC =
  /^(?:(?:ship|design|hull) )?(weapon|armament|crew|note|system|feature|switche|stat|statistic|stat block|performance|description|code|quote)s?(?: table| and switches)?:?$/
const WEAPON_COLUMNS = /^\D*\b(?:sacc|rof|rcl)\b\D*$/
const SKILL =
  /^piloting\/tl ?\d{0,2}\^?(?: \((?:(?:high|low)[ -]performance spacecraft|aerospace|lightsail|contragravity)\))?$/
const CARRIER = /hangar|hanger|bay|hold|clamp|stage/
const SYSTEM_COLUMNS =
  /^(?:[ |#]|(?:slot|location|section|hull|system|module|detail|note|description|cost|name|qty|no)s?\b){2,40}$/

function fieldLine({ literal, body, quotes }: PostLine, { topic }: ReadingCursor): Meaning[] | undefined {
  if (topic?.name === 'note' && quotes > topic.quotes) return [{ kind: 'field', field: 'notes', value: body }]
  const [, label = '', value = ''] = FIELD.exec(literal) ?? []
  const field = FIELD_NAMES[label.toLowerCase()] ?? (label.toLowerCase() as LabelledField)
  return value || field === 'name' ? [{ kind: 'field', field, value: value.trim() }] : undefined
}

function layoutLine({ text }: PostLine, { columns }: ReadingCursor): Meaning[] | undefined {
  const isBlankValue = text === '-' && columns !== undefined && columns.length < 3
  const isRuling = !/[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(text) && !isBlankValue
  return isRuling || SKILL.test(text) ? [{ kind: 'layout' }] : undefined
}

function topicLine({ text, quotes }: PostLine, cursor: ReadingCursor): Meaning[] | undefined {
  const isColumns = !text.endsWith('.') && WEAPON_COLUMNS.test(text.slice(0, 200))
  const name = isColumns ? 'weapon' : TOPIC.exec(text)?.[1]?.replace('armament', 'weapon')
  if (!name) return undefined
  leaveSection(cursor)
  cursor.topic = { name, quotes }
  return [isColumns ? { kind: 'listed', list: 'weapon' } : { kind: 'layout' }]
}

function tableLine({ text, literal }: PostLine, cursor: ReadingCursor): Meaning[] | undefined {
  const { columns } = cursor
  const heading = columnsIn(text)
  if (heading) {
    // A table copied from a web page may come as one cell a line.
    const goesOn = heading.length === 1 && columns && columns.length < MOST_COLUMNS
    if (mayBeComplete(cursor)) leaveSection(cursor)
    cursor.columns = goesOn ? [...columns, ...heading] : heading
    const isUnderstood = strangeIn(tokensOf(withoutLabels(text), cursor.lexicon, false)).length === 0
    return [{ kind: isUnderstood ? 'layout' : 'unreadable' }]
  }
  if (!columns) return undefined
  const cased = text.includes('|') && !literal.includes('|') ? text : plainSpelling(literal)
  const whole = rowUnder(columns, cased)
  const cell = whole ? undefined : text === '-' ? [] : rowUnder(columns.slice(0, 1), cased)
  cursor.columns = cell && columns.length > 1 ? columns.slice(1) : undefined
  const figures = whole ?? cell
  if (figures) return [{ kind: 'figures', figures }]
  const some = unmistakableIn(cased)
  return some.length > 1 ? [{ kind: 'figures', figures: some, isPartial: true }] : undefined
}

/** A bare line of features is about the whole ship, unless it describes the armour or the craft above it. */
function describes({ words: [name = ''] }: PostedEntry, line: PostLine, { mentions }: Remark): boolean {
  if (mentions.every(({ id }) => id === HARDENED))
    return /armou?r/.test(name) && !/\ball\b|^features/.test(line.text)
  return line.bullet !== '' && CARRIER.test(name)
}

function isDetail(
  line: PostLine,
  remark: Remark,
  next: PostLine | undefined,
  open: PostedEntry,
  cursor: ReadingCursor,
): boolean {
  const { lexicon, detailBullet, isHeadless } = cursor
  const length = open.words.join().length + line.text.length
  if (line.isHeading || (open.below?.length ?? 0) >= MOST_DETAIL_LINES || length > LONGEST_LINE) return false
  if (isUnfinished(open)) return true
  if (remark.mentions.length > 0 && remark.isPlain)
    return describes(open, line, remark) && (!line.bullet || isBeneath(line, open))
  if (open.label && !isHeadless && slotLabelAt(next?.text ?? '')?.style === 'bracketed') return true
  const isAboutShip = remark.cost ?? figuresIn(line.text)?.find(([key]) => key !== 'other')
  if (isAboutShip && mayBeComplete(cursor)) return line.bullet !== '' && line.bullet === detailBullet
  if (isBeneath(line, open) || line.text.startsWith('(')) return true
  if (!open.label || /^(?:sm|tl)/.test(line.text)) return false
  // A sentence is about the ship, however common its words.
  if (/^(?:it|the|this|she)\b|\b(?:no|not|without)$/.test(line.text)) return false
  return clausesOf(line.text, lexicon, false)
    .flatMap(strangeIn)
    .every(({ word }) => lexicon.known.has(word))
}

function addDetail(line: PostLine, open: PostedEntry, cursor: ReadingCursor): Meaning[] {
  // A line broken in the middle, as a PDF's are, goes on where it left off.
  const goesOn = isUnfinished(open) && !line.bullet
  open.words.push(goesOn ? `${open.words.pop()} ${line.text}`.trim() : line.text)
  open.below = [...(open.below ?? []), line]
  cursor.detailBullet = line.bullet
  return [{ kind: 'detail' }]
}

function otherLine(line: PostLine, next: PostLine | undefined, cursor: ReadingCursor): Meaning[] {
  const { text, bullet, isHeading } = line
  const { lexicon, topic, open } = cursor
  const [remark, figures] = [remarkOf(text, lexicon), figuresIn(text)]
  const hasFeatures = remark.mentions.length > 0
  const isRow = (bullet !== '' || /^\d|\|/.test(text)) && !figures && !hasFeatures
  if (isRow && (topic?.name === 'weapon' || topic?.name === 'crew'))
    return [{ kind: 'listed', list: topic.name }]
  const isPartOfOpen = open && (isBeneath(line, open) || isUnfinished(open))
  const mayBeEntry = !figures && !isHeading && !isPartOfOpen && !(hasFeatures && remark.isPlain)
  const entries = mayBeEntry ? countLine(line, text, cursor) : undefined
  if (entries) return entries
  if (open && isDetail(line, remark, next, open, cursor)) return addDetail(line, open, cursor)
  cursor.open = undefined
  if (isHeading || (figures && cursor.last && mayBeComplete(cursor))) leaveSection(cursor)
  return [figures ? { kind: 'figures', figures } : { kind: 'remark', remark }]
}

function meaningsOf(line: PostLine, next: PostLine | undefined, cursor: ReadingCursor): Meaning[] {
  const { text } = line
  const { topic, open, lexicon } = cursor
  const isSubItem = open !== undefined && isBeneath(line, open)
  const field = isSubItem ? undefined : fieldLine(line, cursor)
  if (field || text.length > LONGEST_LINE) return field ?? [{ kind: 'unreadable' }]
  const label = slotLabelAt(text)
  // Sub-items and the rows of a weapons table start with numbers too.
  const isNumberedOtherwise =
    isSubItem || (topic?.name === 'weapon' && !namesSystem(label?.rest ?? '', lexicon))
  const mayBeSlot = label?.style === 'bracketed' || !isNumberedOtherwise
  return (
    layoutLine(line, cursor) ??
    (isSubItem ? undefined : (tableLine(line, cursor) ?? topicLine(line, cursor))) ??
    sideBySideLine(line, cursor) ??
    sectionLine(line, cursor) ??
    (SYSTEM_COLUMNS.test(text) ? [{ kind: 'layout' }] : undefined) ??
    (mayBeSlot ? readSlotLine(line, text, cursor) : undefined) ??
    otherLine(line, next, cursor)
  )
}

export function statementsOf(lines: readonly PostLine[], lexicon: Lexicon): Statement[] {
  const cursor: ReadingCursor = { lexicon }
  return lines.flatMap((line, at) =>
    meaningsOf(line, lines[at + 1], cursor).map((meaning) => ({ ...meaning, line })),
  )
}
