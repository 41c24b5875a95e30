// The rows and bars by which designs are set side by side.
import type { Bars } from '@renderer/charts/series'
import { seriesColour } from '@renderer/charts/theme'
import type { Assessment } from '@shared/design/assessment'
import { systemInSlot } from '@shared/design/build'
import { titleOf } from '@shared/design/design'
import { hullShapeOf } from '@shared/design/hull-shape'
import { sharesIfSplit, slotName, SLOTS, type SlotId } from '@shared/design/slots'
import { isStatBlockShip } from '@shared/design/stat-block-ship'
import { battleValueOf } from '@shared/fleet/battle-value'
import { describePrintedWeapons } from '@shared/presentation/printed-weapon-lines'
import { describeMounts, slotLine } from '@shared/presentation/slot-lines'
import { battleValueStat, NOTHING, STAT_IDS, statsOf } from '@shared/presentation/stat-line'
import { HULL_SHAPE_NAMES } from '@shared/rules/hull-shapes'
import { formatPrice } from '@shared/words'

interface Cell {
  readonly text: string
  readonly aside?: string
}

export interface ComparisonRow {
  readonly label: string
  readonly cells: readonly Cell[]
  readonly differs: boolean
}

/** A row is marked by what it shows, so that the mark and the cells cannot disagree. */
function rowOf(label: string, cells: readonly Cell[]): ComparisonRow {
  return { label, cells, differs: new Set(cells.map(({ text, aside }) => `${text} ${aside}`)).size > 1 }
}

export function figureRows(ships: readonly Assessment[]): ComparisonRow[] {
  const rows = [
    ships.map((ship) => battleValueStat(battleValueOf(ship))),
    ...STAT_IDS.map((id) => ships.map((ship) => statsOf(ship, [id])[0])),
    ships.map((ship) => ({ label: 'Shape', text: HULL_SHAPE_NAMES[hullShapeOf(ship)] })),
  ]
  return rows.flatMap((stats) => {
    const label = stats.find(Boolean)?.label
    const cells = stats.map((stat) => ({ text: stat?.text ?? NOTHING }))
    return label ? [rowOf(label, cells)] : []
  })
}

function slotCell(ship: Assessment, slot: SlotId): Cell {
  const line = slotLine(ship, slot)
  if (!line) return { text: NOTHING }
  const isPricedHere = (systemInSlot(ship, slot)?.slot ?? slot) === slot
  const price = isPricedHere && formatPrice(line.price)
  const facts = [line.detail, ...line.choices, ...describeMounts(ship, slot), price]
  return { text: line.name, aside: facts.filter(Boolean).join(' · ') }
}

function printedWeaponRows(ships: readonly Assessment[]): ComparisonRow[] {
  const weapons = ships.map(({ design, rules }) => describePrintedWeapons(design, rules))
  return Array.from({ length: Math.max(0, ...weapons.map(({ length }) => length)) }, (_, index) =>
    rowOf(
      `Printed weapon ${index + 1}`,
      weapons.map((texts) => ({ text: texts[index] ?? NOTHING })),
    ),
  )
}

/** C15: the slot, and then each share that any of the ships has in it. */
function slotAndShares(ships: readonly Assessment[], slot: SlotId): SlotId[] {
  return [slot, ...new Set(ships.flatMap(({ design }) => sharesIfSplit(design, slot)))]
}

/** Printed weapons stand in no slot, and come last. */
export function slotRows(ships: readonly Assessment[]): ComparisonRow[] {
  const slots = ships.every(({ design }) => isStatBlockShip(design)) ? [] : SLOTS
  const rows = slots
    .flatMap((slot) => slotAndShares(ships, slot))
    .map((slot) =>
      rowOf(
        slotName(slot),
        ships.map((ship) => slotCell(ship, slot)),
      ),
    )
  return [...rows, ...printedWeaponRows(ships)]
}

/** A drive that needs no fuel outdoes any that does. */
const MEASURES: Readonly<Record<string, (ship: Assessment) => number>> = {
  Cost: ({ cost }) => cost.value,
  HP: ({ hp }) => hp.value,
  'Front cDR': ({ armour }) => armour.front.points.value,
  'Centre cDR': ({ armour }) => armour.centre.points.value,
  'Battle value': (ship) => battleValueOf(ship).value,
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
