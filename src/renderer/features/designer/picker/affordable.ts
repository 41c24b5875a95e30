// Which of the picker's rows a design's budget runs to.
import { moneyLeft } from '@shared/design/budget'
import { asPlacing, type EditOutcome } from '@shared/design/edits/placing'
import { figuresOf, type Figures } from '@shared/design/figures'
import type { CatalogueRow } from './catalogue-rows'
import { PRICE, ROW_KINDS } from './columns'

/** In dollars, how far over its budget a choice would leave the ship. 0 for one that it can afford. */
export type Overspend = (row: CatalogueRow) => number

function ownPriceOf({ kind, cells }: CatalogueRow): number {
  return Number(cells()[ROW_KINDS[kind].columns.indexOf(PRICE)]?.value ?? 0)
}

/**
 * The whole edit is priced, so what a choice replaces is refunded. A choice that adds nothing to the price is always
 * affordable. None without a budget, and no row is worked out until it is asked about.
 */
export function overspendOn(ship: Figures, edit: (row: CatalogueRow) => EditOutcome): Overspend | undefined {
  const leftNow = moneyLeft(ship)
  if (leftNow === undefined) return undefined
  const known = new WeakMap<CatalogueRow, number>()
  const workOut: Overspend = (row) => {
    const { design, waiting } = asPlacing(edit(row))
    const lacksRoom = waiting.some(({ part }) => part.system === row.system.id)
    const left = (moneyLeft(figuresOf(design, ship.rules)) ?? 0) - (lacksRoom ? ownPriceOf(row) : 0)
    return left < Math.min(leftNow, 0) ? -left : 0
  }
  return (row) => {
    const over = known.get(row) ?? workOut(row)
    known.set(row, over)
    return over
  }
}
