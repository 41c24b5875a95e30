// Which roll of an order the table is asked for next.
import type { Battle } from '@shared/battle/battle'
import type { Order } from '@shared/battle/orders'
import { nextRoll } from '@shared/battle/step'
import type { Roll, WantedRoll } from '@shared/dice-source'
import type { Rules } from '@shared/rules/rules'

interface RollToAsk {
  /** With the rolls that were left to the app on the way. */
  readonly order: Order
  /** Those made so far that may be shown. */
  readonly rolls: readonly Roll[]
  /** None once the last is in, or if the order is refused. */
  readonly wanted: WantedRoll | null
}

/** These are rolled only for a hit that has got through, so to ask for one would tell what it did. */
const INSIDE_A_HULL = /^(Slot$|Radiator$|HT,)/

/**
 * `named` is the same battle under the names that the screen may show. A roll that reads differently there is about
 * another side, so the app makes it and says nothing of it. For the players it makes those inside a hull as well.
 */
export function nextRollToAsk(battle: Battle, named: Battle, given: Order, rules: Rules): RollToAsk {
  for (let order = given; ; order = { ...order, rolls: [...(order.rolls ?? []), null] }) {
    const dice = nextRoll(battle, order, rules)
    const shown = named === battle ? dice : nextRoll(named, order, rules)
    if (!dice.ok || !shown.ok) return { order, rolls: [], wanted: null }
    const { rolls, wanted } = dice.value
    const isOpen = (label: string, asNamed?: string): boolean =>
      named === battle || (label === asNamed && !INSIDE_A_HULL.test(label))
    if (!wanted || isOpen(wanted.label, shown.value.wanted?.label))
      return {
        order,
        wanted,
        rolls: rolls.filter(({ label }, place) => isOpen(label, shown.value.rolls[place]?.label)),
      }
  }
}
