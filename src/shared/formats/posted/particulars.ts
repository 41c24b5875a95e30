// All that a post says about a ship besides its systems.
import type { Rules } from '../../rules/rules'
import { listed, quoted } from '../../words'
import type { Field, Statement } from './cursor'
import type { Entry } from './entries'
import { ordnanceIn, wordsOf, type Words } from './fields'
import { AS_NOTE, LEFT_OUT, type Findings } from './findings'
import { lexiconOf } from './lexicon'
import type { Line } from './lines'
import type { Post } from './posts'
import { remarkOf, type Remark } from './remarks'
import type { FigureKey, PostedFigure } from './stat-block'
import { asideOf, isSureTitle, isTitle, opensWithHull, withoutFigures } from './title'

export interface Particulars {
  readonly words: Words
  readonly figures: ReadonlyMap<FigureKey, string>
  /** An SM or a TL met in a sentence, which may be about some other ship. */
  readonly mentioned: ReadonlyMap<FigureKey, string>
  /** In the order last mentioned, each with whether the ship has it. */
  readonly features: Map<string, boolean>
  /** Lines that the player has said are systems, with the ids chosen. */
  readonly added: readonly Entry[]
}

interface Draft extends Omit<Particulars, 'words'> {
  readonly figures: Map<FigureKey, string>
  readonly mentioned: Map<FigureKey, string>
  readonly added: Entry[]
  readonly fields: Map<Field, string[]>
  readonly findings: Findings
  readonly rules: Rules
}

const NOT_UNDERSTOOD = 'This line was not understood.'
const DISAGREES = 'It disagrees with figures given earlier, which stand.'
const PASSED_OVER = {
  weapon: 'The weapons table is passed over: the batteries govern.',
  crew: 'The crew list is passed over: crew follows from the systems.',
}

function addField({ fields }: Draft, field: Field, value: string): void {
  const values = fields.get(field) ?? []
  values.push(value)
  fields.set(field, values)
}

function setAside(line: Line, message: string, draft: Draft): void {
  const answer = draft.findings.doubt(line, 'line', message, AS_NOTE)
  if (answer === AS_NOTE) addField(draft, 'notes', line.literal)
  else if (answer !== LEFT_OUT) draft.added.push({ line, count: 1, words: [`custom "${answer}"`] })
}

/** The first of each figure stands. Says whether any of these disagrees with it. */
function addFigures(
  known: Map<FigureKey, string>,
  figures: readonly (readonly [FigureKey, string?])[],
): boolean {
  const digits = (value: string): string => value.replace(/\D/g, '')
  return figures.reduce((disagrees, [key, value]) => {
    if (value === undefined || key === 'other') return disagrees
    const first = known.get(key) ?? value
    known.set(key, key === 'tl' && value.includes('^') && digits(value) === digits(first) ? value : first)
    return disagrees || (['sm', 'tl', 'cost', 'hp'].includes(key) && digits(first) !== digits(value))
  }, false)
}

export function addFeatures(known: Map<string, boolean>, features: Remark['features']): void {
  for (const [id, isFitted] of features) {
    known.delete(id)
    known.set(id, isFitted)
  }
}

function readRemark(line: Line, remark: Remark, isHead: boolean, draft: Draft): void {
  const { sm, tl, cost, features, strange } = remark
  const isClass = isHead && opensWithHull(line.text) && strange !== '' && !draft.fields.has('class')
  const isPlain =
    strange === '' && (features.length > 0 || /\d/.test(line.text) || /^(?:features|hull)/.test(line.text))
  const isSure = isClass || (isPlain && (isHead || !draft.figures.has('sm')))
  const disagrees =
    addFigures(isSure ? draft.figures : draft.mentioned, [
      ['sm', sm],
      ['tl', tl],
    ]) && isSure
  addFigures(draft.figures, [['cost', cost?.toUpperCase()]])
  addFeatures(draft.features, features)
  if (isClass) return addField(draft, 'class', withoutFigures(line.literal))
  const isOnlyMeasures = features.length > 0 || (sm ?? tl ?? cost) !== undefined || isHead
  if (isPlain && isOnlyMeasures && !disagrees) return
  const names = features.map(
    ([id, isFitted]) => `${isFitted ? '' : 'not '}${draft.rules.features.get(id)?.name.toLowerCase() ?? id}`,
  )
  const partly = `It is read as ${listed(names)}, but ${quoted(strange)} was not understood.`
  setAside(line, disagrees ? DISAGREES : names.length > 0 ? partly : NOT_UNDERSTOOD, draft)
}

function readFigures(line: Line, figures: readonly PostedFigure[], isPartial: boolean, draft: Draft): void {
  addFeatures(draft.features, remarkOf(line.text, lexiconOf(draft.rules)).features)
  const written = figures.map(([key, value]): PostedFigure => [
    key,
    key === 'name' ? value : value.toUpperCase().replace('MPS', 'mps'),
  ])
  if (addFigures(draft.figures, written)) setAside(line, DISAGREES, draft)
  else if (isPartial)
    setAside(line, 'The row does not match its headings, so only some figures were read.', draft)
}

function read(statement: Statement, isHead: boolean, draft: Draft): void {
  const { line } = statement
  if (statement.kind === 'remark') readRemark(line, statement.remark, isHead, draft)
  else if (statement.kind === 'figures')
    readFigures(line, statement.figures, statement.isPartial === true, draft)
  else if (statement.kind === 'unreadable') setAside(line, NOT_UNDERSTOOD, draft)
  else if (statement.kind === 'listed') draft.findings.assume(PASSED_OVER[statement.list], line)
  else if (statement.kind === 'section' && statement.isImplied) {
    draft.findings.assume('No sections are named, so the systems are taken from front to rear.')
  } else if (statement.kind === 'field') {
    const { field, value } = statement
    const isRepeat = draft.fields.has(field) && ['name', 'class', 'role', 'ordnance'].includes(field)
    const isUnsound = field === 'ordnance' && !ordnanceIn(value, lexiconOf(draft.rules))
    if (isRepeat || isUnsound) setAside(line, NOT_UNDERSTOOD, draft)
    else addField(draft, field, value)
  }
}

export function particularsOf(post: Post, rules: Rules, findings: Findings): Particulars {
  const head = post.slice(
    0,
    post.findIndex(({ kind }) => kind === 'entry'),
  )
  const isNamed = post.some((statement) => statement.kind === 'field' && statement.field === 'name')
  const title = isNamed ? undefined : (head.find(isSureTitle) ?? head.find(isTitle))
  const draft: Draft = {
    figures: new Map(),
    mentioned: new Map(),
    features: new Map(),
    fields: new Map(),
    added: [],
    findings,
    rules,
  }
  for (const [at, statement] of post.entries()) {
    if (statement === title && statement.kind === 'remark') {
      const { line, remark } = statement
      addField(draft, 'name', withoutFigures(line.literal))
      addFigures(draft.figures, [
        ['sm', remark.sm],
        ['tl', remark.tl],
      ])
      addFeatures(draft.features, remarkOf(asideOf(line.text), lexiconOf(rules)).features)
    } else read(statement, at < head.length, draft)
  }
  return { ...draft, words: wordsOf(draft.fields, draft.figures.get('name'), rules, findings) }
}
