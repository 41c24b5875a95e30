import { sum, term, type Term } from '../figure'
import type { Room } from '../rules/construction'
import { countOf } from '../words'
import { installedOfKind, sourceOf, type Build, type InstalledSystem } from './build'

export const CABIN = 'cabin'

export interface Habitat extends InstalledSystem {
  readonly rooms: readonly { readonly room: Room; readonly count: number }[]
  readonly cabinsUsed: number
}

/** The space that one such room takes, counted in cabins. */
export function cabinsTaken(room: Room, { features }: Build): number {
  const factor = Math.max(1, ...features.map(({ berthSpaceFactor }) => berthSpaceFactor))
  return room.cabins * (room.berths > 0 ? factor : 1)
}

/** A habitat that lists no rooms is all cabins. */
export function roomCounts({ part, hull }: InstalledSystem, build: Build): Readonly<Record<string, number>> {
  const cabin = build.rules.rooms.get(CABIN)
  return part.rooms ?? (cabin ? { [CABIN]: Math.floor(hull.cabins / cabinsTaken(cabin, build)) } : {})
}

export function habitatOf(installed: InstalledSystem, build: Build): Habitat {
  const rooms = Object.entries(roomCounts(installed, build)).flatMap(([id, count]) => {
    const room = build.rules.rooms.get(id)
    return room && count > 0 ? [{ room, count }] : []
  })
  return {
    ...installed,
    rooms,
    cabinsUsed: sum(rooms.map(({ room, count }) => count * cabinsTaken(room, build))),
  }
}

export function habitatsOf(build: Build): Habitat[] {
  return installedOfKind(build, 'habitat').map((installed) => habitatOf(installed, build))
}

/** A term for each kind of room in the ship. */
export function roomTerms(
  habitats: readonly Habitat[],
  what: 'berths' | 'sleepers' | 'cargoTons' | 'price',
): Term[] {
  const counts = new Map<Room, number>()
  for (const { room, count } of habitats.flatMap(({ rooms }) => rooms)) {
    counts.set(room, (counts.get(room) ?? 0) + count)
  }
  return [...counts].map(([room, count]) =>
    term(countOf(count, room), count * room[what], sourceOf(room, what)),
  )
}
