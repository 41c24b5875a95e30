import { Crosshair, Fuel, Printer, Trash2, Wrench } from '@lucide/vue'
import type { Action } from '@renderer/action'
import { useNotices } from '@renderer/stores/notices'
import { usePrintStore } from '@renderer/stores/print'
import { titleOf } from '@shared/design/design'
import type { Figure } from '@shared/figure'
import { removeShips } from '@shared/fleet/edits'
import { idsOf, type Vessel } from '@shared/fleet/assessed-ships'
import { billOfAll, SERVICES, type Service } from '@shared/fleet/services'
import { counted, formatPrice, quoted } from '@shared/words'
import type { Component } from 'vue'
import { useFleetEditor } from './editor'
import { useWorkOrders } from './work-orders'

/** Its label ends in its price, for a menu. Its `name` does not. */
export interface ServiceAction extends Action {
  readonly name: string
  readonly bill: Figure
}

export type ShipActions = Record<keyof typeof SERVICES, ServiceAction> & Record<'print' | 'remove', Action>

/** Gives what can be done with these ships. Each label ends in `whom`, and a printout is called `name`. */
export function useShipActions(): (vessels: readonly Vessel[], whom?: string, name?: string) => ShipActions {
  const editor = useFleetEditor()
  const notices = useNotices()
  const printing = usePrintStore()
  const order = useWorkOrders()

  return (vessels, whom = '', name) => {
    const ids = idsOf(vessels)
    const only = vessels.length === 1 && vessels[0] ? titleOf(vessels[0].ship) : undefined
    const labelled = (verb: string): string => `${verb} ${whom}`.trim()
    const service = (verb: string, icon: Component, work: Service): ServiceAction => {
      const due = vessels.filter(({ ship }) => work.isDue(ship.condition))
      const bill = billOfAll(work, due)
      const name = labelled(verb)
      return {
        name,
        label: due.length > 0 ? `${name}: ${formatPrice(bill.value)}` : name,
        icon,
        bill,
        disabled: due.length === 0,
        run: () => order([work, due]),
      }
    }

    function print(): void {
      const { fleet, rules } = editor
      printing.open({ name: name ?? only ?? titleOf(fleet), fleet, rules, shipIds: ids })
    }

    function remove(): void {
      editor.apply(removeShips(editor.fleet, ids))
      editor.select([])
      notices.tell(
        `Removed ${only ? quoted(only) : counted(ids.length, 'ship')}. Undo brings ${only ? 'it' : 'them'} back.`,
      )
    }

    return {
      repair: service('Repair', Wrench, SERVICES.repair),
      refuel: service('Refuel', Fuel, SERVICES.refuel),
      rearm: service('Rearm', Crosshair, SERVICES.rearm),
      print: { label: labelled('Print'), icon: Printer, disabled: ids.length === 0, run: print },
      remove: { label: labelled('Remove'), icon: Trash2, disabled: ids.length === 0, run: remove },
    }
  }
}
