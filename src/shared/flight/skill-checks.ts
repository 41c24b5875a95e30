// F6 and G10: a d20 and a step die, at or under a score. A step up is a penalty.
import { chanceOf, totalsOfDice, type DiceOutcome } from '../dice'
import { sum } from '../figure'
import type { Dice } from '../dice-source'
import { required } from '../required'
import type { Grade } from '../rules/flight'
import type { Rules } from '../rules/rules'

const D20 = 20
/** This many dice already settle any check, whatever they show. */
const MOST_STEP_DICE = 40

export interface StepDie {
  readonly count: number
  readonly sides: number
  /** −1 for a bonus, which is taken off the d20. */
  readonly sign: number
}

export interface SkillCheck {
  readonly natural: number
  /** What the step die added; negative for a bonus. */
  readonly stepRoll: number
  readonly grade: Grade
}

export function stepDie(steps: number, { flight: { stepDice } }: Rules): StepDie {
  const size = Math.floor(Math.abs(steps))
  const count = size === 0 ? 0 : Math.min(Math.max(size - stepDice.length, 0) + 1, MOST_STEP_DICE)
  return {
    count,
    sides: required(stepDice.at(Math.min(size, stepDice.length) - 1)),
    sign: steps < 0 ? -1 : 1,
  }
}

function gradeOf(natural: number, total: number, score: number, { flight: { endurance } }: Rules): Grade {
  if (natural === D20) return 'critical-failure'
  if (total > score) return 'failure'
  if (total > score * endurance.goodShare) return 'ordinary'
  return total > score * endurance.amazingShare ? 'good' : 'amazing'
}

export function isSuccess(grade: Grade): boolean {
  return grade !== 'failure' && grade !== 'critical-failure'
}

export function rollCheck(score: number, steps: number, label: string, dice: Dice, rules: Rules): SkillCheck {
  const { count, sides, sign } = stepDie(steps, rules)
  const natural = dice.roll(1, D20, label)
  const stepRoll = count === 0 ? 0 : sign * dice.roll(count, sides, 'Step die')
  return { natural, stepRoll, grade: gradeOf(natural, natural + stepRoll, score, rules) }
}

export function gradeChances(score: number, steps: number, rules: Rules): Record<Grade, number> {
  const { count, sides, sign } = stepDie(steps, rules)
  const stepRolls = totalsOfDice(count, sides)
  const chanceOfGrade = (grade: Grade): number => {
    const given = ({ value: natural, chance }: DiceOutcome): number =>
      chance * chanceOf(stepRolls, (roll) => gradeOf(natural, natural + sign * roll, score, rules) === grade)
    return sum(totalsOfDice(1, D20).map(given))
  }
  return {
    amazing: chanceOfGrade('amazing'),
    good: chanceOfGrade('good'),
    ordinary: chanceOfGrade('ordinary'),
    failure: chanceOfGrade('failure'),
    'critical-failure': chanceOfGrade('critical-failure'),
  }
}

/** F6: for one round of holding on under thrust. `steps` is the band's `checkSteps`. */
export function meanStun(score: number, steps: number, rules: Rules): number {
  const chances = Object.entries(gradeChances(score, steps, rules)) as [Grade, number][]
  return sum(chances.map(([grade, chance]) => chance * rules.flight.endurance.stun[grade]))
}
