// A fleet is self-contained: it holds each design as its ships were built, whatever the library does later.
import type { Design } from '../design/design'
import { required } from '../required'
import { FRESH, type Condition } from '../ship/condition'
import type { Person } from './people'
import type { CargoItem, ShipLogEntry } from './ships-papers'

export const MAX_SHIPS = 5000
export const DEFAULT_CREW_SCORE = 12
export const CREW_SCORE_RANGE = { least: 3, most: 20 } as const

export const STATUSES = {
  active: 'Active',
  reserve: 'In reserve',
  docked: 'In dock',
  'out-of-action': 'Out of action',
  captured: 'Captured',
  destroyed: 'Destroyed',
} as const

export type Status = keyof typeof STATUSES

export const FLEET_COLOURS = [
  '#5b8def',
  '#e5604d',
  '#3fae8f',
  '#e0a030',
  '#a07be8',
  '#d9679f',
  '#46aecb',
  '#8a97a8',
] as const

/** The library design that a ship was built from. */
export interface Origin {
  readonly designId: string
  /** The revision of that design which the GM has seen and chosen not to refit to. */
  readonly declined?: number
}

export interface Ship {
  readonly id: string
  readonly name: string
  readonly hullNumber: string
  /** A key of the fleet's `designs`. */
  readonly design: string
  /** One of the fleet's squadrons, or nothing. */
  readonly squadron: string
  readonly captain: string
  readonly crewScore: number
  readonly status: Status
  readonly gmNotes: string
  /** The id of the ship that has it in a hangar or as an upper stage. */
  readonly carriedBy?: string
  readonly origin?: Origin
  readonly condition: Condition
  /** The same in every copy of her, wherever it is stored. She has one once she has been sent as a file. */
  readonly identity?: string
  readonly people?: readonly Person[]
  /** In dollars. Her bills come out of it, or else out of her fleet's. */
  readonly purse?: number
  /** The earliest first. */
  readonly log?: readonly ShipLogEntry[]
  /** The ids of lines taken out of her log, which another copy of her is not to bring back. */
  readonly removedLines?: readonly string[]
  readonly manifest?: readonly CargoItem[]
}

export interface Fleet {
  readonly name: string
  readonly faction: string
  readonly colour: string
  readonly notes: string
  /** In dollars; 0 for none. */
  readonly budget: number
  /** In dollars. */
  readonly purse?: number
  /** The id of the ship that it exists to hold. Such a fleet goes by her name, and opens on her page. */
  readonly ourShip?: string
  readonly squadrons: readonly string[]
  readonly designs: Readonly<Record<string, Design>>
  readonly ships: readonly Ship[]
  /** The ids of removed ships. No later ship takes one, so a battle cannot mistake it for the ship that fought. */
  readonly retired?: readonly string[]
}

export function emptyFleet(name: string, colour: string = FLEET_COLOURS[0]): Fleet {
  return { name, faction: '', colour, notes: '', budget: 0, squadrons: [], designs: {}, ships: [] }
}

export function newShip(id: string, name: string, design: string): Ship {
  return {
    id,
    name,
    hullNumber: '',
    design,
    squadron: '',
    captain: '',
    crewScore: DEFAULT_CREW_SCORE,
    status: 'active',
    gmNotes: '',
    condition: FRESH,
  }
}

export function designOf(fleet: Fleet, ship: Ship): Design {
  return required(fleet.designs[ship.design])
}

/** None for an ordinary fleet. */
export function ourShipOf({ ourShip, ships }: Fleet): Ship | undefined {
  return ourShip ? ships.find(({ id }) => id === ourShip) : undefined
}

/** The statuses of a ship that the fleet can no longer count on, the gravest first. */
export const LOSSES = ['destroyed', 'captured', 'out-of-action'] as const satisfies readonly Status[]

export type Loss = (typeof LOSSES)[number]

export function isInService({ status }: Ship): boolean {
  return !LOSSES.some((loss) => loss === status)
}

export interface Squadron {
  /** Empty for the ships in no squadron. */
  readonly name: string
  readonly ships: readonly Ship[]
}

/** The ships in no squadron come first, if there are any. */
export function squadronsOf({ squadrons, ships }: Fleet): Squadron[] {
  const members = new Map(['', ...squadrons].map((name): [string, Ship[]] => [name, []]))
  for (const ship of ships) members.get(ship.squadron)?.push(ship)
  return [...members]
    .map(([name, ships]) => ({ name, ships }))
    .filter(({ name, ships }) => name || ships.length > 0)
}

/** Squadron by squadron, as the roster lists them. */
export function shipsInRosterOrder(fleet: Fleet): Ship[] {
  return squadronsOf(fleet).flatMap(({ ships }) => ships)
}
