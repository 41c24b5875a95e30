// A navy is no rule: it is a taste in ships, and a look, for what is generated in a campaign.
import { searchable } from '../search'
import { quoted } from '../words'

export const NAVY_LIMITS = { navies: 24, name: 40, prefix: 10, names: 300, weapons: 12 } as const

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
  readonly shipNames: readonly string[]
  readonly classNames: readonly string[]
}

/** A navy with an empty list numbers its own name, so that it never borrows another's. */
export function namesFrom(navy: Navy, list: 'shipNames' | 'classNames'): readonly string[] {
  return navy[list].length > 0 ? navy[list] : [navy.name]
}

/** A list that runs out goes round again with numbers, so "Aster 2" is the same name as "Aster". */
export function stemOf(name: string): string {
  return searchable(name).replace(/( \d+)+$/, '')
}

/** What marks a name as this navy's when it is from neither of its lists. */
export function markOf({ prefix, name }: Navy): string {
  return prefix || name
}

/** A sentence about the first name or prefix that two of them share, if there is one. */
export function sharedName(navies: readonly Navy[]): string | undefined {
  const owners = new Map<string, Navy>()
  for (const navy of navies) {
    for (const name of [navy.name, markOf(navy), ...navy.shipNames, ...navy.classNames]) {
      const owner = owners.get(stemOf(name)) ?? navy
      if (owner !== navy)
        return `${quoted(name)} is taken by ${quoted(owner.name)}. Two navies never share a name.`
      owners.set(stemOf(name), navy)
    }
  }
  return undefined
}
