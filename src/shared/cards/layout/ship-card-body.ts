// The part of a card that sister ships in the same condition have in common.
import { STAT_IDS, statsOf, type StatId } from '../../presentation/stat-line'
import { memoisedBriefly } from '../bounded-cache'
import { currentStatsRows } from '../blocks/current-stats'
import { flightTables } from '../blocks/flight-tables'
import { illegalBanner, statStrip } from '../blocks/heading'
import { hitPointsBlock } from '../blocks/hit-points'
import { ordnanceBlock } from '../blocks/ordnance'
import { houseRulesBlock } from '../blocks/house-rules'
import { otherStatsBlock } from '../blocks/other-stats'
import { problemsBlock } from '../blocks/problems'
import { damageKey, sectionBoxes } from '../blocks/system-slots'
import { suppliesBlock, thrustTrack } from '../blocks/supplies'
import { weaponBlocks } from '../blocks/weapons'
import { BLOCK_GAP, space, type Block, type CardRow } from '../typesetting/rows'
import type { CardSubject } from '../subject'
import { NARROW, type Density } from '../density'

const NARROW_STRIP: readonly StatId[] = ['hp', 'ht', 'handling', 'acceleration', 'deltaV', 'power']
const WIDE_STRIP: readonly StatId[] = [...NARROW_STRIP, 'initiative', 'sensors', 'crew', 'load', 'cost']
const STATS_FOR_PLAY: readonly StatId[] = [
  'sensors',
  'crew',
  'cost',
  'air',
  'ftl',
  'spinUp',
  'hangar',
  'features',
]

interface CardBody {
  /** Between the heading and the drawing. */
  readonly stats: readonly CardRow[]
  readonly blocks: readonly Block[]
}

function layOut(subject: CardSubject, width: number, density: Density): CardBody {
  const { assessment } = subject
  const strip = width < NARROW ? NARROW_STRIP : WIDE_STRIP
  const rest = (density.fullDetail ? STAT_IDS : STATS_FOR_PLAY).filter(
    (id) => id !== 'cdr' && !strip.includes(id),
  )
  const systems = [sectionBoxes(subject, width, density), ...damageKey(assessment, width, density)]
  return {
    stats: [
      ...illegalBanner(assessment, width),
      ...statStrip(statsOf(assessment, strip), width),
      ...currentStatsRows(subject, width),
    ],
    blocks: [
      { name: 'systems', head: [space(BLOCK_GAP)], rows: systems },
      hitPointsBlock(subject, width, density),
      ...weaponBlocks(subject, width, density),
      ordnanceBlock(assessment, width),
      ...thrustTrack(subject, width, density),
      suppliesBlock(subject, width, density),
      { name: 'flight tables', head: [], rows: density.reference ? flightTables(assessment, width) : [] },
      houseRulesBlock(assessment, width, density.fullDetail),
      otherStatsBlock(assessment, rest, width, density.fullDetail),
      problemsBlock(assessment, width, density.fullDetail),
    ],
  }
}

const bodiesByWidth = memoisedBriefly<CardSubject['currentStats'], Density, Map<number, CardBody>>(
  () => new Map(),
)

export function cardBodyOf(subject: CardSubject, width: number, density: Density): CardBody {
  const bodies = bodiesByWidth(subject.currentStats, density)
  const body = bodies.get(width) ?? layOut(subject, width, density)
  bodies.set(width, body)
  return body
}
