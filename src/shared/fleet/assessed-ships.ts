import { assess, type Assessment } from '../design/assessment'
import { memoised } from '../memo'
import type { Rules } from '../rules/rules'
import { outwardsFrom } from './carrier-chain'
import { designOf, LOSSES, newShip, type Fleet, type Loss, type Ship } from './fleet'
import { currentStatsOf, type CurrentStats } from '../ship/current-stats'

/** A ship with its class's figures and its own. */
export interface Vessel {
  readonly ship: Ship
  readonly assessment: Assessment
  readonly currentStats: CurrentStats
  /** What has become of the ship that it is aboard, if that is lost. */
  readonly lostWithCarrier?: Loss
}

const vesselOf = memoised((ship: Ship, assessment: Assessment): Vessel => ({
  ship,
  assessment,
  currentStats: currentStatsOf(assessment, ship.condition),
}))

/** A bare design, as a new ship of its own name. */
export function vesselOfDesign(assessment: Assessment): Vessel {
  return vesselOf(newShip('', assessment.design.name, ''), assessment)
}

/** G13: a hull that is past saving is destroyed, whatever status the GM has given it. */
export function lossOf({ ship, currentStats, lostWithCarrier }: Vessel): Loss | undefined {
  if (currentStats.hull.kind === 'destroyed') return 'destroyed'
  return LOSSES.find((loss) => loss === ship.status || loss === lostWithCarrier)
}

export function canServe(vessel: Vessel): boolean {
  return !lossOf(vessel)
}

/** As in a battle, what is aboard a lost ship shares its fate, through any depth of hangars. */
function withCarriersLosses(vessels: readonly Vessel[]): readonly Vessel[] {
  if (vessels.every(canServe)) return vessels
  const carriers = new Map(vessels.map(({ ship }) => [ship.id, ship.carriedBy]))
  const losses = new Map(vessels.map((vessel) => [vessel.ship.id, lossOf(vessel)]))
  return vessels.map((vessel) => {
    const { carriedBy } = vessel.ship
    const around = carriedBy ? [...outwardsFrom(carriers, carriedBy)].map((id) => losses.get(id)) : []
    const lostWithCarrier = LOSSES.find((loss) => around.includes(loss))
    return lostWithCarrier ? { ...vessel, lostWithCarrier } : vessel
  })
}

/** Every ship, in the fleet's order. Only what an edit touched is worked out again. */
export const assessShips = memoised((fleet: Fleet, rules: Rules): readonly Vessel[] =>
  withCarriersLosses(fleet.ships.map((ship) => vesselOf(ship, assess(designOf(fleet, ship), rules)))),
)

export function idsOf(vessels: readonly Vessel[]): string[] {
  return vessels.map(({ ship }) => ship.id)
}
