// G10: the four ways of rolling to hit.
import { chanceOf, roundDown, totalsOfDice } from '../dice'
import { sum, sumOf, term, type Figure, type Source, type Term } from '../figure'
import { gradeChances, isSuccess, rollCheck } from '../flight/skill-checks'
import { lengthOf, type Vector } from '../vector'
import { closingSpeed } from '../flight/closing-speed'
import type { Dice } from '../dice-source'
import type { Course } from '../rules/gunnery'
import type { ToHitMethod } from '../rules/options'
import { sourceAt, type Rules } from '../rules/rules'
import { inSentence } from '../words'
import type { WorkingStep } from './working'

/** All that may bear on a shot. Each method reads only its own. */
export interface Aim {
  readonly method: ToHitMethod
  readonly crewScore: number
  /** B22: the name of whoever rolls, if anyone is named. */
  readonly gunner?: string
  readonly sensorBonus: number
  /** The target's, as a positive figure. */
  readonly ecmPenalty: number
  /** The GM's: for size, say. More is better; under `steps` it counts in steps. */
  readonly modifier?: number
  /** For `brackets`, from the firing. */
  readonly brackets?: number
  readonly course?: Course
  /** For `brackets`. B18: no ship of the attacker's side can see the target. */
  readonly isUnseen?: boolean
  /** For `steps`: relative speed in hexes a round, and F6's penalty. */
  readonly relativeSpeed?: number
  readonly thrustSteps?: number
}

export type ToHit =
  | { readonly method: 'automatic' }
  | { readonly method: 'half-on-miss'; readonly atMost: Figure }
  | { readonly method: 'brackets'; readonly bonus: Figure; readonly atLeast: number }
  | { readonly method: 'steps'; readonly steps: Figure; readonly atMost: number }

export const AUTOMATIC: ToHit = { method: 'automatic' }

export const COURSES: Readonly<Record<Course, string>> = {
  closing: 'Approaching',
  opening: 'Receding',
  crossing: 'Crossing',
}

/** Position and velocity are the target's, less the attacker's. A target at rest counts as closing. */
export function courseOf(position: Vector, velocity: Vector, { gunnery }: Rules): Course {
  const closing = closingSpeed(position, velocity)
  const along = lengthOf(velocity) * Math.cos((gunnery.toHit.courseDegrees * Math.PI) / 180)
  if (Math.abs(closing) < along * (1 - 1e-9)) return 'crossing'
  return closing < 0 ? 'opening' : 'closing'
}

export function toHitOf(aim: Aim, rules: Rules): ToHit {
  const { toHit } = rules.gunnery
  const source = (figure: keyof typeof toHit, usual?: Source): Source =>
    sourceAt(rules, `gunnery.toHit.${figure}`, usual)
  const { method, crewScore, sensorBonus, ecmPenalty, modifier = 0 } = aim
  if (method === 'automatic') return AUTOMATIC
  if (method === 'steps') {
    const steps = sumOf('G10', [
      term(
        'Relative speed',
        roundDown(Math.abs(aim.relativeSpeed ?? 0) / toHit.hexesPerStep),
        source('hexesPerStep', 'W'),
      ),
      term('Thrust on the crew', aim.thrustSteps ?? 0, 'W'),
      term('Sensors', -Math.floor(sensorBonus / toHit.pointsPerStep), source('pointsPerStep')),
      term('Enemy ECM', Math.floor(ecmPenalty / toHit.pointsPerStep), source('pointsPerStep')),
      term('The GM’s modifier', -modifier, 'H'),
    ])
    return { method, steps, atMost: crewScore }
  }
  const common: Term[] = [
    term('Sensors', sensorBonus, 'H'),
    term('Enemy ECM', -ecmPenalty, 'H'),
    term('The GM’s modifier', modifier, 'H'),
  ]
  if (method === 'half-on-miss')
    return { method, atMost: sumOf('G10', [term('Crew', crewScore, 'I2'), ...common]) }
  if (aim.isUnseen) return { method, bonus: sumOf('B18', []), atLeast: 20 }
  const { brackets = 0, course = 'closing' } = aim
  const own = [
    term('Crew', crewScore - toHit.bracketsCrewScore, source('bracketsCrewScore')),
    term('Range', -brackets, 'CR'),
    term(`Target ${inSentence(COURSES[course])}`, toHit.courses[course], source('courses', 'CR')),
  ]
  return { method, bonus: sumOf('G10', [...own, ...common]), atLeast: toHit.bracketsTarget }
}

function reaches(natural: number, { bonus, atLeast }: Extract<ToHit, { method: 'brackets' }>): boolean {
  return natural === 20 || natural + bonus.value >= atLeast
}

/** Shots, or the chances of one shot, that land at full and at half damage. The rest miss. */
export interface Landed {
  readonly full: number
  readonly half: number
}

export function hitChances(toHit: ToHit, rules: Rules): Landed {
  switch (toHit.method) {
    case 'automatic':
      return { full: 1, half: 0 }
    case 'half-on-miss': {
      const full = chanceOf(totalsOfDice(3), (roll) => roll <= toHit.atMost.value)
      return { full, half: 1 - full }
    }
    case 'brackets':
      return { full: chanceOf(totalsOfDice(1, 20), (roll) => reaches(roll, toHit)), half: 0 }
    case 'steps': {
      const { amazing, good, ordinary } = gradeChances(toHit.atMost, toHit.steps.value, rules)
      return { full: sum([amazing, good, ordinary]), half: 0 }
    }
  }
}

function describeNeed(toHit: Exclude<ToHit, { method: 'automatic' }>): string {
  if (toHit.method === 'half-on-miss') return `${toHit.atMost.value} or less`
  if (toHit.method === 'steps') return `${toHit.atMost} or less with the step die`
  return `${Math.min(Math.max(toHit.atLeast - toHit.bonus.value, 1), 20)} or more`
}

/** Each shot has its own roll, which a `gunner` is asked for by name. */
export function rollToHit(
  toHit: ToHit,
  shots: number,
  dice: Dice,
  rules: Rules,
  working?: WorkingStep[],
  gunner?: string,
): Landed {
  if (toHit.method === 'automatic') return { full: shots, half: 0 }
  const label = gunner ? `${gunner}, gunner, to hit` : 'To hit'
  let full = 0
  for (let shot = 0; shot < shots; shot++) {
    dice.noteNext?.({ needs: describeNeed(toHit) })
    let hit: boolean
    if (toHit.method === 'steps') {
      const { natural, stepRoll, grade } = rollCheck(toHit.atMost, toHit.steps.value, label, dice, rules)
      hit = isSuccess(grade)
      working?.push({
        kind: 'to-hit',
        method: toHit.method,
        roll: natural,
        added: stepRoll,
        needed: toHit.atMost,
        hit,
      })
    } else if (toHit.method === 'brackets') {
      const roll = dice.roll(1, 20, label)
      hit = reaches(roll, toHit)
      working?.push({
        kind: 'to-hit',
        method: toHit.method,
        roll,
        added: toHit.bonus.value,
        needed: toHit.atLeast,
        hit,
      })
    } else {
      const roll = dice.roll(3, 6, label)
      hit = roll <= toHit.atMost.value
      working?.push({ kind: 'to-hit', method: toHit.method, roll, added: 0, needed: toHit.atMost.value, hit })
    }
    if (hit) full++
  }
  return { full, half: toHit.method === 'half-on-miss' ? shots - full : 0 }
}
