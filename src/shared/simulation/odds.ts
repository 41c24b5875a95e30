// A tally as the GM reads it. The screen and the command line both show this.
import { sideName } from '../battle/agenda'
import { weaponNamed } from '../battle/log'
import { battleContextOf } from '../battle/scene'
import { titleOf } from '../design/design'
import { sum } from '../figure'
import { valueOfShip } from '../fleet/totals'
import { required } from '../required'
import type { Doctrine } from './doctrines'
import type { Matchup } from './matchup'
import { chanceIn, distributionOf, type Chance, type Distribution } from './statistics'
import type { BattleOutcome, SideTally, Tally } from './tally'

/** The three shares of its ships add up to 1. */
interface ClassOdds {
  readonly name: string
  readonly count: number
  readonly held: number
  readonly fled: number
  readonly lost: number
}

/** The means of one battle. */
interface WeaponOdds {
  readonly type: string
  readonly name: string
  readonly shots: number
  readonly hpDealt: number
  /** Of all that its side deals. */
  readonly share: number
}

export interface SideOdds {
  readonly name: string
  readonly colour: string
  readonly doctrine: Doctrine
  readonly ships: number
  /** In dollars, with ordnance. */
  readonly cost: number
  readonly wins: Chance
  readonly losses: Distribution
  readonly classes: readonly ClassOdds[]
  /** The most damaging first. */
  readonly weapons: readonly WeaponOdds[]
  /** G17: the share that it stops of the projectiles that would have hit. */
  readonly intercepts: number
}

export interface MatchupOdds {
  readonly runs: number
  readonly sides: readonly SideOdds[]
  readonly draws: Chance
  /** The share of runs that were drawn because the rounds ran out. */
  readonly timedOut: number
  readonly rounds: Distribution
}

function classesOf({ setup }: Matchup, side: number, { held, fled }: SideTally, runs: number): ClassOdds[] {
  return setup.designs.flatMap((design, index) => {
    const count = setup.ships.filter((ship) => ship.side === side && ship.design === index).length
    const [all, stayed, ran] = [count * runs, held.get(index) ?? 0, fled.get(index) ?? 0]
    if (count === 0) return []
    return {
      name: titleOf(design),
      count,
      held: stayed / all,
      fled: ran / all,
      lost: (all - stayed - ran) / all,
    }
  })
}

function weaponsOf({ rules }: Matchup, { shots, hpDealt }: SideTally, runs: number): WeaponOdds[] {
  const all = sum([...hpDealt.values()])
  return [...hpDealt]
    .map(([type, hp]) => ({
      type,
      name: weaponNamed(type, rules).name,
      shots: (shots.get(type) ?? 0) / runs,
      hpDealt: hp / runs,
      share: hp && hp / all,
    }))
    .sort((a, b) => b.hpDealt - a.hpDealt || (a.type < b.type ? -1 : 1))
}

/** Of one run or more. */
export function matchupOddsOf(matchup: Matchup, tally: Tally): MatchupOdds {
  const { setup, rules, doctrines } = matchup
  const { runs } = tally
  const chanceOf = (outcome: BattleOutcome): Chance => chanceIn(tally.outcomes.get(outcome) ?? 0, runs)
  const sides = tally.sides.map((own, side): SideOdds => {
    const figures = battleContextOf(setup, rules).figures.filter((_, id) => setup.ships[id]?.side === side)
    return {
      name: sideName(matchup, side),
      colour: required(setup.sides[side]).colour,
      doctrine: required(doctrines[side]),
      ships: figures.length,
      cost: sum(figures.map(valueOfShip)),
      wins: chanceOf(side),
      losses: distributionOf(own.losses),
      classes: classesOf(matchup, side, own, runs),
      weapons: weaponsOf(matchup, own, runs),
      intercepts: own.intercepted && own.intercepted / (own.intercepted + own.interceptableHits),
    }
  })
  return {
    runs,
    sides,
    draws: chanceOf(null),
    timedOut: tally.timedOut / runs,
    rounds: distributionOf(tally.rounds),
  }
}
