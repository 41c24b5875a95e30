// The rows and bars by which designs are set side by side.
import type { Bars } from '@renderer/charts/series'
import { seriesColour } from '@renderer/charts/theme'
import type { Assessment } from '@shared/design/assessment'
import { titleOf } from '@shared/design/design'
import { differingSlots } from '@shared/design/difference'
import { SLOTS, slotName } from '@shared/design/slots'
import { FRESH } from '@shared/fleet/condition'
import { standingOf } from '@shared/fleet/standing'
import { firepowerOf } from '@shared/fleet/totals'
import { slotLine } from '@shared/formats/slot-lines'
import { NOTHING, STAT_IDS, statsOf } from '@shared/formats/stat-line'

export interface Row {
  readonly label: string
  readonly cells: readonly { readonly text: string; readonly aside?: string }[]
  readonly differs: boolean
}

export function figureRows(ships: readonly Assessment[]): Row[] {
  return STAT_IDS.flatMap((id) => {
    const stats = ships.map((ship) => statsOf(ship, [id])[0])
    const label = stats.find(Boolean)?.label
    const texts = stats.map((stat) => stat?.text ?? NOTHING)
    return label ? [{ label, cells: texts.map((text) => ({ text })), differs: new Set(texts).size > 1 }] : []
  })
}

export function slotRows(ships: readonly Assessment[]): Row[] {
  const differing = differingSlots(ships.map(({ design }) => design))
  return SLOTS.map((slot) => ({
    label: slotName(slot),
    differs: differing.includes(slot),
    cells: ships.map((ship) => {
      const line = slotLine(ship, slot)
      return line
        ? { text: line.name, aside: [line.detail, ...line.choices].filter(Boolean).join(' · ') }
        : { text: NOTHING }
    }),
  }))
}

/** A drive that needs no fuel outdoes any that does. */
const MEASURES: Readonly<Record<string, (ship: Assessment) => number>> = {
  Cost: ({ cost }) => cost.value,
  HP: ({ hp }) => hp.value,
  'Front cDR': ({ armour }) => armour.front.points.value,
  'Centre cDR': ({ armour }) => armour.centre.points.value,
  Firepower: (ship) => firepowerOf(standingOf(ship, FRESH).weapons),
  Acceleration: ({ accelerationG }) => accelerationG.value,
  'Delta-v': ({ deltaVKms, mainDrive }) => deltaVKms?.value ?? (mainDrive ? Infinity : 0),
  Cargo: ({ cargoTons }) => cargoTons.value,
}

export const MEASURE_NAMES = Object.keys(MEASURES)

/** Each measure as a share of the highest among these ships. */
export function sharesOfBest(ships: readonly Assessment[]): Bars[] {
  return ships.map((ship, index) => ({
    label: `${index + 1}. ${titleOf(ship.design)}`,
    colour: seriesColour(index),
    values: Object.values(MEASURES).map((measure) => {
      const best = Math.max(...ships.map(measure))
      return measure(ship) === best ? Math.sign(best) : measure(ship) / best
    }),
  }))
}
