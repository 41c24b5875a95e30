// What a player means to spend on a design. It is a note to the designer, and no part of the ship.
import type { Figure } from '../figure'
import { withValueAt } from '../rules/paths'
import { formatMoney } from '../words'
import type { Design } from './design'

export function withBudget(design: Design, budget: number | undefined): Design {
  return budget === design.budget ? design : withValueAt(design, 'budget', budget)
}

interface Priced {
  readonly design: Design
  readonly cost: Figure
  readonly ordnanceBill: Figure
  readonly complementBill: Figure
}

/** With its ordnance and its complement, but not its fuel: what it would take out of a fleet's budget. */
export function fullPriceOf({ cost, ordnanceBill, complementBill }: Priced): number {
  return cost.value + ordnanceBill.value + complementBill.value
}

/** In whole dollars, and below 0 when it is over. None if it has no budget. */
export function moneyLeft(ship: Priced): number | undefined {
  const { budget } = ship.design
  return budget === undefined ? undefined : Math.round(budget) - Math.round(fullPriceOf(ship))
}

export function describeMoneyLeft(left: number): string {
  return `${formatMoney(Math.abs(left))} ${left < 0 ? 'over' : 'left'}`
}
