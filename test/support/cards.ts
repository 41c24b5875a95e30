// Cards as the layout gives them, before any output.
import type { Card } from '@shared/cards/layout/card'
import type { CardOptions } from '@shared/cards/options'
import { pagesOf } from '@shared/cards/pages'
import { subjectOfDesign, subjectsOfFleet, type CardSubject } from '@shared/cards/subject'
import type { CardRow, Cell } from '@shared/cards/typesetting/rows'
import { assess } from '@shared/design/assessment'
import type { Design } from '@shared/design/design'
import type { Fleet } from '@shared/fleet/fleet'
import type { Campaign } from '@shared/rules/campaign'
import { newCampaign } from '@shared/rules/campaign-edits'
import { rulesOf } from '@shared/rules/campaign-rules'
import { coreRules } from '@shared/rules/core'
import { presets } from '@shared/rules/presets'

export const CARD_OPTIONS: CardOptions = {
  layout: 'sheet',
  paper: 'letter',
  audience: 'gm',
  damage: true,
  roster: false,
}

export function presetRules(id: string, changes: Partial<Campaign> = {}) {
  const preset = presets.get(id)!
  return rulesOf({ ...newCampaign(preset.name, preset), ...changes })
}

export const cardsOfSubjects = (subjects: readonly CardSubject[], options: Partial<CardOptions> = {}) =>
  [...pagesOf(subjects, { ...CARD_OPTIONS, ...options })].flatMap(({ cards }) => cards)

export const cardsOf = (input: Design | Fleet, options: Partial<CardOptions> = {}, rules = coreRules) =>
  cardsOfSubjects(
    'ships' in input ? subjectsOfFleet(input, rules) : [subjectOfDesign(assess(input, rules))],
    options,
  )

const cellsIn = (rows: readonly CardRow[]): Cell[] =>
  rows.flatMap(({ cells }) => cells.flatMap((cell) => (cell.kind === 'stack' ? cellsIn(cell.rows) : cell)))

export const cellsOf = (...cards: readonly Card[]) =>
  cards.flatMap(({ rows, foot }) => cellsIn([...rows, ...foot]))

/** What is written in a box stands in square brackets. */
export const textOf = (...cards: readonly Card[]) =>
  cellsOf(...cards)
    .flatMap((cell) => {
      if (cell.kind === 'entry') return `[${cell.value}]`
      return cell.kind === 'text' ? cell.lines.flat().map(({ text }) => text.trim()) : []
    })
    .filter(Boolean)
    .join(' ')
