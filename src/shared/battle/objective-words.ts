// B19 in words.
import { counted } from '../words'
import { countOnMap } from './objectives'
import { shipNameOf } from './scene'
import type { Setup } from './setup'

/** As an order to the side. `nameOf` may hide the name of an enemy. */
export function describeObjective(
  setup: Setup,
  side: number,
  nameOf = (ship: number): string => shipNameOf({ setup }, ship),
): string {
  const objective = setup.sides[side]?.objective
  const ships = countOnMap(setup, side)
  const quota = ships > 1 ? `, with at least ${counted(Math.ceil(ships / 2), 'ship')} of ${ships}` : ''
  switch (objective?.kind) {
    case undefined:
      return 'Destroy, capture or drive off every enemy.'
    case 'disable':
      return `Disable or capture ${nameOf(objective.ship)}, without destroying it.`
    case 'escape':
      return `Get out of range and away${quota}.`
    case 'get-past':
      return `Get past the enemy and over the line behind them${quota}.`
    case 'hold-out':
      return `Stay in the fight for ${counted(objective.rounds, 'round')}${quota}.`
    case 'protect':
      return `Keep ${nameOf(objective.ship)} safe for ${counted(objective.rounds, 'round')}, or until it gets away.`
  }
}
