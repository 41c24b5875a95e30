import type { Build, InstalledSystem } from '../build'
import type { Design } from '../design'
import { CABIN, cabinsTaken, habitatOf, roomCounts } from '../habitats'
import { partAt, type SlotId } from '../slots'
import { changePart } from './parts'

/** Other rooms are traded for plain cabins, for as long as there are any. */
export function setRooms(build: Build, habitat: InstalledSystem, roomId: string, count: number): Design {
  const wanted = { ...roomCounts(habitat, build), [roomId]: count }
  const cabin = build.rules.rooms.get(CABIN)
  const excess =
    habitatOf({ ...habitat, part: { ...habitat.part, rooms: wanted } }, build).cabinsUsed -
    habitat.hull.cabins
  if (cabin && roomId !== CABIN && excess > 0) {
    wanted[CABIN] = (wanted[CABIN] ?? 0) - Math.ceil(excess / cabinsTaken(cabin, build))
  }
  return changePart(build.design, habitat.slot, {
    rooms: Object.fromEntries(Object.entries(wanted).filter(([, left]) => left > 0)),
  })
}

export function removeRoom(design: Design, slot: SlotId, roomId: string): Design {
  const rooms = Object.entries(partAt(design, slot)?.rooms ?? {})
  return changePart(design, slot, { rooms: Object.fromEntries(rooms.filter(([id]) => id !== roomId)) })
}
