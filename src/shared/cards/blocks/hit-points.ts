// G13
import { hullStateAt } from '../../gunnery/hull-rolls'
import { formatExact } from '../../words'
import type { Density } from '../density'
import { titleRows, type Block } from '../typesetting/rows'
import { plain, soft, strong, type Span } from '../typesetting/text'
import type { CardSubject } from '../subject'
import {
  boxes,
  shortTrack,
  shortTrackRow,
  shortTrackWidths,
  longBoxesWidth,
  longTrackRow,
  mostBoxesIn,
  unitFor,
} from './tick-boxes'

const BOXES_IN_A_GROUP = 5

export function hitPointsBlock(subject: CardSubject, width: number, { longTracks }: Density): Block {
  return longTracks ? rowForEachMultiple(subject, width) : groupForEachMultiple(subject, width)
}

function whatHappensAt(hp: number, { assessment }: CardSubject): Span {
  const state = hullStateAt(hp, assessment)
  if (state.kind !== 'failing') return strong('Destroyed')
  if (hp === 0) return plain(`Each round, roll ${state.rollAtMost} or out of action`)
  return plain(`Roll ${assessment.ht.value} or destroyed; each round ${state.rollAtMost}`)
}

function rowForEachMultiple(subject: CardSubject, width: number): Block {
  const { hp, rules } = subject.assessment
  const now = subject.currentStats.hp
  const room = longBoxesWidth(width)
  const unit = unitFor(hp.value, mostBoxesIn(room))
  const count = Math.ceil(hp.value / unit)
  const rows = Array.from({ length: rules.gunnery.destroyedAtHpMultiple + 1 }, (_, multiple) => {
    const [start, end] = [(1 - multiple) * hp.value, -multiple * hp.value]
    const cell = boxes(room, count, now <= end ? count : (start - now) / unit, count, 2)
    return longTrackRow(formatExact(start), cell, formatExact(end), [whatHappensAt(end, subject)])
  })
  const hint = `One box is ${formatExact(unit)} HP. At the end of a row, do what it says: roll 3d, at or under.`
  return { name: 'hit points', head: titleRows(width, 'Hit points', hint), rows }
}

function groupForEachMultiple(
  { assessment: { hp, ht, rules }, currentStats }: CardSubject,
  width: number,
): Block {
  const multiples = rules.gunnery.destroyedAtHpMultiple
  const unit = hp.value / BOXES_IN_A_GROUP
  const [, room] = shortTrackWidths(width)
  const rows = [
    shortTrack(width, [strong(formatExact(hp.value)), plain('to 0')], hp.value, Math.max(currentStats.hp, 0)),
    shortTrackRow(
      width,
      [plain('0 to'), strong(formatExact(-multiples * hp.value)), soft('destroyed')],
      boxes(room, multiples * BOXES_IN_A_GROUP, -currentStats.hp / unit),
      [soft(`${formatExact(unit)} a box`)],
    ),
  ]
  const hint = `From 0: roll ${ht.value} to act, −1 a full group. Group filled: roll ${ht.value} or destroyed.`
  return { name: 'hit points', head: titleRows(width, 'Hit points', hint), rows }
}
