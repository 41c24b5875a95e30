// A navy is no rule: it is a taste in ships, and a look, for what is generated in a campaign.
import { searchable } from '../search'
import type { HullShape } from './hull-shapes'

export const NAVY_LIMITS = { navies: 24, name: 40, prefix: 10, names: 300 } as const

export interface Navy {
  readonly name: string
  /** As "#5b8def". */
  readonly colour: string
  /** It stands before each ship's name, and may be empty. */
  readonly prefix: string
  /** The ids of what it fits wherever the rules allow that and it will serve. */
  readonly weapons: readonly string[]
  readonly drive?: string
  readonly armour?: string
  readonly shape?: HullShape
  readonly shipNames: readonly string[]
  readonly classNames: readonly string[]
}

export type NameList = 'shipNames' | 'classNames'

/** A navy with an empty list numbers its own name, so that it never borrows another's. */
export function namesFrom(navy: Navy, list: NameList): readonly string[] {
  return navy[list].length > 0 ? navy[list] : [navy.name]
}

/** A list that runs out goes round again with numbers, so "Aster 2" may be itself or come from "Aster". */
export function stemsOf(name: string): string[] {
  const stem = name.replace(/[ -]\d+$/, '')
  return [searchable(name), ...(stem === name ? [] : stemsOf(stem))]
}

export function prefixed(name: string, prefix: string): string {
  return prefix ? `${prefix} ${name}` : name
}

/** What marks a name as this navy's when it is from neither of its lists. */
export function markOf({ prefix, name }: Navy): string {
  return prefix || name
}
