// One new ship from a bare hull, with its features and stores.
import { assess, type Assessment } from '../../design/assessment'
import { buildOf } from '../../design/build'
import type { Design } from '../../design/design'
import { figuresOf, type Figures } from '../../design/figures'
import { inFavouredShape } from '../../design/hull-shape'
import { heaviestPackTons } from '../../design/ordnance'
import { roleTraitsOf } from '../../design/roles'
import { harmTableOf } from '../../rules/harm-table'
import type { Feature } from '../../rules/construction'
import type { Rules } from '../../rules/rules'
import { best } from '../choosing'
import { asksForDrive, meets } from '../needs'
import { outfitted } from './outfitting'
import { isLivedIn, offered, buildPlanFor, type Brief } from './build-plan'

const ARTIFICIAL_GRAVITY = 'artificial-gravity'
const SPIN_GRAVITY = 'spin-gravity'
const MOST_PACKS = 8
/** The most that one load of fuel may be of the ship's own cost: unasked, and to meet a need. */
const MOST_FUEL_SHARE = { usual: 0.6, asked: 1 }

/** Weight for those who live aboard. Spinning spoils handling, so a ship that flies and fights does without. */
function gravityFor(
  { design, weapons, berths }: Figures,
  onOffer: readonly Feature[],
  brief: Brief,
): string[] {
  if (berths.value === 0 || !isLivedIn({ design, role: brief.role }) || brief.grade === 'frugal') return []
  const ids =
    weapons.length > 0 && roleTraitsOf(design).travels
      ? [ARTIFICIAL_GRAVITY]
      : [ARTIFICIAL_GRAVITY, SPIN_GRAVITY]
  const canHave = (id: string): boolean =>
    onOffer.some((feature) => feature.id === id && !design.features.includes(feature.excludes ?? ''))
  return ids.filter(canHave).slice(0, 1)
}

/** C20: a drone has no one to tend its workspaces. */
function automationFor({ design, crew }: Figures, onOffer: readonly Feature[]): string[] {
  const total = onOffer.find(({ automation }) => automation?.workspaceFactor === 0)
  return total && crew.value > 0 && !roleTraitsOf(design).crewed ? [total.id] : []
}

/** C12: in cargo space that no need has spoken for, shared evenly among the kinds. */
function ordnanceFor(figures: Figures, { role, style, needs }: Brief): Design['ordnance'] {
  const tons = heaviestPackTons(figures)
  const count = Math.min(Math.floor((figures.cargoTons.value - (needs.cargoTons ?? 0)) / tons), MOST_PACKS)
  const types = role.packs ?? (style.ordnance ? [style.ordnance] : [])
  return types
    .map((type, index) => ({ type, tons, count: Math.ceil((count - index) / types.length) }))
    .filter((load) => load.count > 0)
}

/** What a navy gives up when its ship would not be sound: first its drive, and then all but its shape. */
function withLessFavour({ navy, ...brief }: Brief): Brief {
  return navy?.drive ? { ...brief, navy: { ...navy, drive: undefined } } : brief
}

/** None unless it meets the needs with no error and no warning. */
export function generateShip(hull: Design, brief: Brief, rules: Rules): Assessment | null {
  const { features = [], untilSm = Infinity } = brief.style
  const onOffer = offered(rules.features, buildOf(hull, rules))
  if (hull.sm > untilSm || !features.every((id) => onOffer.some((feature) => feature.id === id))) return null
  const relief = best(onOffer, ({ feltGFactor }) => -feltGFactor)
  const shaped = inFavouredShape(buildOf({ ...hull, features }, rules), brief.navy?.shape)
  const design = outfitted(buildPlanFor(shaped, brief, rules), relief?.feltGFactor ?? 1)
  if (!design) return null
  const figures = figuresOf(design, rules)
  const feltG = figures.accelerationG.value * (figures.mainDrive?.feltShare ?? 0)
  const comforts = [
    ...(relief && feltG > harmTableOf(rules).designLimitG ? [relief.id] : []),
    ...gravityFor(figures, onOffer, brief),
    ...automationFor(figures, onOffer),
  ]
  const ship = assess(
    { ...design, features: [...new Set([...features, ...comforts])], ordnance: ordnanceFor(figures, brief) },
    rules,
  )
  const isFuelTooDear =
    ship.fuelBill.value > ship.cost.value * MOST_FUEL_SHARE[asksForDrive(brief.needs) ? 'asked' : 'usual']
  if (ship.problems.length === 0 && meets(ship, brief.needs) && !isFuelTooDear) return ship
  return brief.navy ? generateShip(shaped, withLessFavour(brief), rules) : null
}
