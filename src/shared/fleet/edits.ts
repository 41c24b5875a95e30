// Edits of a fleet. Each touches only the ships that it names.
import { assess } from '../design/assessment'
import { complementOf, craftCountOf, craftGained } from '../design/complement'
import { titleOf, type CraftClass, type Design } from '../design/design'
import { isSameDesign } from '../design/difference'
import { groupedBy } from '../grouped-by'
import { required } from '../required'
import type { Navy } from '../rules/navy'
import type { Rules } from '../rules/rules'
import { wouldCarryItself } from './carrier-chain'
import { hullNumberMaker, nameMaker } from './ship-names'
import type { Condition } from '../ship/condition'
import { designOf, MAX_SHIPS, newShip, ourShipOf, type Fleet, type Origin, type Ship } from './fleet'
import { idMaker, numbering } from '../design/unique-names'
import { conditionAfterRefit } from '../ship/refit'
import { withSquadron } from './squadrons'

/** The key under which the fleet holds this very design, adding it if need be. */
export function holding(fleet: Fleet, design: Design): [Fleet, string] {
  const held = Object.entries(fleet.designs).find(([, other]) => isSameDesign(other, design))
  if (held) return [fleet, held[0]]
  const stem =
    design.name
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-')
      .slice(0, 40) ?? 'design'
  const key = numbering(Object.keys(fleet.designs), (number) => (number === 1 ? stem : `${stem}-${number}`))()
  return [{ ...fleet, designs: { ...fleet.designs, [key]: design } }, key]
}

/** Drops the designs that were in use before an edit and no longer are. */
export function pruned(before: Fleet, after: Fleet): Fleet {
  const inUse = (fleet: Fleet): Set<string> => new Set(fleet.ships.map(({ design }) => design))
  const [was, is] = [inUse(before), inUse(after)]
  return {
    ...after,
    designs: Object.fromEntries(
      Object.entries(after.designs).filter(([key]) => is.has(key) || !was.has(key)),
    ),
  }
}

export interface ShipsToAdd {
  readonly design: Design
  readonly count: number
  readonly squadron?: string
  readonly origin?: Origin
  /** Whose names they take. */
  readonly navy?: Navy
  /** The first is a ship in her own right, and takes the design's name unless another has it. */
  readonly keepsName?: boolean
}

/** Ids that no ship of the fleet has, or ever had. */
export function shipIdMaker({ ships, retired = [] }: Fleet): () => string {
  return idMaker([...ships.map(({ id }) => id), ...retired])
}

/** A new ship of one design for each posting. */
function building(fleet: Fleet, design: Design, postings: readonly Partial<Ship>[], navy?: Navy): Fleet {
  const [stocked, key] = holding(fleet, design)
  const taken = (field: 'name' | 'hullNumber'): string[] => fleet.ships.map((ship) => ship[field])
  const nextId = shipIdMaker(fleet)
  const nextName = nameMaker(design, fleet.name, taken('name'), navy)
  const nextHullNumber = hullNumberMaker(design, taken('hullNumber'))
  const built = postings.map((posting) => ({
    ...newShip(nextId(), nextName(), key),
    hullNumber: nextHullNumber(),
    ...posting,
  }))
  return { ...stocked, ships: [...fleet.ships, ...built] }
}

/** Each carrier gets new craft of these classes, aboard her, while the fleet has room. */
function withCraft(
  fleet: Fleet,
  carriers: readonly Ship[],
  classes: readonly CraftClass[],
  navy?: Navy,
): Fleet {
  return classes.reduce((sofar, { design, count }) => {
    const postings = carriers
      .flatMap(({ id, squadron }) => Array.from({ length: count }, () => ({ squadron, carriedBy: id })))
      .slice(0, MAX_SHIPS - sofar.ships.length)
    return postings.length > 0 ? building(sofar, design, postings, navy) : sofar
  }, fleet)
}

/** C21: how many more ships of a design the fleet can take, each with its whole complement. */
function roomFor(fleet: Fleet, design: Design): number {
  return Math.floor((MAX_SHIPS - fleet.ships.length) / (1 + craftCountOf(design)))
}

/** The ships join the end of the list, and after them the craft of their complements, aboard them. */
export function addShips(fleet: Fleet, added: ShipsToAdd): Fleet {
  const { design, count, squadron = '', origin, navy, keepsName } = added
  const length = Math.min(count, roomFor(fleet, design))
  if (length <= 0) return fleet
  const name = titleOf(design)
  const isNamed = keepsName && fleet.ships.every((ship) => ship.name !== name)
  const postings = Array.from({ length }, (_, place) => ({
    squadron,
    ...(origin && { origin }),
    ...(isNamed && place === 0 && { name }),
  }))
  const grown = building(withSquadron(fleet, squadron), design, postings, navy)
  return withCraft(grown, grown.ships.slice(-length), complementOf(design), navy)
}

/** The fleet as a navy's: in its colour, of its faction, and with every ship named afresh from its list. */
export function inNavy(fleet: Fleet, navy: Navy): Fleet {
  const names = new Map<Ship, string>()
  for (const [key, design] of Object.entries(fleet.designs)) {
    const nextName = nameMaker(design, fleet.name, names.values(), navy)
    for (const ship of fleet.ships) if (ship.design === key) names.set(ship, nextName())
  }
  const ships = fleet.ships.map((ship) => ({ ...ship, name: required(names.get(ship)) }))
  return { ...fleet, faction: navy.name, colour: navy.colour, ships }
}

export function changeShips(
  fleet: Fleet,
  ids: readonly string[],
  change: (ship: Ship) => Partial<Ship>,
): Fleet {
  const chosen = new Set(ids)
  const changed = {
    ...fleet,
    ships: fleet.ships.map((ship) => (chosen.has(ship.id) ? { ...ship, ...change(ship) } : ship)),
  }
  return { ...changed, name: ourShipOf(changed)?.name ?? fleet.name }
}

export function changeConditions(
  fleet: Fleet,
  ids: readonly string[],
  change: (condition: Condition) => Condition,
): Fleet {
  return changeShips(fleet, ids, ({ condition }) => ({ condition: change(condition) }))
}

/** What they carried is set free. */
export function removeShips(fleet: Fleet, ids: readonly string[]): Fleet {
  const gone = new Set(ids)
  const orphans = fleet.ships.filter(({ carriedBy }) => carriedBy && gone.has(carriedBy)).map(({ id }) => id)
  const { ships } = setCarrier(fleet, orphans, undefined)
  const retired = [...(fleet.retired ?? []), ...ships.flatMap(({ id }) => (gone.has(id) ? [id] : []))]
  return pruned(fleet, { ...fleet, ships: ships.filter(({ id }) => !gone.has(id)), retired })
}

/** Rebuilds ships to another design. Their names and crews stay, and each loss follows what suffered it. */
export function refit(
  fleet: Fleet,
  ids: readonly string[],
  design: Design,
  rules: Rules,
  origin?: Origin,
): Fleet {
  const [stocked, key] = holding(fleet, design)
  const latest = assess(design, rules)
  const rebuilt = changeShips(stocked, ids, (ship) => ({
    design: key,
    condition: conditionAfterRefit(ship.condition, assess(designOf(fleet, ship), rules), latest),
    ...(origin && { origin }),
  }))
  const chosen = new Set(ids)
  const classes = groupedBy(
    fleet.ships.filter(({ id }) => chosen.has(id)),
    (ship) => ship.design,
  )
  const equipped = classes.reduce(
    (sofar, sisters) => withCraft(sofar, sisters, craftGained(designOf(fleet, sisters[0]), design)),
    rebuilt,
  )
  return pruned(fleet, equipped)
}

/** A ship that would end up aboard itself stays where it is. */
export function setCarrier(fleet: Fleet, ids: readonly string[], carrierId: string | undefined): Fleet {
  const carriers = new Map(fleet.ships.map(({ id, carriedBy }) => [id, carriedBy]))
  const able = ids.filter((id) => !carrierId || !wouldCarryItself(carriers, id, carrierId))
  return changeShips(fleet, able, () => ({ carriedBy: carrierId }))
}
