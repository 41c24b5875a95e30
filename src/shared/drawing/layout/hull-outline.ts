// The three sections' outlines, and the armour around them.
import { hasFeature } from '../../design/build'
import type { Figures } from '../../design/figures'
import { bySection, SECTIONS, type SectionId } from '../../design/slots'
import { sum } from '../../figure'
import { AXIS, clamp, mirrored, offset, pointList, WIDTH, type Point } from '../geometry'
import { hullProfileOf, type HullProfile } from './hull-profiles'
import type { SectionContents } from './section-contents'
import { NOZZLE_LENGTH, PLUME_LENGTH, sternHeight } from './stern'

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
}

export interface HullOutline {
  readonly sections: Readonly<Record<SectionId, HullSection>>
  /** The ends of the whole ship, from muzzle to nozzle. */
  readonly bow: number
  readonly stern: number
  /** The middle of the spin ring. */
  readonly ring: number | null
  readonly scoop: boolean
  /** It has no engine yet, and room for one. */
  readonly awaitsEngine: boolean
}

const RING_GAP = 46

/** Grows with cDR against the hull's own strength, so that it tells ships of every size apart. */
function armourThickness({ armour, hull }: Figures, section: SectionId): number {
  const points = armour[section].points.value
  return armour[section].layers.length ? 2.5 + (15.5 * points) / (points + 1.5 * hull.baseHp) : 0
}

function foreEdge(profile: HullProfile, id: SectionId, fore: number, aft: number): Point[] {
  const [, height] = profile.sections[id]
  if (id === 'front') {
    const length = (aft - fore) * profile.noseLength
    return pointList(profile.nose).map(([along, up]) => [fore + along * length, AXIS - up * height])
  }
  const [, ahead] = profile.sections[id === 'rear' ? 'centre' : 'front']
  const cut = profile.neck ? Math.max(profile.shoulder, id === 'rear' ? 8 : 0) : height - ahead
  return pointList(
    cut > 0 ? [fore, AXIS - height + cut, fore + cut * 2.5, AXIS - height] : [fore, AXIS - height],
  )
}

function aftEdge(profile: HullProfile, id: SectionId, aft: number, nozzles: number): Point[] {
  const [, height] = profile.sections[id]
  const [, astern] = profile.sections[id === 'front' ? 'centre' : 'rear']
  const step = profile.neck ? profile.shoulder : height - astern
  const cut = id === 'rear' ? height - sternHeight(nozzles, height) : step
  const length = id === 'rear' ? profile.tailLength : cut * 2.5
  return pointList(cut > 0 ? [aft - length, AXIS - height, aft, AXIS - height + cut] : [aft, AXIS - height])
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
  const profile = hullProfileOf(figures)
  const spins = hasFeature(figures, 'spin-gravity')
  const scoop = contentsBySection.front.bays.some(({ glyph }) => glyph === 'scoop')
  const nozzles = contentsBySection.rear.nozzles.length
  const margin = clamp(10 + (9 - figures.design.sm) * 18, 10, 70)
  const bow = margin + (figures.screen ? 16 : 6)
  const awaitsEngine =
    !figures.engines.length && contentsBySection.rear.bays.some(({ glyph }) => glyph === 'empty')
  const stern = WIDTH - margin - PLUME_LENGTH + 8
  const start =
    bow + (scoop ? 62 : contentsBySection.front.guns.length ? 30 : 0) + armourThickness(figures, 'front')
  const gaps = [spins ? RING_GAP : profile.neck, profile.neck]
  const length = stern - (nozzles || awaitsEngine ? NOZZLE_LENGTH : 0) - start - sum(gaps)

  const sections = bySection((id): HullSection => {
    const ahead = SECTIONS.slice(0, SECTIONS.indexOf(id))
    const [share, height] = profile.sections[id]
    const fore = start + sum(ahead.map((other, i) => profile.sections[other][0] * length + (gaps[i] ?? 0)))
    const aft = fore + share * length
    const inner = [...foreEdge(profile, id, fore, aft), ...aftEdge(profile, id, aft, nozzles)]
    const armour = armourThickness(figures, id)
    const outer = (skinOf({ id, inner }, armour)[0] ?? []).slice(-inner.length)
    return { id, fore, aft, height, inner, outer, armour }
  })
  return { sections, bow, stern, ring: spins ? sections.front.aft + RING_GAP / 2 : null, scoop, awaitsEngine }
}
