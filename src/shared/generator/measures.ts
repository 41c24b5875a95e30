// What a budget is counted in.
import { fullPriceOf } from '../design/budget'
import { assess, type Assessment } from '../design/assessment'
import { complementOf } from '../design/complement'
import { sum } from '../figure'
import { battleValueOf } from '../fleet/battle-value'
import { formatExact, formatMoney } from '../words'

interface Measure {
  /** What one new ship takes from a budget, with its complement. */
  readonly priceOf: (ship: Assessment) => number
  readonly format: (amount: number) => string
  /** A budget, as it stands in a sentence. */
  readonly describe: (amount: number) => string
  /** What joins a ship to its price in a sentence. */
  readonly verb: string
}

function battleValueWithCraft(ship: Assessment): number {
  const craft = complementOf(ship.design).map(
    ({ design, count }) => count * battleValueOf(assess(design, ship.rules)).value,
  )
  return battleValueOf(ship).value + sum(craft)
}

const MEASURES = {
  dollars: { priceOf: fullPriceOf, format: formatMoney, describe: formatMoney, verb: 'costs' },
  battleValue: {
    priceOf: battleValueWithCraft,
    format: formatExact,
    describe: (value) => `a battle value of ${formatExact(value)}`,
    verb: 'is worth',
  },
} as const satisfies Record<string, Measure>

export type MeasureId = keyof typeof MEASURES

export function measureOf({ measure = 'dollars' }: { readonly measure?: MeasureId }): Measure {
  return MEASURES[measure]
}
