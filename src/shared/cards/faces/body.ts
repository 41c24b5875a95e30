// The part of a card that sister ships in the same condition have in common.
import { STAT_IDS, statsOf, type StatId } from '../../presentation/stat-line'
import { memoised } from '../../memo'
import { flightTables } from '../blocks/flight'
import { errorMark, statStrip } from '../blocks/heading'
import { hitPointsBlock } from '../blocks/hit-points'
import { ordnanceBlock } from '../blocks/ordnance'
import { houseRules } from '../blocks/house-rules'
import { asItStands, particulars, problems } from '../blocks/particulars'
import { damageKey, sectionBoxes } from '../blocks/sections'
import { supplies, thrustTrack } from '../blocks/supplies'
import { weaponBlocks } from '../blocks/weapons'
import { BLOCK_GAP, space, type Block, type CardRow } from '../layout/rows'
import type { CardSubject } from '../subject'
import { NARROW, type Density } from './density'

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

export interface Body {
  /** Between the heading and the drawing. */
  readonly stats: readonly CardRow[]
  readonly blocks: readonly Block[]
}

function layOut(subject: CardSubject, width: number, density: Density): Body {
  const { assessment } = subject
  const strip = width < NARROW ? NARROW_STRIP : WIDE_STRIP
  const rest = (density.ledger ? STAT_IDS : STATS_FOR_PLAY).filter(
    (id) => id !== 'cdr' && !strip.includes(id),
  )
  const systems = [sectionBoxes(subject, width, density), ...damageKey(assessment, width, density)]
  return {
    stats: [
      ...errorMark(assessment, width),
      ...statStrip(statsOf(assessment, strip), width),
      ...asItStands(subject, width),
    ],
    blocks: [
      { name: 'systems', head: [space(BLOCK_GAP)], rows: systems },
      hitPointsBlock(subject, width, density),
      ...weaponBlocks(subject, width, density),
      ordnanceBlock(assessment, width),
      ...thrustTrack(subject, width, density),
      supplies(subject, width, density),
      { name: 'flight tables', head: [], rows: density.reference ? flightTables(assessment, width) : [] },
      houseRules(assessment, width, density.ledger),
      particulars(assessment, rest, width, density.ledger),
      problems(assessment, width, density.ledger),
    ],
  }
}

const bodiesByWidth = memoised<CardSubject['currentStats'], Density, Map<number, Body>>(() => new Map())

export function bodyOf(subject: CardSubject, width: number, density: Density): Body {
  const bodies = bodiesByWidth(subject.currentStats, density)
  const body = bodies.get(width) ?? layOut(subject, width, density)
  bodies.set(width, body)
  return body
}
