// "Fill the rest": a half-built ship completed, with all that it has left as it is.
import { assess, problemsOf, type Assessment } from '../design/assessment'
import { fullPriceOf, moneyLeft } from '../design/budget'
import type { Design } from '../design/design'
import { CARGO_HOLD } from '../design/edits/defaults'
import { fillShares } from '../design/edits/scaling'
import { roleTraitsOf } from '../design/roles'
import { diceFrom, seedDice } from '../dice-source'
import { required } from '../required'
import type { Rules } from '../rules/rules'
import { best, shuffled } from './choosing'
import { roleIn } from './customs'
import { likelyRole } from './likely-role'
import { buildPlanFor, type BuildPlan } from './ship/build-plan'
import { barePlans, ECONOMIES, economised } from './ship/economies'
import { completed } from './ship/outfitting'

const WARNINGS_TO_AN_ERROR = 10

function faultsOf(ship: Assessment): number {
  return (
    ship.problems.length +
    WARNINGS_TO_AN_ERROR * problemsOf(ship, 'error').length +
    (ship.mainDrive || !roleTraitsOf(ship.design).travels ? 0 : 1)
  )
}

function isAffordable(ship: Assessment): boolean {
  return (moneyLeft(ship) ?? 0) >= 0
}

/**
 * It adds systems to empty slots and shares and does nothing else, so a fault of the player's own may remain.
 * It goes over the design's budget only with the cheapest ship that it can make without adding a fault.
 */
export function fillTheRest(design: Design, seed: number, rules: Rules): Design {
  const dice = diceFrom(seedDice(seed))
  const begun = assess(design, rules)
  const role = roleIn(likelyRole(begun).id, rules)
  const feltShare = Math.min(1, ...begun.features.map(({ feltGFactor }) => feltGFactor))
  const built = (buildPlan: BuildPlan): Assessment =>
    assess(fillShares(completed(buildPlan, feltShare), { system: CARGO_HOLD }), rules)
  const plans = shuffled(role.styles, dice)
    .filter(({ untilSm = Infinity }) => design.sm <= untilSm)
    .map((style) => buildPlanFor(design, { role, style, grade: 'standard', needs: {}, dice }, rules))
  const ships = plans.map(built)
  const unstinted = required(best(ships, (ship) => -faultsOf(ship)))
  if (isAffordable(unstinted)) return unstinted.design

  const soundOf = (tried: readonly Assessment[]): Assessment[] =>
    tried.filter((ship) => faultsOf(ship) <= faultsOf(unstinted))
  for (const economy of isAffordable(begun) ? ECONOMIES : []) {
    const leaner = plans.map((plan) => built(economised(plan, economy, unstinted.cost.value)))
    ships.push(...leaner)
    const dearest = best(soundOf(ships).filter(isAffordable), fullPriceOf)
    if (dearest) return dearest.design
  }
  const sound = soundOf([...ships, ...barePlans(design, role, rules).map(built)])
  const quickest = best(sound.filter(isAffordable), ({ accelerationG }) => accelerationG.value)
  return required(quickest ?? best(sound, (ship) => -fullPriceOf(ship))).design
}
