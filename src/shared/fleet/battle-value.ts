// B21: one number for what a ship is worth in a fight. `npm run fit` finds the weights.
import fitted from '@resources/battle-value.json' with { type: 'json' }
import type { Figures } from '../design/figures'
import { sumOf, term, type Figure, type Term } from '../figure'
import { memoised } from '../memo'
import { FRESH, type Condition } from '../ship/condition'
import { currentStatsOf } from '../ship/current-stats'
import { formatExact, formatG, formatNumber } from '../words'
import { fightingTraitsOf, type FightingTraits, type Threat } from './fighting-traits'

export type ValueWeights = typeof fitted

/** An unarmed ship wins no fight however large it is, so a bare hull counts for little and grows slowly. */
const BARE_HULL = { factor: 2, power: 0.2 }
/** What each is measured in before its power is taken. */
const UNITS = { reachKm: 500, protectionPerHp: 0.1, accelerationG: 0.1 }
/** The ship that an explanation starts from. It has no bearing on the total. */
const USUAL = { reachKm: 2000, protectionPerHp: 0.5, accelerationG: 1 }

/** Hits add up before the power is taken, so it does not matter how weapons are grouped. */
function fireOf(threats: readonly Threat[], weights: ValueWeights): number {
  const worth = { beam: 1, projectile: weights.projectileWorth, pack: weights.packWorth }
  let fire = 0
  for (const { kind, hitsPerRound, blow, reachKm } of threats)
    fire +=
      hitsPerRound *
      (worth[kind] * blow) ** weights.blowPower *
      (reachKm / UNITS.reachKm) ** weights.reachPower
  return fire ** weights.weaponsPower
}

/** G13: from 0 HP down it may be out of action in any round. */
function shareLeftOf({ fullHp, hpLost }: FightingTraits, weights: ValueWeights): number {
  return Math.exp((-weights.woundRate * hpLost) / fullHp) * (hpLost < fullHp ? 1 : weights.failingWorth)
}

/** Unrounded, and under any weights, as the fit needs it. */
export function weighedValueOf(traits: FightingTraits, weights: ValueWeights): number {
  const { fullHp, threats, protection, accelerationG, interceptions } = traits
  const armed =
    weights.scale *
    fireOf(threats, weights) *
    fullHp ** weights.hpPower *
    (1 + protection / fullHp / UNITS.protectionPerHp) ** weights.armourPower *
    (1 + accelerationG / UNITS.accelerationG) ** weights.thrustPower *
    (1 + interceptions) ** weights.interceptionPower
  return (BARE_HULL.factor * fullHp ** BARE_HULL.power + armed) * shareLeftOf(traits, weights)
}

function wholeValueOf(traits: FightingTraits): number {
  return Math.max(Math.round(weighedValueOf(traits, fitted)), 1)
}

/** The usual ship is given this one's traits in turn, and each term is the difference that one makes. */
function termsOf(traits: FightingTraits): Term[] {
  const { fullHp, threats, protection, accelerationG, interceptions } = traits
  const usualProtection = USUAL.protectionPerHp * fullHp
  const steps: [label: string, change: Partial<FightingTraits>][] = [
    [
      'Bare hull',
      { threats: [], protection: usualProtection, accelerationG: USUAL.accelerationG, interceptions: 0 },
    ],
    [
      `Weapons, on a hull of ${formatExact(fullHp)} HP`,
      { threats: threats.map((threat) => ({ ...threat, reachKm: USUAL.reachKm })) },
    ],
    [`Reach (${formatExact(USUAL.reachKm)} km is usual)`, { threats }],
    [`Armour and screen (cDR ${formatNumber(usualProtection, 1)} is usual)`, { protection }],
    [`Thrust (${formatG(USUAL.accelerationG)} is usual)`, { accelerationG }],
    ['Shooting down incoming fire', { interceptions }],
  ]
  let [ship, value] = [traits, 0]
  return steps.map(([label, change]) => {
    const before = value
    ship = { ...ship, ...change }
    value = wholeValueOf(ship)
    return term(label, value - before, 'H')
  })
}

const valueIn = memoised((figures: Figures, condition: Condition): Figure => {
  if (condition === FRESH) return sumOf('B21', termsOf(fightingTraitsOf(figures, FRESH)))
  const whole = valueIn(figures, FRESH)
  const isWreck = currentStatsOf(figures, condition).hull.kind === 'destroyed'
  const left = isWreck ? 0 : wholeValueOf(fightingTraitsOf(figures, condition))
  // G14: a loss can free power for a weapon, but the design is rated as it was meant to fight.
  return sumOf('B21', [...whole.terms, term('Damage and spent stores', Math.min(left - whole.value, 0), 'H')])
})

/** A whole number that adds up over a fleet. Only a wreck's is 0. Carried craft have values of their own. */
export function battleValueOf(figures: Figures, condition: Condition = FRESH): Figure {
  return valueIn(figures, condition)
}
