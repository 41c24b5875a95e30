// Selecting in the roster as in a file manager: alone, with Shift for a range, with Ctrl or Cmd one by one.
import { idsOf } from '@shared/fleet/assessed-ships'
import { computed, proxyRefs, ref, watch, type Ref } from 'vue'
import type { FleetEditor } from '../editor'
import { shipRowKey, type RosterRow } from './rows'

const PAGE_ROWS = 10

export interface RosterCursor {
  /** The row that the keyboard is on; −1 for none. */
  readonly index: number
  goTo(key: string): void
  pick(row: RosterRow, event: MouseEvent | KeyboardEvent): void
  toggle(row: RosterRow): void
  /** Answers whether the key was one that moves the cursor. */
  move(event: KeyboardEvent): boolean
}

export function useCursor(editor: FleetEditor, rows: Readonly<Ref<readonly RosterRow[]>>): RosterCursor {
  const at = ref('')
  let anchor = ''
  const indexOf = (key: string): number => rows.value.findIndex((row) => row.key === key)
  const index = computed(() => indexOf(at.value))

  function goTo(key: string): void {
    at.value = anchor = key
  }

  function toggle(row: RosterRow): void {
    const [ids, selected] = [idsOf(row.vessels), new Set(editor.selectedIds)]
    const isIn = ids.every((id) => selected.has(id))
    for (const id of ids) selected[isIn ? 'delete' : 'add'](id)
    goTo(row.key)
    editor.select([...selected])
  }

  function extendTo(row: RosterRow): void {
    const ends = [indexOf(anchor), indexOf(row.key)]
    const range = rows.value.slice(Math.min(...ends), Math.max(...ends) + 1)
    at.value = row.key
    editor.select(idsOf(range.flatMap(({ vessel }) => vessel ?? [])))
  }

  function pick(row: RosterRow, { shiftKey, ctrlKey, metaKey, type }: MouseEvent | KeyboardEvent): void {
    if (shiftKey && indexOf(anchor) >= 0) return extendTo(row)
    if (ctrlKey || metaKey) return type === 'keydown' ? goTo(row.key) : toggle(row)
    goTo(row.key)
    editor.select(idsOf(row.vessels))
  }

  function move(event: KeyboardEvent): boolean {
    const steps: Partial<Record<string, number>> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -PAGE_ROWS,
      PageDown: PAGE_ROWS,
      Home: -Infinity,
      End: Infinity,
    }
    const step = steps[event.key]
    const row = step && rows.value[Math.min(Math.max(index.value + step, 0), rows.value.length - 1)]
    if (row) pick(row, event)
    return Boolean(row)
  }

  // A selection made elsewhere, such as from a warning, brings the cursor with it.
  watch(
    () => editor.selectedIds[0],
    (first) => {
      const isOnSelection = rows.value[index.value]?.vessels.some(({ ship }) =>
        editor.selectedIds.includes(ship.id),
      )
      if (first && !isOnSelection) goTo(shipRowKey(first))
    },
  )

  return proxyRefs({ index, goTo, pick, toggle, move })
}
