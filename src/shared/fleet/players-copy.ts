// A fleet as players may see it. Fields are listed to be let through, so a new one, or one that a GM typed
// into the file, stays with the GM until it is named here.
import { designOf, type Fleet, type Ship } from './fleet'
import type { ShipLogEntry } from './ships-papers'

function lineForPlayers({ date, text, paid, battle, isWork, id, corrections }: ShipLogEntry): ShipLogEntry {
  return { date, text, paid, battle, isWork, id, corrections }
}

export function shipForPlayers(ship: Ship): Ship {
  const { id, name, hullNumber, design, squadron, captain, crewScore, status, carriedBy, condition } = ship
  const { identity, people, purse, log, removedLines, manifest } = ship
  return {
    id,
    name,
    hullNumber,
    design,
    squadron,
    captain,
    crewScore,
    status,
    gmNotes: '',
    ...(carriedBy && { carriedBy }),
    condition,
    ...(identity && { identity }),
    ...(people && { people: people.map(({ station, name, skill }) => ({ station, name, skill })) }),
    ...(purse !== undefined && { purse }),
    ...(log && { log: log.map(lineForPlayers) }),
    ...(removedLines && { removedLines }),
    ...(manifest && { manifest: manifest.map(({ name, tons }) => ({ name, tons })) }),
  }
}

/** Without notes, links to the GM's library, traces of removed ships, or designs that no ship is built to. */
export function fleetForPlayers(fleet: Fleet): Fleet {
  const { name, faction, colour, budget, purse, ourShip, squadrons, ships } = fleet
  return {
    name,
    faction,
    colour,
    notes: '',
    budget,
    ...(purse !== undefined && { purse }),
    ...(ourShip && { ourShip }),
    squadrons,
    designs: Object.fromEntries(ships.map((ship) => [ship.design, designOf(fleet, ship)])),
    ships: ships.map(shipForPlayers),
  }
}
