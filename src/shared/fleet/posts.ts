// B22: who rolls at each station of a ship, and which batteries each gunner has.
import type { Weapon } from '../design/batteries'
import type { Figures } from '../design/figures'
import { roleTraitsOf } from '../design/roles'
import { groupedBy } from '../grouped-by'
import { isOffensive } from '../rules/weapon'
import type { Vessel } from './assessed-ships'
import { atEveryStation, peopleOf, type Person } from './people'

export const STATION_DIE = 20

export interface CrewPost extends Person {
  /** Among those at its station, from 0. */
  readonly place: number
  /** A gunner's share: the batteries are dealt out in order. The first gunner has the packs too. */
  readonly weapons: readonly Weapon[]
  /** False for a drone's captain and engineer, a gunner with nothing to fire, and a pilot with no drive. */
  readonly rolls: boolean
}

export function postsOf(figures: Figures, people: readonly Person[]): CrewPost[] {
  const { design, drives } = figures
  const { crewed } = roleTraitsOf(design)
  const all = atEveryStation(people)
  const gunners = all.filter(({ station }) => station === 'gunner')
  const batteries = groupedBy(
    figures.weapons.filter(({ type }) => isOffensive(type)),
    ({ id, batteryId }) => batteryId ?? id,
  )
  return all.map((person) => {
    const { station, name, skill } = person
    const place = Math.max(gunners.indexOf(person), 0)
    const weapons =
      station === 'gunner' ? batteries.filter((_, each) => each % gunners.length === place).flat() : []
    const rolls = {
      captain: crewed,
      pilot: drives.length > 0,
      gunner: weapons.length > 0 || (place === 0 && design.ordnance.length > 0),
      sensors: true,
      engineer: crewed,
    }[station]
    return { station, name, skill, place, weapons, rolls }
  })
}

/** The packs, which have no `weaponId`, fall to the first gunner. */
export function fires({ station, weapons }: CrewPost, weaponId: string | null): boolean {
  return station === 'gunner' && (weaponId === null || weapons.some(({ id }) => id === weaponId))
}

/** G10: that of its gunner where the crews roll, and otherwise the crew's score. */
export function skillToFire({ ship, assessment }: Vessel, weaponId: string | null): number {
  const posts = assessment.rules.options.crewRolls ? postsOf(assessment, peopleOf(ship)) : []
  return posts.find((post) => fires(post, weaponId))?.skill ?? ship.crewScore
}
