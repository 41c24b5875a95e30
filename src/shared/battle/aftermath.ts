// What goes back to the fleets.
import { isSameDesign } from '../design/difference'
import { rested, type Condition } from '../fleet/condition'
import { designOf, isInService, type Fleet, type Ship, type Status } from '../fleet/fleet'
import { required } from '../rules/entry'
import type { Battle } from './battle'
import { nameOf } from './scene'

/** Why a ship's state cannot go back, as the end of a sentence about it. */
export const HINDRANCES = {
  gone: 'is no longer in the fleet',
  refitted: 'has been refitted since the battle began',
  changed: 'has had its damage, fuel or ammunition changed since the battle began',
} as const

export interface Return {
  readonly shipId: string
  readonly name: string
  readonly condition: Condition
  /** None for a ship that came through, which keeps the status that it has. */
  readonly lost: Status | null
  readonly state: 'due' | 'written' | keyof typeof HINDRANCES
}

/** The order of power is no loss, and the order of keys depends on what was hit first. */
function lossesOf({ hpLost, armourLost, systems, fuelUsed, shotsFired, packsUsed }: Condition): string {
  const tables = [armourLost, systems, fuelUsed, shotsFired, packsUsed]
  return JSON.stringify([
    hpLost,
    ...tables.map((table) =>
      Object.entries(table)
        .filter(([, loss]) => loss)
        .sort(),
    ),
  ])
}

/** For each ship that came from this fleet, which may have been edited since. */
export function aftermathOf(fleet: Fleet, fleetId: string, battle: Battle): Return[] {
  const present = new Map(fleet.ships.map((ship) => [ship.id, ship]))
  return battle.ships.flatMap(({ id, fate, condition }) => {
    const entrant = required(battle.setup.ships[id])
    if (entrant.fleetId !== fleetId) return []
    const lost = fate === 'fighting' || fate === 'aboard' || fate === 'fled' ? null : fate
    const stateOf = (ship?: Ship): Return['state'] => {
      if (!ship) return 'gone'
      if (!isSameDesign(designOf(fleet, ship), required(battle.setup.designs[entrant.design])))
        return 'refitted'
      const losses = lossesOf(ship.condition)
      if (losses === lossesOf(condition)) return ship.status === (lost ?? ship.status) ? 'written' : 'due'
      return losses === lossesOf(entrant.condition) ? 'due' : 'changed'
    }
    const { shipId } = entrant
    return [
      {
        shipId,
        name: nameOf(battle, id),
        condition: rested(condition),
        lost,
        state: stateOf(present.get(shipId)),
      },
    ]
  })
}

/** It sets and does not add, so doing it twice does no harm. A craft that outlived its carrier is no longer carried. */
export function withAftermath(fleet: Fleet, fleetId: string, battle: Battle, overwrite = false): Fleet {
  const returns = new Map(
    aftermathOf(fleet, fleetId, battle)
      .filter(({ state }) => state === 'due' || state === 'written' || (overwrite && state === 'changed'))
      .map((each) => [each.shipId, each]),
  )
  const returned = (ship: Ship): Ship => {
    const back = returns.get(ship.id)
    if (!back) return ship
    const { carriedBy, ...alone } = { ...ship, condition: back.condition, status: back.lost ?? ship.status }
    const isOrphan = isInService(alone) && carriedBy !== undefined && returns.get(carriedBy)?.lost
    return carriedBy === undefined || isOrphan ? alone : { ...alone, carriedBy }
  }
  return { ...fleet, ships: fleet.ships.map(returned) }
}
