import { moveShips } from '@shared/fleet/squadrons'
import { ref, type Ref } from 'vue'
import type { FleetEditor } from '../editor'
import type { RosterRow } from './rows'

const SHIPS = 'application/x-fleetwright-ships'

interface Landing {
  readonly key: string
  readonly side: 'above' | 'below' | 'into'
}

export interface Dragging {
  /** Where the dragged ships would land. */
  readonly landing: Readonly<Ref<Landing | null>>
  start(row: RosterRow, event: DragEvent): void
  hover(row: RosterRow, event: DragEvent): void
  drop(row: RosterRow, event: DragEvent): void
  stop(): void
}

function sideOf({ vessel }: RosterRow, { currentTarget, clientY }: DragEvent): Landing['side'] {
  const { top, height } = (currentTarget as Element).getBoundingClientRect()
  if (!vessel) return 'into'
  return clientY < top + height / 2 ? 'above' : 'below'
}

/** Dragging a selected ship takes the whole selection along. */
export function useDragging(editor: FleetEditor): Dragging {
  const landing = ref<Landing | null>(null)
  let dragged: readonly string[] = []

  function start({ vessel }: RosterRow, { dataTransfer }: DragEvent): void {
    if (!vessel) return
    dragged = editor.selectedIds.includes(vessel.ship.id) ? editor.selectedIds : [vessel.ship.id]
    dataTransfer?.setData(SHIPS, dragged.join())
  }

  const isOurs = ({ dataTransfer }: DragEvent): boolean =>
    dragged.length > 0 && !!dataTransfer?.types.includes(SHIPS)

  function hover(row: RosterRow, event: DragEvent): void {
    if (!isOurs(event)) return
    event.preventDefault()
    landing.value = { key: row.key, side: sideOf(row, event) }
  }

  function stop(): void {
    landing.value = null
    dragged = []
  }

  function drop(row: RosterRow, event: DragEvent): void {
    if (!isOurs(event)) return
    const { fleet } = editor
    const at = fleet.ships.findIndex((ship) => ship === row.vessel?.ship)
    const before = at < 0 ? undefined : fleet.ships[sideOf(row, event) === 'above' ? at : at + 1]
    editor.apply(moveShips(fleet, dragged, row.squadron, before?.id))
    stop()
  }

  return { landing, start, hover, drop, stop }
}
