// A ship that has been sent, taken into a fleet: in place of its own copy of her, or as a newcomer.
import type { Design } from '../design/design'
import { required } from '../required'
import type { Stored } from '../stored'
import { holding, pruned, removeShips, setCarrier, shipIdMaker } from './edits'
import { designOf, type Fleet, type Origin, type Ship } from './fleet'
import { withMyLines } from './merged-log'
import { shipForPlayers } from './players-copy'
import { withHerCraft } from './sent-ship'

export interface Acceptance {
  /** The fleet's own copy of her. Without one she joins it. */
  readonly shipId?: string
  /** Takes the file's log as it is, and gives up what only the fleet's copy has done to it. */
  readonly dropsOwnLines?: boolean
  /** The library designs that the fleet's ships were built from, by id. */
  readonly library?: ReadonlyMap<string, Stored<Design>>
}

/** The library is not to offer to refit her back, until its design next changes. */
function afterRefit(origin: Origin, { library }: Acceptance): Origin {
  const source = library?.get(origin.designId)
  return source ? { ...origin, declined: source.revision } : origin
}

/** Whatever a file carries is the sender's to say. All else stays as the receiver had it. */
function updated(mine: Ship, theirs: Ship, acceptance: Acceptance): Ship {
  const carried = shipForPlayers(mine)
  const own = Object.fromEntries(Object.entries(mine).filter(([field]) => !(field in carried)))
  const { squadron, gmNotes, origin } = mine
  return {
    ...own,
    ...(acceptance.dropsOwnLines ? theirs : withMyLines(theirs, mine)),
    squadron,
    gmNotes,
    ...(origin && mine.design !== theirs.design && { origin: afterRefit(origin, acceptance) }),
  }
}

/** From the file's ids to the fleet's. A craft is found by its identity, be it aboard her or not. */
function idsIn(fleet: Fleet, arriving: readonly Ship[], shipId?: string): Map<string | undefined, string> {
  const nextId = shipIdMaker(fleet)
  const unclaimed = new Map(
    fleet.ships.flatMap(({ id, identity }) => (identity && id !== shipId ? [[identity, id] as const] : [])),
  )
  return new Map(
    arriving.map(({ id, identity = '' }, index) => {
      const found = index === 0 ? shipId : unclaimed.get(identity)
      unclaimed.delete(identity)
      return [id, found ?? nextId()]
    }),
  )
}

/** One that has GM notes stays in the fleet, no longer aboard, so that the notes are not lost. */
function withoutCraft(fleet: Fleet, gone: readonly Ship[]): Fleet {
  if (gone.length === 0) return fleet
  const noted = gone.flatMap(({ id, gmNotes }) => (gmNotes || id === fleet.ourShip ? id : []))
  const others = gone.flatMap(({ id }) => (noted.includes(id) ? [] : id))
  return removeShips(setCarrier(fleet, noted, undefined), others)
}

/** `sent` is a fleet in which `sentShipIn` finds a ship. */
export function acceptShip(fleet: Fleet, sent: Fleet, acceptance: Acceptance = {}): Fleet {
  const arriving = withHerCraft(sent, required(sent.ourShip))
  const ids = idsIn(fleet, arriving, acceptance.shipId)
  const herId = required(ids.get(sent.ourShip))
  const ships = new Map(fleet.ships.map((ship) => [ship.id, ship]))
  const { squadron = '', carriedBy: herCarrier } = ships.get(herId) ?? {}
  let stocked = fleet
  for (const ship of arriving) {
    const id = required(ids.get(ship.id))
    const [grown, design] = holding(stocked, designOf(sent, ship))
    const theirs = shipForPlayers({ ...ship, id, design, squadron, carriedBy: ids.get(ship.carriedBy) })
    const mine = ships.get(id)
    ships.set(id, mine ? updated(mine, theirs, acceptance) : theirs)
    stocked = grown
  }
  const name = fleet.ourShip === herId ? required(ships.get(herId)).name : fleet.name
  const arrived = new Set(ids.values())
  const merged = withoutCraft(
    pruned(fleet, { ...stocked, name, ships: [...ships.values()] }),
    withHerCraft(fleet, herId).filter(({ id }) => !arrived.has(id)),
  )
  return herCarrier ? setCarrier(merged, [herId], herCarrier) : merged
}
