import { today } from '@renderer/local-time'
import { useNotices } from '@renderer/stores/notices'
import { titleOf } from '@shared/design/design'
import { assessShips, idsOf, type Vessel } from '@shared/fleet/assessed-ships'
import { isLogFull } from '@shared/fleet/bookkeeping'
import { withWorkDone, type Work } from '@shared/fleet/services'
import { useFleetEditor } from './editor'

export type WorkOrder = readonly [work: Work, vessels: readonly Vessel[]]

/** Gives the way to have work done, paid for and logged, as one step to undo. */
export function useWorkOrders(): (...orders: WorkOrder[]) => void {
  const editor = useFleetEditor()
  const notices = useNotices()

  return (...orders) => {
    for (const { ship } of orders.flatMap(([, vessels]) => vessels)) {
      if (isLogFull(ship))
        notices.complain(`The log of ${titleOf(ship)} is full, so this work has no line in it.`)
    }
    editor.apply(
      orders.reduce((fleet, [work, vessels]) => {
        const ids = new Set(idsOf(vessels))
        const present = assessShips(fleet, editor.rules).filter(({ ship }) => ids.has(ship.id))
        return withWorkDone(fleet, work, present, today())
      }, editor.fleet),
    )
  }
}
