// Which recipes to try next: those a rung away from the best so far, on the way to its band.
import type { Dice } from '../../dice-source'
import { randomBetween, ranked } from '../../generator/choosing'
import { required } from '../../required'
import type { Knob, Ladders, Recipe } from './recipe'
import type { Trial } from './trying'

/** As a ladder's `weight`: the size of step that is wanted. */
const STEP = { fine: 1, middling: 1.8, coarse: 2.6 }
/** In log-odds: a gap that calls for more than a fine step, and one that is put down to luck. */
const GAP = { wide: 1.5, lucky: 0.3 }
/** What counts against a step, in the same terms: chance, not knowing its effect, and each rung from the first recipe. */
const AGAINST = { chance: 1.5, blindness: 0.6, straying: 0.4 }

export interface Attempt extends Trial {
  readonly recipe: Recipe
}

/** Where a search stands. */
export interface Footing {
  readonly from: Attempt
  readonly step: number
}

function isOneSided({ chance }: Trial): boolean {
  return chance === 0 || chance === 1
}

function distanceOf({ gap, isDull }: Trial): number {
  return Math.abs(gap) + (isDull ? GAP.wide : 0)
}

/** Steps are coarse while the fight stays one-sided the same way, and fine once it has tipped. */
export function footingAfter(attempt: Attempt, before?: Footing): Footing {
  const isWorse = ({ from }: Footing): boolean =>
    !isOneSided(from) && (isOneSided(attempt) || distanceOf(attempt) > distanceOf(from) + GAP.lucky)
  const from = before && isWorse(before) ? before.from : attempt
  const hasTipped = before !== undefined && before.from.gap * attempt.gap < 0
  if (isOneSided(from)) return { from, step: hasTipped ? STEP.middling : STEP.coarse }
  return { from, step: distanceOf(from) > GAP.wide ? STEP.middling : STEP.fine }
}

function rungOf<Name extends Knob>(recipe: Recipe, knob: Name, ladders: Ladders): number {
  return ladders[knob].rungs.indexOf(recipe[knob])
}

/** The likeliest first. */
export function nextRecipes({ from, step }: Footing, first: Recipe, ladders: Ladders, dice: Dice): Recipe[] {
  const steps = (Object.keys(ladders) as Knob[]).flatMap((knob) => {
    const { rungs, weight, isBlind } = ladders[knob]
    const [now, home] = [rungOf(from.recipe, knob, ladders), rungOf(first, knob, ladders)]
    const ways = isBlind || (from.isDull && !isOneSided(from)) ? [1, -1] : [from.gap > 0 ? 1 : -1]
    return ways
      .map((by) => now + by)
      .filter((rung) => rung >= 0 && rung < rungs.length)
      .map((rung) => ({
        recipe: { ...from.recipe, [knob]: required(rungs[rung]) },
        misfit:
          Math.abs(weight - step) +
          (isBlind ? AGAINST.blindness : 0) +
          Math.abs(rung - home) * AGAINST.straying,
      }))
  })
  return ranked(steps, ({ misfit }) => randomBetween(0, AGAINST.chance, dice) - misfit).map(
    ({ recipe }) => recipe,
  )
}
