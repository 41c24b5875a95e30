// G17
import type { Weapon } from '../design/batteries'
import { chanceOf, type DiceOutcome } from '../dice'
import { sum } from '../figure'
import type { Dice } from '../dice-source'
import type { Landed } from './to-hit'
import type { WorkingStep } from './working'

const D10 = 10

/** A rating for each weapon of these groups that could intercept, the best first. Leave out those that have fired. */
export function interceptRatings(groups: readonly Pick<Weapon, 'interceptRating' | 'count'>[]): number[] {
  const ratings: number[] = []
  for (const { interceptRating, count } of groups.toSorted((a, b) => b.interceptRating - a.interceptRating))
    for (let each = 0; interceptRating > 0 && each < count; each++) ratings.push(interceptRating)
  return ratings
}

export interface Interception {
  readonly stopped: number
  readonly through: Landed
  /** How many weapons rolled, from the head of the list. The rest wait for later attacks. */
  readonly used: number
}

function stoppedBy(roll: number, rating: number, incoming: number): number {
  return roll <= rating ? Math.min(roll, incoming) : 0
}

/** The defender sees which shots are true, and stops those before any that would do half damage. */
export function intercept(
  ratings: readonly number[],
  { full, half }: Landed,
  dice: Dice,
  working?: WorkingStep[],
): Interception {
  let [incoming, used] = [full + half, 0]
  for (const rating of ratings) {
    if (incoming === 0) break
    dice.noteNext?.({ needs: `${rating} or less` })
    const roll = dice.roll(1, D10, 'Interception')
    const stopped = stoppedBy(roll, rating, incoming)
    incoming -= stopped
    used++
    working?.push({ kind: 'interception', roll, rating, stopped, incoming })
  }
  const through = { full: Math.max(incoming - half, 0), half: Math.min(incoming, half) }
  return { stopped: full + half - incoming, through, used }
}

export interface InterceptionOdds {
  /** The chance of each number of projectiles getting through, from none up. */
  readonly through: readonly DiceOutcome[]
  readonly allStopped: number
  readonly meanStopped: number
}

export function interceptionOdds(ratings: readonly number[], salvo: number): InterceptionOdds {
  let chances = Array.from({ length: salvo + 1 }, (_, incoming) => Number(incoming === salvo))
  for (const rating of ratings) {
    const next = chances.map(() => 0)
    chances.forEach((chance, incoming) => {
      for (let roll = 1; roll <= D10; roll++) {
        const left = incoming - stoppedBy(roll, rating, incoming)
        next[left] = (next[left] ?? 0) + chance / D10
      }
    })
    chances = next
  }
  const through = chances.map((chance, value) => ({ value, chance }))
  return {
    through,
    allStopped: chanceOf(through, (value) => value === 0),
    meanStopped: sum(through.map(({ value, chance }) => (salvo - value) * chance)),
  }
}
