// G13
import type { Figures } from '../../design/figures'
import { hullStateAt } from '../../gunnery/hull-rolls'
import { formatExact } from '../../words'
import type { Density } from '../density'
import type { CardSubject } from '../subject'
import {
  gap,
  paragraph,
  row,
  space,
  textCell,
  titleRows,
  type Block,
  type CardRow,
} from '../typesetting/rows'
import { sentence } from '../typesetting/sentence'
import { soft, strong, type TextLine } from '../typesetting/text'
import { boxes, countCell, mostBoxesIn, shortTracks, unitFor, type TrackedAmount } from './tick-boxes'

const [START_WIDTH, END_WIDTH, ROLL_WIDTH] = [42, 48, 112]

export function hpOf({ assessment, currentStats }: CardSubject): TrackedAmount {
  return { label: 'HP', total: assessment.hp.value, left: currentStats.hp }
}

/** What a track with no row for each multiple has to say in words. */
export function hullRollWords({ hp, ht, rules }: Figures): TextLine {
  const at = (multiple: number): string => formatExact(-multiple * hp.value)
  return sentence(
    'From 0, roll 3d each round:',
    strong(`over ${ht.value}`),
    `is out of action. At ${at(1)}, ${at(2)} and so on, roll once: over ${ht.value} is destroyed, and each round then needs 1 less. ${at(rules.gunnery.destroyedAtHpMultiple)} is destroyed.`,
  )
}

function rollsAt(hp: number, figures: Figures): TextLine[] {
  const state = hullStateAt(hp, figures)
  if (state.kind !== 'failing') return [[strong('Destroyed')], []]
  const once = hp === 0 ? [] : sentence('destroyed if', strong(`over ${figures.ht.value}`))
  return [once, sentence('out of action if', strong(`over ${state.rollAtMost}`))]
}

function rowForEachMultiple(subject: CardSubject, width: number): CardRow[] {
  const { hp, rules } = subject.assessment
  const now = subject.currentStats.hp
  const room = width - START_WIDTH - END_WIDTH - 2 * ROLL_WIDTH - 15
  const unit = unitFor(hp.value, mostBoxesIn(room))
  const count = Math.ceil(hp.value / unit)
  const rows = Array.from({ length: rules.gunnery.destroyedAtHpMultiple + 1 }, (_, multiple) => {
    const [start, end] = [(1 - multiple) * hp.value, -multiple * hp.value]
    const track = boxes(room, count, now <= end ? count : (start - now) / unit, count, 2)
    const cells = [
      textCell(START_WIDTH, [soft(formatExact(start))], 'right'),
      gap(5),
      track,
      textCell(END_WIDTH + room - track.width, [strong(formatExact(end))], 'right'),
      gap(10),
      ...rollsAt(end, subject.assessment).map((words) => textCell(ROLL_WIDTH, words)),
    ]
    return row(cells, undefined, 1.5)
  })
  const counter = countCell(hpOf(subject), width / 3)
  const heads = [
    counter,
    gap(12),
    textCell(width - counter.width - 12 - 2 * ROLL_WIDTH, [soft(`${formatExact(unit)} a box`)]),
    textCell(ROLL_WIDTH, [soft('On reaching it, roll 3d')]),
    textCell(ROLL_WIDTH, [soft('Each round after, roll 3d')]),
  ]
  return [row(heads), ...rows]
}

export function hitPointsBlock(
  subject: CardSubject,
  width: number,
  { longTables, fullDetail }: Density,
): Block {
  const head = titleRows(width, 'Hit points')
  if (longTables) return { name: 'hit points', head, rows: rowForEachMultiple(subject, width) }
  const rule = paragraph(width, hullRollWords(subject.assessment))
  return {
    name: 'hit points',
    head: fullDetail ? head : [space(2)],
    rows: [...shortTracks([hpOf(subject)], width), ...rule],
  }
}
