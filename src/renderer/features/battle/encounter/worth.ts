import type { Setup } from '@shared/battle/setup'
import { assess } from '@shared/design/assessment'
import { sum } from '@shared/figure'
import { battleValueOf } from '@shared/fleet/battle-value'
import { valueOfShip } from '@shared/fleet/totals'
import { required } from '@shared/required'
import type { Rules } from '@shared/rules/rules'
import { formatExact, formatMoney } from '@shared/words'

export function describeWorth(setup: Setup, side: number, rules: Rules): string {
  const own = setup.ships.flatMap((ship) =>
    ship.side === side ? { ...ship, figures: assess(required(setup.designs[ship.design]), rules) } : [],
  )
  const value = sum(own.map(({ figures, condition }) => battleValueOf(figures, condition).value))
  return `Battle value ${formatExact(value)} · ${formatMoney(sum(own.map(({ figures }) => valueOfShip(figures))))}`
}
