// The part of a card that sister ships in the same condition have in common.
import type { Assessment } from '../../design/assessment'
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
import { oncePerCondition, oncePerDesign } from '../bounded-cache'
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
  'topSpeed',
  'air',
  'ground',
  'ftl',
  'spinUp',
  'hangar',
  'complement',
  'features',
  'gmRules',
]
/** Other blocks give these, as they now stand; and the book's figures are those of another game. */
const NOT_LISTED: readonly StatId[] = ['cdr', 'thrustPoints', 'ordnance', 'book']

interface CardBody {
  /** Between the heading and the drawing. */
  readonly stats: readonly CardRow[]
  readonly blocks: readonly Block[]
}

/** The parts that damage does not change. */
function designParts(assessment: Assessment, width: number, density: Density): CardBody & { key: CardRow[] } {
  const strip = width < NARROW ? PLAY_STRIP : WIDE_STRIP
  const rest = (density.fullDetail ? STAT_IDS : BRIEF_STATS).filter(
    (id) => !NOT_LISTED.includes(id) && !strip.includes(id),
  )
  return {
    stats: [
      ...illegalBanner(assessment, width),
      ...(density.runningText ? statLine : statStrip)(paperStats(assessment, strip), width),
    ],
    key: damageKey(assessment, width, density),
    blocks: [
      houseRulesBlock(assessment, width, density.fullDetail),
      otherStatsBlock(assessment, rest, width, density),
      problemsBlock(assessment, width, density.fullDetail),
    ],
  }
}

function layOut(subject: CardSubject, crewScore: number | null, width: number, density: Density): CardBody {
  const { assessment } = subject
  const { stats, key, blocks } = oncePerDesign(assessment, ['body', width, density], () =>
    designParts(assessment, width, density),
  )
  return {
    stats: [...stats, ...currentStatsRows(subject, width)],
    blocks: [
      {
        name: 'systems',
        head: [space(width < NARROW ? 2 : BLOCK_GAP)],
        rows: [...sectionBoxes(subject, width, density), ...key],
      },
      hitPointsBlock(subject, width, density),
      suppliesBlock(subject, width, density),
      ...movingAndHittingBlocks(subject, crewScore, width, density),
      ...weaponBlocks(subject, width, density),
      ...blocks,
    ],
  }
}

/** B22: the gunners' skill takes the place of the crew's score. None if they differ. */
function scoreToHit({ ship: { crewScore, people = [] }, assessment }: CardSubject): number | null {
  const gunners = assessment.rules.options.crewRolls
    ? people.filter(({ station }) => station === 'gunner')
    : []
  const [first = crewScore, ...others] = gunners.map(({ skill = crewScore }) => skill)
  return others.every((skill) => skill === first) ? first : null
}

export function cardBodyOf(subject: CardSubject, width: number, density: Density): CardBody {
  const crewScore = subject.fleet ? scoreToHit(subject) : null
  return oncePerCondition(subject.currentStats, [width, crewScore, density], () =>
    layOut(subject, crewScore, width, density),
  )
}
