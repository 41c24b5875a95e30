// The part of a card that sister ships in the same condition have in common.
import { STAT_IDS, type StatId } from '../../presentation/stat-line'
import { damageKey } from '../blocks/damage-key'
import { illegalBanner, statLine, statStrip } from '../blocks/heading'
import { hitPointsBlock } from '../blocks/hit-points'
import { houseRulesBlock } from '../blocks/house-rules'
import { movingAndHittingBlocks } from '../blocks/moving-and-hitting'
import { otherStatsBlock } from '../blocks/other-stats'
import { problemsBlock } from '../blocks/problems'
import { currentStatsRows, paperStats } from '../blocks/stats'
import { suppliesBlock } from '../blocks/supplies'
import { sectionBoxes } from '../blocks/system-slots'
import { weaponBlocks } from '../blocks/weapons'
import { memoisedBriefly } from '../bounded-cache'
import { NARROW, type Density } from '../density'
import type { CardSubject } from '../subject'
import { BLOCK_GAP, space, type Block, type CardRow } from '../typesetting/rows'

export const PLAY_STRIP: readonly StatId[] = ['hp', 'ht', 'initiative', 'acceleration', 'deltaV', 'power']
const WIDE_STRIP: readonly StatId[] = [...PLAY_STRIP, 'handling', 'sensors', 'crew', 'load', 'cost']
const BRIEF_STATS: readonly StatId[] = [
  'handling',
  'sensors',
  'crew',
  'cost',
  'air',
  'ftl',
  'spinUp',
  'hangar',
  'features',
]
/** Other blocks give these, as they now stand; and the book's figures are those of another game. */
const NOT_LISTED: readonly StatId[] = ['cdr', 'thrustPoints', 'ordnance', 'book']

interface CardBody {
  /** Between the heading and the drawing. */
  readonly stats: readonly CardRow[]
  readonly blocks: readonly Block[]
}

function layOut(subject: CardSubject, crewScore: number | null, width: number, density: Density): CardBody {
  const { assessment } = subject
  const strip = width < NARROW ? PLAY_STRIP : WIDE_STRIP
  const rest = (density.fullDetail ? STAT_IDS : BRIEF_STATS).filter(
    (id) => !NOT_LISTED.includes(id) && !strip.includes(id),
  )
  const systems = [sectionBoxes(subject, width, density), ...damageKey(assessment, width, density)]
  return {
    stats: [
      ...illegalBanner(assessment, width),
      ...(density.runningText ? statLine : statStrip)(paperStats(assessment, strip), width),
      ...currentStatsRows(subject, width),
    ],
    blocks: [
      { name: 'systems', head: [space(width < NARROW ? 2 : BLOCK_GAP)], rows: systems },
      hitPointsBlock(subject, width, density),
      suppliesBlock(subject, width, density),
      ...movingAndHittingBlocks(subject, crewScore, width, density),
      ...weaponBlocks(subject, width, density),
      houseRulesBlock(assessment, width, density.fullDetail),
      otherStatsBlock(assessment, rest, width, density),
      problemsBlock(assessment, width, density.fullDetail),
    ],
  }
}

const bodiesOf = memoisedBriefly<CardSubject['currentStats'], Density, Map<string, CardBody>>(() => new Map())

export function cardBodyOf(subject: CardSubject, width: number, density: Density): CardBody {
  const crewScore = subject.fleet ? subject.ship.crewScore : null
  const [bodies, key] = [bodiesOf(subject.currentStats, density), `${width} ${crewScore}`]
  const body = bodies.get(key) ?? layOut(subject, crewScore, width, density)
  bodies.set(key, body)
  return body
}
