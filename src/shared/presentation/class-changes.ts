// What a refit would change, in words.
import { titleOf } from '../design/design'
import { differingSlots } from '../design/difference'
import type { Figures } from '../design/figures'
import { hullShapeOf } from '../design/hull-shape'
import { slotName, type SlotId } from '../design/slots'
import { HULL_SHAPE_NAMES } from '../rules/hull-shapes'
import { changesBetween, labelledText, type Change, type LabelledText } from './changes'
import { PRINTED_LINES } from './printed-lines'
import { describePrintedWeapons } from './printed-weapon-lines'
import { describeHull, NOTHING, STAT_IDS, statsOf } from './stat-line'
import { describeMounts, slotLine } from './slot-lines'

function describeSlot(figures: Figures, slot: SlotId): string {
  const line = slotLine(figures, slot)
  return line ? [line.name, line.detail, ...line.choices].filter(Boolean).join(', ') : 'Empty'
}

/** Slots first, then figures. Empty when only notes, tags or the picture differ. */
export function classChangesBetween(built: Figures, latest: Figures): Change[] {
  const slots = differingSlots([built.design, latest.design])
  // A slot's mounts are spelled out only where nothing else about it differs.
  const slotText = (figures: Figures, slot: SlotId): string =>
    describeSlot(built, slot) === describeSlot(latest, slot)
      ? describeMounts(figures, slot).join('; ')
      : describeSlot(figures, slot)
  const textsOf = (figures: Figures): LabelledText[] => [
    labelledText('Class name', titleOf(figures.design)),
    labelledText('Hull', describeHull(figures)),
    labelledText('Shape', HULL_SHAPE_NAMES[hullShapeOf(figures)]),
    ...slots.map((slot) => labelledText(slotName(slot), slotText(figures, slot))),
    ...describePrintedWeapons(figures.design, figures.rules).map((text, index) =>
      labelledText(`Printed weapon ${index + 1}`, text),
    ),
    ...[PRINTED_LINES.felt, PRINTED_LINES.hitTable].map(({ label, write }) =>
      labelledText(label, write(figures.design, figures.rules) || NOTHING),
    ),
    ...STAT_IDS.flatMap((id): LabelledText[] => {
      const [stat] = [...statsOf(built, [id]), ...statsOf(latest, [id])]
      return stat ? [[id, stat.label, statsOf(figures, [id])[0]?.text ?? NOTHING]] : []
    }),
  ]
  return changesBetween(textsOf(built), textsOf(latest))
}
