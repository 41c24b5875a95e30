// "Fill the rest". The generator is loaded when it is first wanted.
import { previewing } from '@renderer/components/choice'
import { useNotices } from '@renderer/stores/notices'
import { assess, type Assessment } from '@shared/design/assessment'
import { fullPriceOf, moneyLeft } from '@shared/design/budget'
import type { Design } from '@shared/design/design'
import { formatMoney } from '@shared/words'
import { computed, type ComputedRef } from 'vue'
import { useDesigner } from './designer'

export const FILL_LABEL = 'Fill the rest'

interface Filling {
  readonly hasRoom: ComputedRef<boolean>
  readonly fill: () => Promise<void>
  /** Listeners that make a button preview and apply it. */
  readonly listeners: Record<string, () => unknown>
}

/** It moves on with each filling, so that undoing one and asking again gives another. */
let seed = 0

export function useFilling(): Filling {
  const designer = useDesigner()
  const notices = useNotices()
  let isPointedAt = false
  /** A tight budget takes many tries, so a click uses what pointing has worked out. */
  let last: { readonly ship: Assessment; readonly seed: number; readonly filled: Design } | undefined

  /** Hands over the ship as it stands once the generator is there, which may be after further edits. */
  async function withFilled(use: (design: Design) => void): Promise<void> {
    const { fillTheRest } = await import('@shared/generator/fill')
    const { ship } = designer
    if (last?.ship !== ship || last.seed !== seed)
      last = { ship, seed, filled: fillTheRest(ship.design, seed, ship.rules) }
    use(last.filled)
  }

  function fill(): Promise<void> {
    isPointedAt = false
    return withFilled((design) => {
      seed++
      designer.apply(design)
      const ship = assess(design, designer.ship.rules)
      const left = moneyLeft(ship) ?? 0
      if (left >= 0) return
      const [price, over] = [fullPriceOf(ship), -left].map(formatMoney)
      notices.tell(`The cheapest sound ship that was found costs ${price}, which is ${over} over the budget.`)
    })
  }

  function show(): void {
    isPointedAt = true
    void withFilled((design) => isPointedAt && designer.show(FILL_LABEL, design))
  }

  function hide(): void {
    isPointedAt = false
    designer.hide()
  }

  return {
    hasRoom: computed(() =>
      designer.ship.problems.some(({ code }) => code === 'empty-slots' || code === 'empty-shares'),
    ),
    fill,
    listeners: { ...previewing(show, hide), click: fill },
  }
}
