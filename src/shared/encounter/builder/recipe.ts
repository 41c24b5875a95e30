// All that the builder tunes, each as a ladder of values from the party's easiest to its hardest.
import { DEFAULT_CREW_SCORE } from '../../fleet/fleet'
import type { Job } from '../../generator/roles'
import type { Doctrine } from '../../simulation/doctrines'
import { required } from '../../required'
import { isTimed, USUAL_ROUNDS } from '../encounter'
import { sizesFor, type Premise } from './premise'

export interface Recipe {
  readonly sm: number
  readonly count: number
  readonly armament: Job
  /** Batteries. Under 1, it is the share of one battery's mounts that are filled. */
  readonly batteries: number
  /** From 0, one layer of the cheapest material, to 1, the best in several. */
  readonly armour: number
  readonly crewScore: number
  /** The share of its HP that each ship has already lost. */
  readonly damage: number
  readonly doctrine: Doctrine
  /** A multiple of the start's usual distance. */
  readonly distance: number
  /** In hexes a round, added to the start's usual speed. */
  readonly speed: number
  readonly rounds: number
}

export type Knob = keyof Recipe

export interface Ladder<Value> {
  /** A knob that is locked, or that would change nothing, has none. */
  readonly rungs: readonly Value[]
  /** How much one rung is likely to change the odds, from 1 to 3. */
  readonly weight: number
  /** Either way may be the harder. */
  readonly isBlind?: boolean
}

export type Ladders = { readonly [Name in Knob]: Ladder<Recipe[Name]> }

const COUNTS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 22, 27, 33, 40, 50, 60, 75, 90, 110]
const DISTANCES = [3, 2.4, 2, 1.6, 1.25, 1, 0.8, 0.6, 0.45, 0.3]
const SPEEDS = [20, 14, 10, 7, 5, 3, 2, 1, 0]
const ROUNDS = [3, 4, 5, 6, 7, USUAL_ROUNDS, 9, 10, 12, 14, 16]
const CREW_SCORES = [6, 8, 10, DEFAULT_CREW_SCORE, 14, 16]

function nearest([first, ...others]: readonly number[], wanted: number): number {
  return others.reduce(
    (best, rung) => (Math.abs(rung - wanted) < Math.abs(best - wanted) ? rung : best),
    first ?? wanted,
  )
}

export function laddersFor({ order, rules, party, objective, foe }: Premise): Ladders {
  const { keepsEnemy, keepsStart, encounter } = order
  const ladder = <Value>(rungs: readonly Value[], weight: number, isFree: boolean): Ladder<Value> => ({
    rungs: isFree ? rungs : [],
    weight,
  })
  const ofShips = <Value>(rungs: readonly Value[], weight: number): Ladder<Value> =>
    ladder(rungs, weight, !keepsEnemy)
  const mostShips = foe.mostShips + party.ships - 1
  const isRunning = objective === 'escape' || objective === 'get-past'
  const crewsCount =
    (encounter.terms.options?.crewRolls ?? rules.options.crewRolls) ||
    (encounter.terms.toHit ?? rules.campaign.toHit) !== 'automatic'
  return {
    sm: ofShips(sizesFor(foe, party, rules), 3),
    count: ofShips(
      COUNTS.filter((count) => count <= mostShips),
      party.ships > 3 ? 1.5 : 2.5,
    ),
    armament: ofShips<Job>(['turrets', 'bow-guns', 'main-beam', 'main-gun'], 2.5),
    batteries: ofShips([0.1, 0.2, 0.35, 0.5, 0.7, 1, 2, 3], 1.5),
    armour: ladder([0, 0.35, 0.7, 1], 2, !keepsEnemy && party.isArmed),
    crewScore: ladder(CREW_SCORES, 1, !keepsEnemy && crewsCount),
    damage: ladder([0.5, 0.4, 0.3, 0.2, 0.1, 0], 0.7, !keepsEnemy && party.isArmed),
    doctrine: { rungs: ['stand-off', 'close', 'flank'], weight: 1.5, isBlind: true },
    distance: {
      ...ladder(DISTANCES, 1, !keepsStart),
      isBlind: !isTimed(objective) && objective !== 'escape',
    },
    speed: { ...ladder(isRunning ? SPEEDS : [3, 2, 1, 0], 1, !keepsStart), isBlind: !isRunning },
    rounds: ladder(ROUNDS, 1, isTimed(objective)),
  }
}

/**
 * A first guess, and then others in case that cannot be built. Against ships that are not made for fighting it is
 * smaller, fewer and more lightly armed.
 */
export function firstRecipes({ party, objective }: Premise, ladders: Ladders): [Recipe, ...Recipe[]] {
  const { designs, isMilitary } = party
  const sizes = designs.map(({ sm }) => sm).sort((a, b) => a - b)
  const usualSm = required(sizes[Math.floor(sizes.length / 2)])
  const first: Recipe = {
    sm: nearest(ladders.sm.rungs, isMilitary ? usualSm : usualSm - 2),
    count: nearest(ladders.count.rungs, designs.length * (isMilitary ? 0.7 : 0.5)),
    armament: isMilitary ? 'main-gun' : 'bow-guns',
    batteries: isMilitary ? 2 : party.isArmed ? 1 : 0.5,
    armour: isMilitary ? 1 : 0.35,
    crewScore: DEFAULT_CREW_SCORE,
    damage: 0,
    doctrine: 'close',
    distance: 1,
    speed: objective === 'get-past' ? 3 : objective === 'escape' ? 1 : 0,
    rounds: USUAL_ROUNDS,
  }
  return [first, ...ladders.armament.rungs.map((armament) => ({ ...first, armament, batteries: 1 }))]
}
