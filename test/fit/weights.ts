// The weights under which the ratio of two sides' values best foretells their score.
import { weighedValueOf, type ValueWeights } from '@shared/fleet/battle-value'
import { fightingTraitsOf } from '@shared/fleet/fighting-traits'
import { levenbergMarquardt } from 'ml-levenberg-marquardt'
import { ratioOf, type Sample } from './contests'

const FIRST_GUESS: Omit<ValueWeights, 'scale'> = {
  blowPower: 2,
  reachPower: 1,
  projectileWorth: 1,
  packWorth: 2,
  weaponsPower: 0.4,
  hpPower: 0.6,
  armourPower: 0.5,
  thrustPower: 0.5,
  interceptionPower: 0.5,
  woundRate: 0.5,
  failingWorth: 0.5,
}
const NAMES = Object.keys(FIRST_GUESS)
const FIRST_STEEPNESS = 1.5
/** The scale is not fitted: it gives this value to the middle ship of the first sample. */
const MEDIAN_VALUE = 1000
const FIGURES_KEPT = 3

/**
 * A side with r times the other's value is expected to score 1 ÷ (1 + r^−k). Each sample has a steepness k of its own,
 * so duels say only how ships rank. How far apart they stand comes from the sides of several ships, whose values are added.
 */
export function fittedWeights(samples: readonly Sample[]): ValueWeights {
  const traits = samples.map(({ ships }) =>
    ships.map((ship) => fightingTraitsOf(ship.figures, ship.condition)),
  )
  const contests = samples.flatMap(({ contests }, sample) => contests.map((contest) => ({ contest, sample })))

  // Logarithms are what is fitted, so that every weight stays positive.
  const weightsFrom = (logs: readonly number[]): ValueWeights => {
    const named = Object.fromEntries(NAMES.map((name, at) => [name, Math.exp(logs[at]!)]))
    const unscaled = { scale: 1, ...named } as ValueWeights
    const values = traits[0]!.map((ship) => weighedValueOf(ship, unscaled)).sort((a, b) => a - b)
    return { ...unscaled, scale: MEDIAN_VALUE / values[values.length >> 1]! }
  }
  const expectedScores = (logs: number[]) => {
    const weights = weightsFrom(logs)
    const values = traits.map((ships) => ships.map((ship) => weighedValueOf(ship, weights)))
    return (at: number): number => {
      const { contest, sample } = contests[at]!
      return 1 / (1 + ratioOf(contest, values[sample]!) ** -Math.exp(logs[NAMES.length + sample]!))
    }
  }

  const { parameterValues } = levenbergMarquardt(
    { x: contests.map((_, at) => at), y: contests.map(({ contest }) => contest.score) },
    expectedScores,
    {
      initialValues: [...Object.values(FIRST_GUESS), ...samples.map(() => FIRST_STEEPNESS)].map(Math.log),
      damping: 100,
      dampingStepDown: 2,
      gradientDifference: 1e-5,
      maxIterations: 25,
    },
  )
  const weights = Object.entries(weightsFrom(parameterValues))
  return Object.fromEntries(
    weights.map(([name, weight]) => [name, Number(weight.toPrecision(FIGURES_KEPT))]),
  ) as ValueWeights
}
