// The figures of the tracker, which has a row for each row of the force list.
import type { Combatant } from '@shared/battle/battle'
import { isContact, type KnownScene } from '@shared/battle/known-scene'
import { figuresAt, statsNow } from '@shared/battle/scene'
import { slotName, wholeSlotOf } from '@shared/design/slots'
import { sum } from '@shared/figure'
import { stateOfSlot } from '@shared/ship/condition'
import { slotOutagesOf } from '@shared/ship/system-status'
import { formatExact, formatG, formatKms } from '@shared/words'
import { forceRowsOf, type ForceRow } from './force-rows'
import { hpTotalsOf } from './wording'

const COLUMNS = ['Initiative', 'HP', 'Screen', 'Thrust', 'Delta-v'] as const
type Column = (typeof COLUMNS)[number]

interface TrackerRow extends ForceRow {
  /** Of a contact, only the initiative is known. */
  readonly figures: Readonly<Partial<Record<Column, string>>>
}

/** C15: a split slot is hit as one, so its damage is told once. */
function outagesOf(scene: KnownScene, { id, condition }: Combatant): string[] {
  const outages = slotOutagesOf(figuresAt(scene, id), condition).map(
    ({ slot, outage }) => `${slotName(stateOfSlot(condition, slot) ? wholeSlotOf(slot) : slot)} ${outage}`,
  )
  return [...new Set(outages)]
}

/** Several craft have the HP and the screens of them all, and the thrust and the fuel of the worst off. */
function trackerRowOf(scene: KnownScene, row: ForceRow): TrackerRow {
  const { ships, counted, leader, notes } = row
  const initiative = scene.phase === 'orders' ? '–' : formatExact(leader.initiative)
  if (isContact(scene, leader)) return { ...row, figures: { Initiative: initiative } }
  const stats = counted.map((ship) => statsNow(scene, ship))
  const { hp, fullHp } = hpTotalsOf(scene, counted)
  const screen = sum(stats.map(({ screenPoints }) => screenPoints))
  const deltaVKms = Math.min(...stats.map((each) => each.deltaVKms ?? Infinity))
  return {
    ...row,
    notes: ships.length > 1 ? notes : [...notes, ...outagesOf(scene, leader)],
    figures: {
      Initiative: initiative,
      HP: `${formatExact(hp)} / ${formatExact(fullHp)}`,
      Screen: screen > 0 ? formatExact(screen) : '–',
      Thrust: formatG(Math.min(...stats.map(({ accelerationG }) => accelerationG))),
      'Delta-v': deltaVKms === Infinity ? '–' : formatKms(deltaVKms),
    },
  }
}

/** Screens have a column only while some ship is known to have one up. */
export function trackerOf(scene: KnownScene): { columns: Column[]; rows: TrackerRow[] } {
  const rows = scene.sides
    .flatMap((_, side) => forceRowsOf(scene, side))
    .map((row) => trackerRowOf(scene, row))
  const hasScreens = rows.some(({ figures }) => (figures.Screen ?? '–') !== '–')
  return { columns: COLUMNS.filter((column) => column !== 'Screen' || hasScreens), rows }
}
