// What a ship can bring to bear, and what a shot may hope to do to another as it is now.
import type { Figures } from '../design/figures'
import type { SectionId } from '../design/slots'
import { isStatBlockShip } from '../design/stat-block-ship'
import { meanDamage } from '../dice'
import { sum } from '../figure'
import type { Attack } from '../gunnery/attack'
import { shotsToZero, type Attrition } from '../gunnery/shots-to-zero'
import { damageOutcomes, oddsOf, type Odds } from '../gunnery/odds'
import type { Dodger } from '../gunnery/projectiles'
import { pointsStopped, type Protection } from '../gunnery/armour-penetration'
import type { Landed } from '../gunnery/to-hit'
import { ARCS, isOffensive, type Arc } from '../rules/weapon'
import type { Condition } from '../ship/condition'
import { protectionNow } from '../ship/damage/subtract-armour'
import { currentStatsOf, shotsFrom, type ReadyWeapon, type CurrentStats } from '../ship/current-stats'

export interface Bearing {
  readonly arc: Arc
  /** The groups that can fire into it now. */
  readonly weapons: readonly ReadyWeapon[]
  readonly damagePerRound: number
}

/** The mean damage of a round in which all of these hit at close range, with no closing speed. */
function damagePerRoundOf(weapons: readonly ReadyWeapon[]): number {
  const damages = weapons.map(
    ({ weapon: { count, rateOfFire, damage, launchKms }, shotsLeft }) =>
      shotsFrom({ rateOfFire, shotsLeft }, count) * meanDamage(damage) * (launchKms ?? 1),
  )
  return Math.round(sum(damages))
}

export function bearingsOf({ weapons }: CurrentStats): Bearing[] {
  return ARCS.map((arc) => {
    const bearing = weapons.filter(
      ({ weapon, arcs, outage }) => !outage && isOffensive(weapon.type) && arcs.includes(arc),
    )
    return { arc, weapons: bearing, damagePerRound: damagePerRoundOf(bearing) }
  })
}

export function dodgerOf(figures: Figures, condition: Condition): Dodger {
  return { sm: figures.design.sm, accelerationG: currentStatsOf(figures, condition).accelerationG }
}

export interface ShotForecast extends Odds {
  /** Screen and armour together, against this attack. */
  readonly protection: number
  /** None when it never will. For pellets it counts pellets. */
  readonly toZero: Attrition | null
}

/** C19: a stat-block ship has no system to disable or destroy. */
export function oddsAgainst(
  { design, hp, rules }: Figures,
  attack: Attack,
  protection: Protection,
  landed?: Landed,
): Odds {
  const odds = oddsOf(attack, protection, hp.value, rules, landed)
  return isStatBlockShip(design) ? { ...odds, disable: 0, destroy: 0 } : odds
}

/** Given a hit, unless the chances of landing are passed too. */
export function forecastOf(
  attack: Attack,
  target: Figures,
  condition: Condition,
  section: SectionId,
  landed?: Landed,
): ShotForecast {
  const { hp, rules } = target
  const protection = protectionNow(target, condition, section, attack)
  return {
    ...oddsAgainst(target, attack, protection, landed),
    protection: pointsStopped(protection),
    toZero: shotsToZero(damageOutcomes(attack, landed), protection, hp.value - condition.hpLost, rules),
  }
}
