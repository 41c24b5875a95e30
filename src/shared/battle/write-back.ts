// What goes back to the fleets.
import { isSameDesign } from '../design/difference'
import { wouldCarryItself } from '../fleet/carrier-chain'
import { rested, type Condition } from '../ship/condition'
import { designOf, isInService, LOSSES, type Fleet, type Loss, type Ship } from '../fleet/fleet'
import { required } from '../required'
import type { Battle } from './battle'
import { shipNameOf } from './scene'

/** Why a ship's state cannot go back, as the end of a sentence about it. */
export const HINDRANCES = {
  gone: 'is no longer in the fleet',
  refitted: 'has been refitted since the battle began',
  changed: 'has had its damage, fuel, ammunition or fate changed since the battle began',
} as const

/** What a battle has once given to a fleet for one of its ships, and so may replace without asking. */
export interface WrittenBack {
  readonly ship: number
  readonly condition: Condition
  /** None for a ship that came through. */
  readonly lost: Loss | null
}

export interface Return extends WrittenBack {
  readonly shipId: string
  readonly name: string
  readonly state: 'due' | 'written' | keyof typeof HINDRANCES
}

function lossIn(fateOrStatus: string): WrittenBack['lost'] {
  return LOSSES.find((loss) => loss === fateOrStatus) ?? null
}

/** The same for the same losses. The order of power is no loss, and the order of keys depends on what was hit first. */
function keyOf({ ship, condition, lost }: WrittenBack): string {
  const { hpLost, armourLost, systems, fuelUsed, shotsFired, packsUsed } = condition
  const tables = [armourLost, systems, fuelUsed, shotsFired, packsUsed]
  return JSON.stringify([
    ship,
    lost,
    hpLost,
    ...tables.map((table) =>
      Object.entries(table)
        .filter(([, loss]) => loss)
        .sort(),
    ),
  ])
}

/** For each ship that came from this fleet, which may have been edited since. */
export function aftermathOf(
  fleet: Fleet,
  fleetId: string,
  battle: Battle,
  earlier: readonly WrittenBack[] = [],
): Return[] {
  const present = new Map(fleet.ships.map((ship) => [ship.id, ship]))
  const given = new Set(earlier.map(keyOf))
  return battle.ships.flatMap(({ id, fate, condition }) => {
    const entrant = required(battle.setup.ships[id])
    if (entrant.fleetId !== fleetId) return []
    const outcome = { ship: id, condition: rested(condition), lost: lossIn(fate) }
    const stateOf = (ship?: Ship): Return['state'] => {
      if (!ship) return 'gone'
      if (!isSameDesign(designOf(fleet, ship), required(battle.setup.designs[entrant.design])))
        return 'refitted'
      const now = keyOf({ ship: id, condition: ship.condition, lost: lossIn(ship.status) })
      if (now === keyOf(outcome)) return 'written'
      const atStart = keyOf({ ship: id, condition: entrant.condition, lost: null })
      return now === atStart || given.has(now) ? 'due' : 'changed'
    }
    const { shipId } = entrant
    return [{ ...outcome, shipId, name: shipNameOf(battle, id), state: stateOf(present.get(shipId)) }]
  })
}

export interface WriteBack {
  readonly fleet: Fleet
  /** For the battle's record to keep. The earlier stay, since the fleet's undo can return to them. */
  readonly written: readonly WrittenBack[]
}

/** It sets and does not add, so doing it twice does no harm. */
export function writeBack(
  fleet: Fleet,
  fleetId: string,
  battle: Battle,
  earlier: readonly WrittenBack[] = [],
  overwrite = false,
): WriteBack {
  const returns = aftermathOf(fleet, fleetId, battle, earlier).filter(
    ({ state }) => state === 'due' || state === 'written' || (overwrite && state === 'changed'),
  )
  const byId = new Map(returns.map((back) => [back.shipId, back]))
  const ships = fleet.ships.map((ship): Ship => {
    const back = byId.get(ship.id)
    if (!back) return ship
    return {
      ...ship,
      condition: back.condition,
      status: back.lost ?? (isInService(ship) ? ship.status : 'active'),
    }
  })
  const all = [...earlier, ...returns.map(({ ship, condition, lost }) => ({ ship, condition, lost }))]
  return {
    fleet: { ...fleet, ships: withCarriers(ships, fleet, byId, battle) },
    written: [...new Map(all.map((each) => [keyOf(each), each])).values()],
  }
}

/** A craft that outlived its carrier is no longer carried, and goes back aboard if the carrier was not lost after all. */
function withCarriers(
  ships: readonly Ship[],
  before: Fleet,
  returns: ReadonlyMap<string, Return>,
  { setup }: Battle,
): Ship[] {
  const carriers = new Map(ships.map(({ id, carriedBy }) => [id, carriedBy]))
  const wereLost = new Set(before.ships.filter((ship) => !isInService(ship)).map(({ id }) => id))
  return ships.map((ship) => {
    const back = returns.get(ship.id)
    if (!back || back.lost) return ship
    const { carriedBy, ...alone } = ship
    if (carriedBy !== undefined) return returns.get(carriedBy)?.lost ? alone : ship
    const home = setup.ships[setup.ships[back.ship]?.carrier ?? -1]?.shipId ?? ''
    const isRestored = wereLost.has(home) && returns.get(home)?.lost === null
    return isRestored && !wouldCarryItself(carriers, ship.id, home) ? { ...ship, carriedBy: home } : ship
  })
}
