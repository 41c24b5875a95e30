// One ship on her way between a player and the GM: a fleet that holds her, her craft and nothing else.
import { withBudget } from '../design/budget'
import { idMaker } from '../design/unique-names'
import { required } from '../required'
import { craftAboard } from './carried-craft'
import { changeShips, holding } from './edits'
import { designOf, emptyFleet, type Fleet, type Ship } from './fleet'
import { shipForPlayers } from './players-copy'

/** She comes first, and each carrier before what it carries. */
export function withHerCraft(fleet: Fleet, shipId: string): Ship[] {
  const ships = fleet.ships.filter(({ id }) => id === shipId)
  for (const carrier of ships) ships.push(...craftAboard(fleet, carrier))
  return ships
}

/** By ship id. A ship that has an identity keeps it. */
export function withIdentities(fleet: Fleet, identities: ReadonlyMap<string, string>): Fleet {
  return changeShips(fleet, [...identities.keys()], ({ id, identity }) => ({
    identity: identity ?? identities.get(id),
  }))
}

/** The same ships, as ones that no other copy will be taken for. */
export function asStrangers(fleet: Fleet, newIdentity: () => string): Fleet {
  return { ...fleet, ships: fleet.ships.map((ship) => ({ ...ship, identity: newIdentity() })) }
}

/** Even the ids are new, since the old ones would tell how large her fleet is. */
export function shipToSend(fleet: Fleet, shipId: string): Fleet {
  const ships = withHerCraft(fleet, shipId)
  const nextId = idMaker([])
  const ids = new Map<string | undefined, string>(ships.map(({ id }) => [id, nextId()]))
  return ships.reduce<Fleet>(
    (sent, ship) => {
      const [stocked, design] = holding(sent, withBudget(designOf(fleet, ship), undefined))
      const links = { id: required(ids.get(ship.id)), carriedBy: ids.get(ship.carriedBy) }
      const copy = shipForPlayers({ ...ship, ...links, design, squadron: '' })
      return { ...stocked, ships: [...sent.ships, copy] }
    },
    { ...emptyFleet(required(ships[0]).name), ourShip: ids.get(shipId) },
  )
}

/** None if the fleet holds other ships or notes as well, which accepting her alone would leave behind. */
export function sentShipIn(file: Fleet): Ship | undefined {
  const ships = withHerCraft(file, file.ourShip ?? '')
  const hasMore = ships.length < file.ships.length || file.notes || ships.some(({ gmNotes }) => gmNotes)
  return ships[0]?.identity && !hasMore ? ships[0] : undefined
}
