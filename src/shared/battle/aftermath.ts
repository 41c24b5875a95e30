// What goes back to the fleets.
import { rested, type Condition } from '../fleet/condition'
import { isInService, type Fleet, type Ship, type Status } from '../fleet/fleet'
import { required } from '../rules/entry'
import type { Battle } from './battle'

export interface Return {
  readonly fleetId: string
  readonly shipId: string
  readonly condition: Condition
  /** None for a ship that came through, which keeps the status that it has. */
  readonly lost: Status | null
}

export function aftermathOf({ setup, ships }: Battle): Return[] {
  return ships.map(({ id, fate, condition }) => {
    const { fleetId, shipId } = required(setup.ships[id])
    const lost = fate === 'fighting' || fate === 'aboard' || fate === 'fled' ? null : fate
    return { fleetId, shipId, condition: rested(condition), lost }
  })
}

/** It sets and does not add, so doing it twice does no harm. A craft that outlived its carrier is no longer carried. */
export function withAftermath(fleet: Fleet, fleetId: string, battle: Battle): Fleet {
  const returns = new Map(
    aftermathOf(battle).flatMap((each) => (each.fleetId === fleetId ? [[each.shipId, each]] : [])),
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
