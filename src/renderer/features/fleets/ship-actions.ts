import { Crosshair, Fuel, Printer, Trash2, Wrench } from '@lucide/vue'
import type { Action } from '@renderer/action'
import { useNotices } from '@renderer/stores/notices'
import { usePrintStore } from '@renderer/stores/print'
import { titleOf } from '@shared/design/design'
import { isDamaged, rearmed, refuelled, repaired, type Condition } from '@shared/ship/condition'
import { changeConditions, removeShips } from '@shared/fleet/edits'
import { idsOf, type Vessel } from '@shared/fleet/assessed-ships'
import { hasBurned, hasFired } from '@shared/fleet/supplies'
import { counted, quoted } from '@shared/words'
import { useFleetEditor } from './editor'

export type ShipActions = Record<'repair' | 'refuel' | 'rearm' | 'print' | 'remove', Action>

/** Gives what can be done with these ships. Each label ends in `whom`, and a printout is called `name`. */
export function useShipActions(): (vessels: readonly Vessel[], whom?: string, name?: string) => ShipActions {
  const editor = useFleetEditor()
  const notices = useNotices()
  const printing = usePrintStore()

  return (vessels, whom = '', name) => {
    const ids = idsOf(vessels)
    const only = vessels.length === 1 && vessels[0] ? titleOf(vessels[0].ship) : undefined
    const labelled = (verb: string): string => `${verb} ${whom}`.trim()
    const service = (
      verb: string,
      isDue: (condition: Condition) => boolean,
      change: (condition: Condition) => Condition,
    ): Action => {
      const due = idsOf(vessels.filter(({ ship }) => isDue(ship.condition)))
      return {
        label: labelled(verb),
        disabled: due.length === 0,
        run: () => editor.apply(changeConditions(editor.fleet, due, change)),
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
      repair: { ...service('Repair', isDamaged, repaired), icon: Wrench },
      refuel: { ...service('Refuel', hasBurned, refuelled), icon: Fuel },
      rearm: { ...service('Rearm', hasFired, rearmed), icon: Crosshair },
      print: { label: labelled('Print'), icon: Printer, disabled: ids.length === 0, run: print },
      remove: { label: labelled('Remove'), icon: Trash2, disabled: ids.length === 0, run: remove },
    }
  }
}
