// The rooms of a ship's new habitats: berths first, then what its role calls for.
import { buildOf, partsOfKind } from '../../../design/build'
import { complementOf } from '../../../design/crew'
import type { Design } from '../../../design/design'
import { changePart } from '../../../design/edits/parts'
import { CABIN, cabinsTaken, habitatsOf } from '../../../design/habitats'
import { partAt } from '../../../design/slots'
import type { Room } from '../../../rules/construction'
import { best } from '../choosing'
import { offered, type Yard } from './yard'

/** Berths for each of the crew, so that there is a relief watch. */
const WATCHES = 2
/** The crew goes into bunks sooner than take more of a habitat than this. */
const MOST_GIVEN_TO_CABINS = 0.7

function berthsPerCabin(room: Room, yard: Yard): number {
  return room.berths / cabinsTaken(room, yard)
}

function densestRoom(yard: Yard): Room | undefined {
  const sleeping = offered(yard.rules.rooms, yard).filter(({ berths }) => berths > 0)
  return best(sleeping, (room) => berthsPerCabin(room, yard))
}

export function mostBerthsInAHabitat(yard: Yard): number {
  const room = densestRoom(yard)
  return room ? Math.floor(yard.hull.cabins / cabinsTaken(room, yard)) * room.berths : 0
}

function roomsFor(berths: number, yard: Yard): Record<string, number> {
  const { role, style, hull, rules } = yard
  const onOffer = offered(rules.rooms, yard)
  const named = (id: string): Room | undefined => onOffer.find((room) => room.id === id)
  const rooms: Record<string, number> = {}
  let space = hull.cabins

  function fit(room: Room | undefined, wanted: number): void {
    const count = room ? Math.min(wanted, Math.floor(space / cabinsTaken(room, yard))) : 0
    if (!room || count <= 0) return
    rooms[room.id] = (rooms[room.id] ?? 0) + count
    space -= count * cabinsTaken(room, yard)
  }

  const [cabin, bunks] = [named(CABIN), densestRoom(yard)]
  const hasRoomForCabins = cabin && berths / berthsPerCabin(cabin, yard) <= space * MOST_GIVEN_TO_CABINS
  const sleeping = hasRoomForCabins ? cabin : bunks
  if (sleeping) fit(sleeping, Math.ceil(berths / sleeping.berths))
  const spare = space
  for (const [index, { room: id, share }] of (style.rooms ?? role.rooms).entries()) {
    const room = named(id)
    // However small the habitat, it has one of the room that matters most.
    if (room) fit(room, Math.max(Math.round((spare * share) / cabinsTaken(room, yard)), index === 0 ? 1 : 0))
  }
  fit(named(role.spareRoom), Infinity)
  return rooms
}

export function furnished(design: Design, yard: Yard): Design {
  const build = buildOf(design, yard.rules)
  const fresh = partsOfKind(build, 'habitat').filter(({ slot }) => !partAt(yard.design, slot))
  const { crew, berths } = complementOf(build, habitatsOf(yard))
  const lacking = Math.max(crew.value * WATCHES, yard.needs.berths ?? 0) - berths.value
  const rooms = roomsFor(Math.ceil(Math.max(lacking, 0) / Math.max(fresh.length, 1)), yard)
  return fresh.reduce((changed, { slot }) => changePart(changed, slot, { rooms }), design)
}
