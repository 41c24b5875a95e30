// C12
import { exact, sum, sumOf, term, type Figure } from '../figure'
import { sourceAt, type Rules } from '../rules/rules'
import { countOf, formatTons } from '../words'
import type { Build } from './build'
import type { Ordnance } from './design'

/** The heaviest pack. Every ship can launch the lightest, however small its holds. */
export function heaviestPackTons({ hull, rules }: Build): number {
  const { leastTons, mostHolds } = rules.construction.ordnance
  return Math.max(leastTons, exact(hull.holdTons * mostHolds))
}

/** "4 pellet packs of 2 t" */
export function describeOrdnance({ type, tons, count }: Ordnance, { construction }: Rules): string {
  return `${countOf(count, construction.ordnance.types[type])} of ${formatTons(tons)}`
}

export function ordnancePrice({ type, tons, count }: Ordnance, { construction }: Rules): number {
  return construction.ordnance.types[type].pricePerTon * tons * count
}

export function ordnanceTons({ design }: Build): number {
  return sum(design.ordnance.map(({ tons, count }) => tons * count))
}

export function ordnanceBill({ design, rules }: Build): Figure {
  return sumOf(
    'C12',
    design.ordnance.map((load) =>
      term(
        describeOrdnance(load, rules),
        ordnancePrice(load, rules),
        sourceAt(rules, `construction.ordnance.types.${load.type}`),
      ),
    ),
  )
}
