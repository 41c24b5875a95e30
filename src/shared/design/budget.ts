// What a player means to spend on a design. It is a note to the designer, and no part of the ship.
import { withValueAt } from '../rules/paths'
import type { Design } from './design'

export function withBudget(design: Design, budget: number | undefined): Design {
  return budget === design.budget ? design : withValueAt(design, 'budget', budget)
}
