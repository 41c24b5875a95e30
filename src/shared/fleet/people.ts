// B22: the people at a ship's stations.
export const STATIONS = {
  captain: 'Captain',
  pilot: 'Pilot',
  gunner: 'Gunner',
  sensors: 'Sensors',
  engineer: 'Engineer',
} as const

export type Station = keyof typeof STATIONS

/** Every other station has one person at most. */
export const MOST_GUNNERS = 4

export interface Person {
  readonly station: Station
  /** A captain's is the ship's own `captain`, and is empty here. */
  readonly name: string
  /** Left out, it is the crew's score. */
  readonly skill?: number
}

/** What of a ship says who is aboard. */
export interface Crewed {
  readonly captain: string
  readonly people?: readonly Person[]
}

const STATION_IDS = Object.keys(STATIONS) as readonly Station[]

function at(people: readonly Person[], station: Station): Person[] {
  return people.filter((person) => person.station === station)
}

/** Those who have a name or a skill, and every gunner, in the order of the stations. The captain has the ship's `captain` for a name. */
export function peopleOf({ captain, people = [] }: Crewed): Person[] {
  const inCommand: Person = { ...at(people, 'captain')[0], station: 'captain', name: captain }
  return STATION_IDS.flatMap((station) => (station === 'captain' ? [inCommand] : at(people, station))).filter(
    ({ station, name, skill }) => name !== '' || skill !== undefined || station === 'gunner',
  )
}

/** Someone for every station, in order: a nameless hand where these people leave one empty. */
export function atEveryStation(people: readonly Person[]): Person[] {
  return STATION_IDS.flatMap((station) => {
    const there = at(people, station)
    return there.length > 0 ? there : [{ station, name: '' }]
  })
}

function withPeople<Ship extends Crewed>(ship: Ship, all: readonly Person[]): Ship {
  const captain = at(all, 'captain')[0]?.name ?? ''
  const people = peopleOf({ captain, people: all })
    .filter(({ station, skill }) => station !== 'captain' || skill !== undefined)
    .map((person) => (person.station === 'captain' ? { ...person, name: '' } : person))
  const [gunner, second] = at(people, 'gunner')
  const isIdle = !second && !gunner?.name && gunner?.skill === undefined
  const kept = people.filter((person) => !(isIdle && person === gunner))
  return { ...ship, captain, people: kept.length > 0 ? kept : undefined }
}

/** `place` counts from 0 among those at the station. One past the last gunner adds another, up to `MOST_GUNNERS`. */
export function withPerson<Ship extends Crewed>(ship: Ship, person: Person, place = 0): Ship {
  const all = atEveryStation(peopleOf(ship))
  const there = at(all, person.station)
  if (there[place]) return withPeople(ship, all.with(all.indexOf(there[place]), person))
  return person.station === 'gunner' && there.length < MOST_GUNNERS
    ? withPeople(ship, [...all, person])
    : ship
}

export function withoutPerson<Ship extends Crewed>(ship: Ship, station: Station, place = 0): Ship {
  const all = peopleOf(ship)
  const leaving = at(all, station)[place]
  return withPeople(
    ship,
    all.filter((person) => person !== leaving),
  )
}
