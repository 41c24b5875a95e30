// What a set-up map shows. Everything is in hexes, and the map draws nothing that is not here.
import type { Placement } from '../../battle/movement/movement-system'
import type { GoalLine } from '../../battle/objectives'
import type { Vector } from '../../vector'

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'

/** The party's ships go by letter, and all others by their contact numbers. */
export interface Designation {
  readonly standing: 'party' | 'seen' | 'unseen'
  /** Counted from 1. The craft of an enemy flight have a number each. */
  readonly first: number
  readonly last: number
}

/** A ship, or a flight. */
export interface ChartMark extends Designation {
  readonly side: number
  readonly placement: Placement
  /** B20 */
  readonly arrives?: number
}

export interface ChartPlanet {
  readonly name: string
  readonly position: Vector
  readonly radius: number
}

export interface Chart {
  readonly marks: readonly ChartMark[]
  readonly planets: readonly ChartPlanet[]
  readonly lines: readonly (GoalLine & { readonly label: string })[]
  readonly hexKm: number
}

/** A to Z, and then AA. */
function lettered(number: number): string {
  const before = Math.floor((number - 1) / LETTERS.length)
  return (before > 0 ? lettered(before) : '') + LETTERS.charAt((number - 1) % LETTERS.length)
}

/** "B", "3–8", or "3 and 11 more" where they do not run on. */
export function designationOf(marks: readonly [Designation, ...Designation[]]): string {
  const written = marks[0].standing === 'party' ? lettered : String
  const first = marks.reduce((least, mark) => Math.min(least, mark.first), Infinity)
  const last = marks.reduce((most, mark) => Math.max(most, mark.last), 0)
  const others = marks.reduce((count, mark) => count + mark.last - mark.first + 1, -1)
  if (others === 0) return written(first)
  return last - first === others
    ? `${written(first)}–${written(last)}`
    : `${written(first)} and ${others} more`
}
