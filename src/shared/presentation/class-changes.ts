// What a refit would change, in words.
import { titleOf } from '../design/design'
import { differingSlots } from '../design/difference'
import type { Figures } from '../design/figures'
import { slotName, type SlotId } from '../design/slots'
import { describeHull, NOTHING, STAT_IDS, statsOf } from './stat-line'
import { describeMounts, slotLine } from './slot-lines'

export interface ClassChange {
  readonly label: string
  readonly before: string
  readonly after: string
}

function describeSlot(figures: Figures, slot: SlotId): string {
  const line = slotLine(figures, slot)
  return line ? [line.name, line.detail, ...line.choices].filter(Boolean).join(', ') : 'Empty'
}

/** Slots first, then figures. Empty when only notes, tags or the picture differ. */
export function classChangesBetween(built: Figures, latest: Figures): ClassChange[] {
  const change = (label: string, describe: (figures: Figures) => string): ClassChange[] => {
    const [before, after] = [describe(built), describe(latest)]
    return before === after ? [] : [{ label, before, after }]
  }
  return [
    ...change('Class name', ({ design }) => titleOf(design)),
    ...change('Hull', describeHull),
    ...differingSlots([built.design, latest.design]).flatMap((slot) =>
      [
        ...change(slotName(slot), (figures) => describeSlot(figures, slot)),
        ...change(slotName(slot), (figures) => describeMounts(figures, slot).join('; ')),
      ].slice(0, 1),
    ),
    ...STAT_IDS.flatMap((id) => {
      const [stat] = [...statsOf(built, [id]), ...statsOf(latest, [id])]
      return stat ? change(stat.label, (figures) => statsOf(figures, [id])[0]?.text ?? NOTHING) : []
    }),
  ]
}
