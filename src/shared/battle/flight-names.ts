// B14: what a flight is called, in the log, the list and on the map.
import { titleOf } from '../design/design'
import { groupedBy } from '../grouped-by'
import { memoisedByOne } from '../memo'
import { required } from '../required'
import { isLeft, type Battle } from './battle'
import { contactName, contactNumberOf, knowledgeOf } from './knowledge'
import { shipAt, shipNameOf, type Scene } from './scene'
import type { Setup } from './setup'

export interface SetUpFlight {
  /** As on its card: "Skua flight 2". */
  readonly name: string
  readonly craft: readonly number[]
}

export interface NamedBattle extends Battle {
  /** By ship, in a scene that one side knows: it has too little left in it to work out the names of enemy flights. */
  readonly contactFlights?: readonly (string | undefined)[]
}

const CONTACTS = 'Contacts'
const FIRST_LETTER = 'a'.charCodeAt(0)

/** By ship. The flights of each class are numbered within their side. */
export const setUpFlights = memoisedByOne(({ ships, designs }: Setup): (SetUpFlight | undefined)[] => {
  const entrants = ships.flatMap((ship, id) => (ship.flight === null ? [] : { ...ship, id }))
  const flights = groupedBy(entrants, ({ side, flight }) => `${side} ${flight}`).map((members) => ({
    craft: members.map(({ id }) => id),
    side: members[0].side,
    className: titleOf(required(designs[members[0].design])),
  }))
  const byShip = new Map(
    groupedBy(flights, ({ side, className }) => `${side} ${className}`).flatMap((alike) =>
      alike.flatMap(({ craft, className }, place) =>
        craft.map((id) => [id, { name: `${className} flight ${place + 1}`, craft }]),
      ),
    ),
  )
  return ships.map((_, id) => byShip.get(id))
})

/** The flight that all of these craft were set up in, if there is one. */
export function originOf({ setup }: Battle, flight: readonly number[]): SetUpFlight | undefined {
  const origin = setUpFlights(setup)[required(flight[0])]
  return flight.every((id) => origin?.craft.includes(id)) ? origin : undefined
}

/** The first craft of each part that it flies in. A part keeps its lost craft, and so keeps its place among these. */
function partsOf(battle: Battle, { craft }: SetUpFlight): number[] {
  return craft.filter((id) => {
    const { flight } = shipAt(battle, id)
    return flight?.every((mate) => mate >= id && craft.includes(mate))
  })
}

/**
 * "Skua flight 2" as on its card, "Skua flight 2b" for a second part of that, or "Skua 1’s flight" for one that was put
 * together from other craft. None for a ship alone.
 */
export function flightNameOf(battle: NamedBattle, id: number): string | undefined {
  const { flight } = shipAt(battle, id)
  if (!flight || flight.length === 1) return undefined
  const contacts = battle.contactFlights?.[id]
  if (contacts !== undefined) return contacts
  const origin = originOf(battle, flight)
  if (!origin) return `${shipNameOf(battle, required(flight[0]))}’s flight`
  const place = partsOf(battle, origin).indexOf(Math.min(...flight))
  return place === 0 ? origin.name : origin.name + String.fromCharCode(FIRST_LETTER + place)
}

/** "2, 5–7" */
function inRuns(numbers: readonly number[]): string {
  const rising = numbers.toSorted((a, b) => a - b)
  return groupedBy(rising, (number, place) => number - place)
    .map(([first, ...rest]) => (rest.length > 0 ? `${first}–${rest.at(-1)}` : first))
    .join(', ')
}

/** With those that have dropped out of it, unless there is another part that they may have left. */
function craftEverIn(battle: Battle, flight: readonly number[]): readonly number[] {
  const origin = originOf(battle, flight)
  if (!origin || partsOf(battle, origin).length > 1) return flight
  return origin.craft.filter((id) => {
    const craft = shipAt(battle, id)
    return flight.includes(id) || (craft.flight === null && craft.carrier === null)
  })
}

/**
 * B18: "Contacts 5–10", for another side's flight. It keeps the numbers of the craft that it has lost, so that the name
 * lasts, and leaves out any craft that is hidden.
 */
export function contactFlightName(scene: Scene, side: number, id: number): string | undefined {
  const ship = shipAt(scene, id)
  if (ship.side === side || !ship.flight || ship.flight.length === 1) return undefined
  const numbers = craftEverIn(scene, ship.flight)
    .map((mate) => shipAt(scene, mate))
    .filter((craft) => !isLeft(craft) || knowledgeOf(scene, side, craft) !== 'unseen')
    .map((craft) => contactNumberOf(scene, side, craft.id))
  return numbers.length > 1
    ? `${CONTACTS} ${inRuns(numbers)}`
    : contactName(numbers[0] ?? contactNumberOf(scene, side, id))
}

/** Such a name takes a verb in the plural. */
export function isPluralName(name: string): boolean {
  return name.startsWith(`${CONTACTS} `)
}
