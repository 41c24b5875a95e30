// Moving and hitting side by side, with the trips beside them on a roomy sheet.
import { MOVEMENTS, TO_HIT_METHODS } from '../../rules/options'
import { NARROW, type Density } from '../density'
import type { CardSubject } from '../subject'
import {
  COLUMN_GAP,
  paragraph,
  sideBySide,
  space,
  stack,
  titleRows,
  type Block,
  type CardRow,
} from '../typesetting/rows'
import { soft } from '../typesetting/text'
import { hittingRows } from './hitting'
import { scaleSentence, movingRows } from './moving'
import { hasTripTable, tripRows } from './trips'

const TRIPS_WIDTH = 205
/** Of the width that it shares with moving. With no roll to make, there is less to say. */
const HITTING_SHARE = { automatic: 0.3, rolled: 0.48 }

export function movingAndHittingBlocks(
  subject: CardSubject,
  crewScore: number | null,
  width: number,
  density: Density,
): Block[] {
  const { fullDetail, reminders } = density
  const { rules } = subject.assessment
  const { toHit, movement } = rules.campaign
  const name = 'moving and hitting'
  const head = fullDetail ? [] : [space(3, 'dark'), space(2)]
  const moving = (room: number): CardRow[] => [
    ...(fullDetail ? titleRows(room, 'Moving', `${MOVEMENTS[movement]}. ${scaleSentence(rules)}`) : []),
    ...movingRows(subject, room, reminders),
  ]
  const scale = (room: number): CardRow[] => (fullDetail ? [] : paragraph(room, [soft(scaleSentence(rules))]))
  if (width < NARROW) {
    const { own, general } = hittingRows(subject, crewScore, width, reminders)
    return [
      { name, head, rows: [...moving(width), ...own] },
      { name: 'reminders', head: [], rows: [...general, ...scale(width)] },
    ]
  }

  const trips = hasTripTable(rules, density) ? tripRows(subject.assessment, TRIPS_WIDTH) : []
  const room = trips.length > 0 ? width - TRIPS_WIDTH - COLUMN_GAP : width
  const isBrief = toHit === 'automatic' && !rules.options.scatteredHits
  const hittingWidth = Math.floor(room * HITTING_SHARE[isBrief ? 'automatic' : 'rolled'])
  const { own, general } = hittingRows(subject, crewScore, hittingWidth, reminders)
  const hitting = [...own, ...general]
  const hittingHead = fullDetail ? titleRows(hittingWidth, 'Hitting', TO_HIT_METHODS[toHit]) : []
  const movingWidth = hitting.length > 0 ? room - hittingWidth - COLUMN_GAP : room
  const columns = [
    stack(movingWidth, [...moving(movingWidth), ...scale(movingWidth)]),
    ...(hitting.length > 0 ? [stack(hittingWidth, [...hittingHead, ...hitting])] : []),
    ...(trips.length > 0 ? [stack(TRIPS_WIDTH, trips)] : []),
  ]
  return [{ name, head, rows: [sideBySide(columns)] }]
}
