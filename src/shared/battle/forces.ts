// B1: from fleets to a setup that is ready to play.
import { titleOf, type Design } from '../design/design'
import { numbering, withSuffix } from '../design/unique-names'
import { designOf, FLEET_COLOURS, MAX_SHIPS, type Fleet, type Ship } from '../fleet/fleet'
import { assessShips } from '../fleet/assessed-ships'
import { flightsAmong } from '../fleet/flights'
import { peopleOf } from '../fleet/people'
import { groupedBy } from '../grouped-by'
import { failure, type Failure } from '../result'
import { required } from '../required'
import type { MapScale } from '../rules/flight'
import type { Rules } from '../rules/rules'
import { formatExact } from '../words'
import { deployed, fittedScale } from './deployment'
import { ORIGIN } from './geometry/space'
import type { Entrant, Setup } from './setup'

const MAX_BATTLE_SHIPS = 2 * MAX_SHIPS

export interface Contingent {
  readonly fleetId: string
  readonly fleet: Fleet
  /** A squadron, say. Without it, every active ship. What these carry comes with them. */
  readonly ships?: readonly Ship[]
  /** B20: the round in which they come as reinforcements. */
  readonly arrives?: number
}

export interface Force {
  readonly contingents: readonly Contingent[]
  /** Its first fleet's, unless given. */
  readonly name?: string
  readonly colour?: string
  readonly assignsInterception?: boolean
}

export type Terms = Partial<Omit<Setup, 'scale' | 'sides' | 'designs' | 'ships'>> & {
  readonly scale?: MapScale | 'fitted'
  readonly apartHexes?: number
  /** More than 0 for a fast pass. */
  readonly closingKms?: number
  /** Small craft of one class and squadron start in flights, unless this is false. */
  readonly inFlights?: boolean
}

/** The ships of a contingent that fight, in the order that the setup gives them. */
export function turningOut({ fleet, ships = fleet.ships }: Contingent, rules: Rules): Ship[] {
  const chosen = new Set(ships.map(({ id }) => id))
  const active = new Map(
    assessShips(fleet, rules)
      .filter(({ ship, lostWithCarrier }) => ship.status === 'active' && !lostWithCarrier)
      .map(({ ship }) => [ship.id, ship]),
  )
  const comes = (ship?: Ship): boolean =>
    ship !== undefined && (chosen.has(ship.id) || comes(active.get(ship.carriedBy ?? '')))
  return [...active.values()].filter(comes)
}

export function sizeFault(ships: number): Failure | undefined {
  if (ships <= MAX_BATTLE_SHIPS) return undefined
  return failure(
    'too-many-ships',
    `These sides have ${formatExact(ships)} ships, and a battle holds ${formatExact(MAX_BATTLE_SHIPS)} at most. Withdraw a fleet, or send squadrons.`,
  )
}

/** A flight number for each craft that has another of its kind to fly with. */
function flightsOf(ships: readonly Ship[], fleet: Fleet, firstId: number, rules: Rules): Map<Ship, number> {
  return new Map(
    flightsAmong(ships, fleet, rules).flatMap((craft) => {
      const flight = firstId + ships.indexOf(craft[0])
      return craft.map((ship) => [ship, flight])
    }),
  )
}

/** "Last Word", then "Last Word (2)" for another on its side. The brackets keep a copy of "Gnat 1" readable. */
function withCopiesNumbered(ships: readonly Entrant[]): Entrant[] {
  const renamed = new Map<Entrant, Entrant>()
  for (const ofSide of groupedBy(ships, ({ side }) => side)) {
    const taken = new Set(ofSide.map(titleOf))
    for (const [first, ...copies] of groupedBy(ofSide, titleOf).filter(({ length }) => length > 1)) {
      const nextName = numbering(taken, (number) => withSuffix(titleOf(first), ` (${number + 1})`))
      for (const copy of copies) {
        const name = nextName()
        taken.add(name)
        renamed.set(copy, { ...copy, name })
      }
    }
  }
  return ships.map((ship) => renamed.get(ship) ?? ship)
}

/** A campaign that says how its battles start fights them at its own scale. */
export function usualScaleOf({ campaign }: Rules): MapScale | 'fitted' {
  return campaign.battleStart ? campaign.scale : 'fitted'
}

/** Whatever the terms leave out is the campaign's. */
export function setUp(forces: readonly Force[], terms: Terms, rules: Rules): Setup {
  const designs: Design[] = []
  const ships: Entrant[] = []
  const placement = { position: ORIGIN, velocity: ORIGIN, bow: ORIGIN, roll: 0 }
  for (const [side, { contingents }] of forces.entries()) {
    for (const contingent of contingents) {
      const { fleet, fleetId, arrives } = contingent
      const [present, firstId] = [turningOut(contingent, rules), ships.length]
      const flights = terms.inFlights === false ? undefined : flightsOf(present, fleet, firstId, rules)
      for (const ship of present) {
        const { name, condition, crewScore, id: shipId, carriedBy } = ship
        const design = designOf(fleet, ship)
        if (!designs.includes(design)) designs.push(design)
        const holder = carriedBy ? present.findIndex(({ id }) => id === carriedBy) : -1
        const [carrier, flight] = [holder < 0 ? null : firstId + holder, flights?.get(ship) ?? null]
        const people = peopleOf(ship)
        ships.push({
          name,
          side,
          design: designs.indexOf(design),
          condition,
          crewScore,
          fleetId,
          shipId,
          flight,
          carrier,
          placement,
          ...(people.length > 0 && { people }),
          ...(arrives && { arrives }),
        })
      }
    }
  }
  const sides = forces.map(({ contingents: [first], name, colour, assignsInterception = false }, side) => ({
    name: name ?? first?.fleet.name ?? `Side ${side + 1}`,
    colour: colour ?? first?.fleet.colour ?? required(FLEET_COLOURS[side % FLEET_COLOURS.length]),
    assignsInterception,
  }))
  const {
    movement = rules.campaign.movement,
    mapless = false,
    toHit = rules.campaign.toHit,
    options = rules.options,
    seed = 0,
    stream = 0,
    planets = [],
    scale: chosen = usualScaleOf(rules),
    closingKms = rules.campaign.battleStart?.closingKms,
  } = terms
  const scale = chosen === 'fitted' ? fittedScale({ designs, ships, options }, rules) : chosen
  return deployed(
    {
      scale,
      movement,
      mapless,
      toHit,
      options,
      seed,
      stream,
      sides,
      designs,
      ships: withCopiesNumbered(ships),
      planets,
    },
    rules,
    terms.apartHexes,
    closingKms,
  )
}
