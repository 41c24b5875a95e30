// The designs that answer an order, one at a time, so that a caller pays only for as many as it takes.
import { assess, type Assessment } from '../../design/assessment'
import { emptyDesign, type Design } from '../../design/design'
import type { Dice } from '../../dice-source'
import { required } from '../../required'
import { atSm } from '../../rules/entry'
import type { Navy } from '../../rules/navy'
import type { Rules } from '../../rules/rules'
import { ranked, shuffled } from '../choosing'
import { roleIn } from '../customs'
import { measureOf, type MeasureId } from '../measures'
import type { Needs } from '../needs'
import type { Role, RoleId, Style } from '../roles'
import { generateShip } from './generate-ship'
import { withGeneratedName } from './design-names'
import { fuelKey, offeredHulls, type QualityGrade, type Leanings } from './build-plan'

export interface Specification {
  readonly role: RoleId
  readonly tl: number
  readonly superscience: boolean
  /** Without it, the largest of the role's hulls that the budget and the needs allow. */
  readonly sm?: number
  /** In dollars, ordnance included (C12), unless another measure is given. */
  readonly budget?: number
  readonly measure?: MeasureId
  readonly needs?: Needs
  /** Without it, whichever fits the budget. */
  readonly grade?: QualityGrade
  readonly leanings?: Leanings
  readonly navy?: Navy
  /** The designs that it will serve with, whose names it must not take and whose styles it had better not. */
  readonly consorts?: readonly Design[]
}

/** The most that thrift can take off a ship's price, as a factor. */
const MOST_SAVED = 2
/** How far out a price by the ton may be on another hull. */
const LEEWAY = 1.2
/** Counts against a fuel each time that it is offered, so that the next design tries another. */
const STALENESS = 0.25

/** The role's own from the largest down, then those nearest to them. */
function sizesFor({ sm, budget }: Specification, { sizes }: Role, rules: Rules): number[] {
  if (sm !== undefined) return [sm]
  const top = budget === undefined ? sizes.usual : sizes.most
  return ranked(
    offeredHulls(rules).map((hull) => hull.sm),
    (size) => (size <= top && size >= sizes.least ? size : -Math.abs(size - top)),
  )
}

function inStyle(order: Specification, style: Style, dice: Dice, rules: Rules): Assessment | null {
  const { tl, superscience, budget = Infinity, needs = {}, leanings, navy } = order
  const role = roleIn(order.role, rules, order.navy)
  const { priceOf } = measureOf(order)
  const grades: QualityGrade[] = order.grade
    ? [order.grade]
    : [...shuffled(['lavish', 'standard'] as const, dice), 'frugal']
  // A design's price by the ton hardly changes with its size, so one too dear rules out others unbuilt.
  // Battle value by the ton rises as hulls shrink, so it rules out fewer.
  const perTon = new Map<QualityGrade, number>()
  for (const sm of sizesFor(order, role, rules)) {
    const { massTons } = atSm(rules.hulls, sm)
    for (const grade of grades) {
      const likely = perTon.get(grade) ?? Math.max(...perTon.values(), 0) / MOST_SAVED
      if (likely * massTons > budget * LEEWAY) continue
      const hull = { ...emptyDesign(''), role: role.id, tl, superscience, sm }
      const ship = generateShip(hull, { role, style, grade, needs, leanings, navy, dice }, rules)
      if (ship && priceOf(ship) <= budget) return ship
      if (ship) perTon.set(grade, priceOf(ship) / massTons)
    }
  }
  return null
}

/** For when no style leaves room for the needs: of the role's first, it insists only on the first job. */
function plainStyle({ styles, summary }: Role): Style {
  const { must, wants } = required(styles[0])
  return { prefix: 'utility', pitch: summary, must: must.slice(0, 1), wants: [...must.slice(1), ...wants] }
}

/** Goes through the role's styles so many times. */
export function* candidatesFor(
  order: Specification,
  laps: number,
  dice: Dice,
  rules: Rules,
): Generator<Assessment> {
  const role = roleIn(order.role, rules, order.navy)
  const { consorts = [] } = order
  const taken = consorts.map(({ name }) => name)
  const isStale = ({ prefix }: Style): boolean =>
    consorts.some((other) => other.class.toLowerCase().startsWith(prefix))
  const leanings = { ...order.leanings }
  function* inStyles(styles: readonly Style[]): Generator<Assessment> {
    for (const style of styles) {
      const ship = inStyle({ ...order, leanings }, style, dice, rules)
      if (!ship) continue
      const fuel = fuelKey(ship.mainDrive?.system)
      leanings[fuel] = (leanings[fuel] ?? 0) - STALENESS
      const design = withGeneratedName(ship, { role, style, navy: order.navy, dice }, taken)
      taken.push(design.name)
      yield assess(design, rules)
    }
  }
  for (let lap = 0; lap < laps; lap++) {
    const before = taken.length
    yield* inStyles(ranked(shuffled(role.styles, dice), (style) => (isStale(style) ? 0 : 1)))
    if (taken.length === before) yield* inStyles([plainStyle(role)])
    if (taken.length === before) return
  }
}

/** The ship that leaves most room for the needs: if it cannot meet them, no style can. */
export function plainCandidate(order: Specification, dice: Dice, rules: Rules): Assessment | undefined {
  const role = roleIn(order.role, rules, order.navy)
  const style = plainStyle(role)
  const ship = inStyle(order, style, dice, rules)
  return ship
    ? assess(withGeneratedName(ship, { role, style, navy: order.navy, dice }, []), rules)
    : undefined
}

export function firstCandidate(order: Specification, dice: Dice, rules: Rules): Assessment | undefined {
  const [first] = candidatesFor(order, 1, dice, rules)
  return first
}
