import type { Design } from '@shared/design/design'
import { FRESH, type Condition } from '@shared/ship/condition'
import { addShips, changeShips } from '@shared/fleet/edits'
import { emptyFleet, type Fleet, type Ship } from '@shared/fleet/fleet'
import { assessShips } from '@shared/fleet/assessed-ships'
import { coreRules } from '@shared/rules/core'

/** Its ships are ship-1, ship-2 and so on, in the order given. */
export function fleetOf(...orders: [design: Design, count: number, squadron?: string][]): Fleet {
  return orders.reduce(
    (fleet, [design, count, squadron]) => addShips(fleet, { design, count, squadron }),
    emptyFleet('Test'),
  )
}

export const ids = (...numbers: number[]) => numbers.map((number) => `ship-${number}`)

export const vesselsOf = (fleet: Fleet) => assessShips(fleet, coreRules)

export const withShip = (fleet: Fleet, number: number, change: Partial<Ship>) =>
  changeShips(fleet, ids(number), () => change)

export const withLosses = (fleet: Fleet, number: number, losses: Partial<Condition>) =>
  withShip(fleet, number, { condition: { ...FRESH, ...losses } })
