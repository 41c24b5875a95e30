// The three sections' outlines, and the armour around them.
import { hasFeature } from '../../design/build'
import type { Figures } from '../../design/figures'
import { hullShapeOf } from '../../design/hull-shape'
import { roleTraitsOf } from '../../design/roles'
import { bySection, SECTIONS, type SectionId } from '../../design/slots'
import { sum } from '../../figure'
import type { HullShape } from '../../rules/hull-shapes'
import { AXIS, mirrored, offset, pointList, WIDTH, type Point } from '../geometry'
import { BALL_RADIUS, collarLengthFor, HULL_PLANS } from './hull-plans'
import type { SectionContents } from './section-contents'
import { NOZZLE_LENGTH, PLUME_LENGTH } from './stern'

export interface HullSection {
  readonly id: SectionId
  readonly fore: number
  readonly aft: number
  /** From the axis to the inside of the armour, where the section is tallest. */
  readonly height: number
  /** The upper edge, running aft: inside the armour, and outside it. */
  readonly inner: readonly Point[]
  readonly outer: readonly Point[]
  readonly armour: number
  readonly isBall: boolean
  /** The stretches of it that equipment can stand on. */
  readonly decks: readonly (readonly [fore: number, aft: number])[]
}

export interface HullOutline {
  readonly shape: HullShape
  readonly sections: Readonly<Record<SectionId, HullSection>>
  /** The ends of the whole ship, from muzzle to nozzle. */
  readonly bow: number
  readonly stern: number
  /** The middle of the spin ring. A wheel needs none. */
  readonly ring: number | null
  readonly scoop: boolean
  /** It has no engine yet, and room for one. */
  readonly awaitsEngine: boolean
}

const RING_GAP = 46
const MARGIN = 10
const BARE_ENDS = [4, 4] as const

/** Grows with cDR against the hull's own strength, so that it tells ships of every size apart. */
function armourThickness({ armour, hull }: Figures, section: SectionId): number {
  const points = armour[section].points.value
  return armour[section].layers.length ? 2.5 + (15.5 * points) / (points + 1.5 * hull.baseHp) : 0
}

/** The lines that lie so far outside a section: one round the bow, or one above and one below. */
export function skinOf({ id, inner }: Pick<HullSection, 'id' | 'inner'>, depth: number): Point[][] {
  if (id === 'front') return [offset([...inner.map(mirrored).reverse(), ...inner], depth)]
  const upper = offset(inner, depth)
  return [upper, upper.map(mirrored)]
}

export function hullOutlineOf(
  figures: Figures,
  contentsBySection: Readonly<Record<SectionId, SectionContents>>,
): HullOutline {
  const shape = hullShapeOf(figures)
  const plan = HULL_PLANS[shape]
  const { front, rear } = contentsBySection
  const hasRing = hasFeature(figures, 'spin-gravity') && shape !== 'wheel'
  const scoop = front.bays.some(({ glyph }) => glyph === 'scoop')
  const nozzles = rear.nozzles.length
  const awaitsEngine =
    roleTraitsOf(figures.design).travels &&
    !figures.engines.length &&
    rear.bays.some(({ glyph }) => glyph === 'empty')
  const hasNozzle = nozzles > 0 || awaitsEngine

  const ahead =
    Math.max(scoop ? 62 : front.guns.length ? 30 : 0, plan.prow) + armourThickness(figures, 'front')
  const astern = hasNozzle ? NOZZLE_LENGTH : 0
  const foremost = MARGIN + (figures.screen ? 16 : 6)
  const aftmost = WIDTH - MARGIN - (hasNozzle ? PLUME_LENGTH - 8 : 6)
  const room = aftmost - foremost - ahead - astern
  const collarOf = (id: SectionId): number => collarLengthFor(contentsBySection[id])
  const fixed = bySection((id) => (plan.sections[id].isBall ? 2 * (BALL_RADIUS + collarOf(id)) : 0))
  const allFixed = sum(Object.values(fixed))
  const gaps = [Math.max(hasRing ? RING_GAP : 0, plan.gap), plan.gap]
  const shared = Math.min(room - allFixed - sum(gaps), plan.longest)
  const bow = foremost + (room - allFixed - sum(gaps) - shared) / 2
  const lengthOf = (id: SectionId): number => fixed[id] + plan.sections[id].share * shared

  const sections = bySection((id): HullSection => {
    const { edge, bare = BARE_ENDS, isBall = false } = plan.sections[id]
    const before = SECTIONS.slice(0, SECTIONS.indexOf(id))
    const fore = bow + ahead + sum(before.map((other, i) => lengthOf(other) + (gaps[i] ?? 0)))
    const aft = fore + lengthOf(id)
    const armour = armourThickness(figures, id)
    const heights = pointList(edge({ length: lengthOf(id), armour, nozzles: id === 'rear' ? nozzles : 0 }))
    const inner = heights.map(([along, up]): Point => [fore + along, AXIS - up])
    const outer = (skinOf({ id, inner }, armour)[0] ?? []).slice(-inner.length)
    const height = Math.max(...heights.map(([, up]) => up))
    const decks = pointList(
      isBall ? [fore, fore + collarOf(id), aft - collarOf(id), aft] : [fore + bare[0], aft - bare[1]],
    )
    return { id, fore, aft, height, inner, outer, armour, isBall, decks }
  })
  const ring = hasRing ? (sections.front.aft + sections.centre.fore) / 2 : null
  return { shape, sections, bow, stern: sections.rear.aft + astern, ring, scoop, awaitsEngine }
}
