// B21: one number for what a ship is worth in a fight. `npm run fit` finds the weights.
import fitted from '@resources/battle-value.json' with { type: 'json' }
import type { Figures } from '../design/figures'
import { sumOf, term, type Figure, type Term } from '../figure'
import { memoised } from '../memo'
import { FRESH, type Condition } from '../ship/condition'
import { currentStatsOf } from '../ship/current-stats'
import { formatExact, formatG, formatNumber } from '../words'
import { fightingTraitsOf, type FightingTraits } from './fighting-traits'

export type ValueWeights = typeof fitted
type Factor = 'weapons' | 'reach' | 'armour' | 'thrust' | 'interception'

/** An unarmed ship wins no fight however large it is, so a bare hull counts for little and grows slowly. */
const BARE_HULL = { factor: 2, power: 0.2 }
const CLOSE_RANGE_KM = 500
/** The protection, as a share of HP, and the thrust that begin to tell. */
const TELLING_PROTECTION = 0.1
const TELLING_G = 0.1

/** Hits add up before the power is taken, so it does not matter how weapons are grouped. */
function fireOf({ threats }: FightingTraits, weights: ValueWeights, mostKm = Infinity): number {
  const worth = { beam: 1, projectile: weights.projectileWorth, pack: weights.packWorth }
  let fire = 0
  for (const { kind, hitsPerRound, blow, reachKm } of threats) {
    const reach = Math.min(reachKm, mostKm) / CLOSE_RANGE_KM
    fire += hitsPerRound * (worth[kind] * blow) ** weights.blowPower * reach ** weights.reachPower
  }
  return fire ** weights.weaponsPower
}

function bareHullOf({ fullHp }: FightingTraits): number {
  return BARE_HULL.factor * fullHp ** BARE_HULL.power
}

/** What its weapons are worth at close range, and what multiplies that. */
function factorsOf(traits: FightingTraits, weights: ValueWeights): Record<Factor, number> {
  const { fullHp, protection, accelerationG, interceptions } = traits
  const closeFire = fireOf(traits, weights, CLOSE_RANGE_KM)
  return {
    weapons: weights.scale * closeFire * fullHp ** weights.hpPower,
    reach: closeFire > 0 ? fireOf(traits, weights) / closeFire : 1,
    armour: (1 + protection / fullHp / TELLING_PROTECTION) ** weights.armourPower,
    thrust: (1 + accelerationG / TELLING_G) ** weights.thrustPower,
    interception: (1 + interceptions) ** weights.interceptionPower,
  }
}

/** G13: from 0 HP down it may be out of action in any round. */
function shareLeftOf({ fullHp, hpLost }: FightingTraits, weights: ValueWeights): number {
  return Math.exp((-weights.woundRate * hpLost) / fullHp) * (hpLost < fullHp ? 1 : weights.failingWorth)
}

/** Unrounded, and under any weights, as the fit needs it. */
export function weighedValueOf(traits: FightingTraits, weights: ValueWeights): number {
  const armed = Object.values(factorsOf(traits, weights)).reduce((product, factor) => product * factor)
  return (bareHullOf(traits) + armed) * shareLeftOf(traits, weights)
}

/** Each term is what its factor adds to those above it. */
function termsOf(traits: FightingTraits): Term[] {
  const { weapons, reach, armour, thrust, interception } = factorsOf(traits, fitted)
  const hull = bareHullOf(traits)
  const multipliers = [
    [`Reach beyond ${CLOSE_RANGE_KM} km`, reach],
    ['Armour and screen', armour],
    [`Thrust of ${formatG(traits.accelerationG)}`, thrust],
    ['Shooting down fire', interception],
  ] as const
  const terms = [term('Bare hull', Math.round(hull), 'H')]
  let armed = 0
  const raise = (label: string, to: number): void => {
    terms.push(term(label, Math.round(hull + to) - Math.round(hull + armed), 'H'))
    armed = to
  }
  raise(`Weapons, on a hull of ${formatExact(traits.fullHp)} HP`, weapons)
  for (const [label, factor] of multipliers) raise(`${label}, ×${formatNumber(factor, 2)}`, armed * factor)
  return terms
}

const valueIn = memoised((figures: Figures, condition: Condition): Figure => {
  if (condition === FRESH) return sumOf('B21', termsOf(fightingTraitsOf(figures, FRESH)))
  const whole = valueIn(figures, FRESH)
  const isWreck = currentStatsOf(figures, condition).hull.kind === 'destroyed'
  const left = isWreck
    ? 0
    : Math.max(Math.round(weighedValueOf(fightingTraitsOf(figures, condition), fitted)), 1)
  // G14: a loss can free power for a weapon, but the design is rated as it was meant to fight.
  return sumOf('B21', [...whole.terms, term('Damage and spent stores', Math.min(left - whole.value, 0), 'H')])
})

/** A whole number that adds up over a fleet. Only a wreck's is 0. Carried craft have values of their own. */
export function battleValueOf(figures: Figures, condition: Condition = FRESH): Figure {
  return valueIn(figures, condition)
}
