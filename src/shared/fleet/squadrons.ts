// Edits of a fleet's order of battle.
import type { Fleet } from './fleet'
import { freeName, numbering } from '../design/unique-names'

export type Direction = -1 | 1

export function withSquadron(fleet: Fleet, name: string): Fleet {
  return !name || fleet.squadrons.includes(name) ? fleet : { ...fleet, squadrons: [...fleet.squadrons, name] }
}

export function nextSquadronName({ squadrons }: Fleet): string {
  return numbering(squadrons, (number) => `Squadron ${number}`)()
}

function withNewName(fleet: Fleet, from: string, to: string): Fleet {
  return {
    ...fleet,
    squadrons: fleet.squadrons.map((name) => (name === from ? to : name)).filter(Boolean),
    ships: fleet.ships.map((ship) => (ship.squadron === from ? { ...ship, squadron: to } : ship)),
  }
}

/** No two share a name, even once a file has dropped its stray spaces. A blank name changes nothing. */
export function renameSquadron(fleet: Fleet, from: string, typed: string): Fleet {
  const wanted = typed.replace(/[\s\p{Cc}]+/gu, ' ').trim()
  if (!wanted || wanted === from || !fleet.squadrons.includes(from)) return fleet
  const others = fleet.squadrons.filter((name) => name !== from)
  return withNewName(fleet, from, freeName(wanted, others))
}

/** Its ships stay in the fleet. */
export function disbandSquadron(fleet: Fleet, name: string): Fleet {
  return withNewName(fleet, name, '')
}

export function stepSquadron(fleet: Fleet, name: string, direction: Direction): Fleet {
  const at = fleet.squadrons.indexOf(name)
  const neighbour = fleet.squadrons[at + direction]
  if (at < 0 || !neighbour) return fleet
  return { ...fleet, squadrons: fleet.squadrons.with(at, neighbour).with(at + direction, name) }
}

/** Into a squadron, ahead of the ship named or else at its end. */
export function moveShips(fleet: Fleet, ids: readonly string[], squadron: string, beforeId?: string): Fleet {
  const chosen = new Set(ids)
  const moved = fleet.ships.filter(({ id }) => chosen.has(id)).map((ship) => ({ ...ship, squadron }))
  const rest = fleet.ships.filter(({ id }) => !chosen.has(id))
  const before = fleet.ships.findIndex(({ id }) => id === beforeId)
  const at =
    before < 0 ? rest.length : fleet.ships.slice(0, before).filter(({ id }) => !chosen.has(id)).length
  return { ...withSquadron(fleet, squadron), ships: rest.toSpliced(at, 0, ...moved) }
}

/** One place up or down the roster, together. From a squadron's edge they step into the next. */
export function stepShips(fleet: Fleet, ids: readonly string[], direction: Direction): Fleet {
  const chosen = new Set(ids)
  const names = ['', ...fleet.squadrons]
  const membersOf = (name: string): string[] =>
    fleet.ships.filter(({ squadron }) => squadron === name).map(({ id }) => id)
  const isChosen = (id: string): boolean => chosen.has(id)
  const home = (direction < 0 ? names : names.toReversed()).find((name) => membersOf(name).some(isChosen))
  if (home === undefined) return fleet
  const members = membersOf(home)
  const passed = (direction < 0 ? members.findIndex(isChosen) : members.findLastIndex(isChosen)) + direction
  if (members[passed]) return moveShips(fleet, ids, home, members[direction < 0 ? passed : passed + 1])
  const next = names[names.indexOf(home) + direction]
  if (next === undefined) return fleet
  return moveShips(fleet, ids, next, direction < 0 ? undefined : membersOf(next)[0])
}
