import { ArchiveRestore, Columns3, Copy, Download, Layers, Printer, Rocket, Trash2 } from '@lucide/vue'
import type { Action } from '@renderer/action'
import { useDesigns } from '@renderer/stores/designs'
import { isStock } from '@renderer/stores/stock'
import { useFiles } from '@renderer/stores/files'
import { useFleets } from '@renderer/stores/fleets'
import { useNotices } from '@renderer/stores/notices'
import { usePrintStore } from '@renderer/stores/print'
import { titleOf } from '@shared/design/design'
import { counted } from '@shared/words'
import { useRouter } from 'vue-router'
import { useLibrary } from './library'

export const MOST_COMPARED = 4

export interface LibraryAction extends Action {
  /** Whether each card has a button for it too. */
  readonly onCard?: boolean
}

/** Gives what can be done with these designs, in the collection on show. */
export function useLibraryActions(): (ids: readonly string[]) => LibraryAction[] {
  const designs = useDesigns()
  const library = useLibrary()
  const files = useFiles()
  const fleets = useFleets()
  const notices = useNotices()
  const printing = usePrintStore()
  const router = useRouter()

  async function print(ids: readonly string[]): Promise<void> {
    const records = await designs.fetch(ids)
    const [first] = records
    printing.open({
      name: first && ids.length === 1 ? titleOf(first.value) : 'Designs',
      designs: records.map(designs.assessed),
    })
  }

  async function saveFiles(ids: readonly string[]): Promise<void> {
    for (const record of await designs.fetch(ids)) if (!(await files.saveDesign(record))) return
  }

  async function duplicate(ids: readonly string[]): Promise<void> {
    await designs.duplicate(ids)
    library.select([])
    library.tab = 'mine'
  }

  async function erase(ids: readonly string[]): Promise<void> {
    const run = await designs.collection.erase(ids)
    notices.tell(`Erased ${counted(ids.length, 'design')}.`, {
      label: 'Undo',
      run,
    })
  }

  function actionsFor(ids: readonly string[]): LibraryAction[] {
    if (library.tab === 'bin') {
      return [
        {
          label: 'Restore',
          icon: ArchiveRestore,
          onCard: true,
          run: () => designs.collection.setBinned(ids, false),
        },
        { label: 'Erase', icon: Trash2, onCard: true, run: () => erase(ids) },
      ]
    }
    const areStock = ids.some(isStock)
    return [
      {
        label: 'Compare',
        icon: Columns3,
        disabled: ids.length > MOST_COMPARED,
        run: () => router.push(`/designs/compare/${ids.join('/')}`),
      },
      {
        label: 'Make her our ship',
        icon: Rocket,
        disabled: ids.length > 1,
        onCard: true,
        run: () => fleets.openOurShip(ids.join()),
      },
      { label: 'Add to fleet', icon: Layers, onCard: true, run: () => fleets.recruit(ids) },
      {
        label: 'Print',
        icon: Printer,
        command: 'print',
        keys: ['Mod+P'],
        onCard: true,
        run: () => print(ids),
      },
      {
        label: 'Save as file',
        icon: Download,
        command: 'save-file',
        keys: ['Mod+S'],
        run: () => saveFiles(ids),
      },
      {
        label: areStock ? 'Add to my designs' : 'Duplicate',
        icon: Copy,
        keys: ['Mod+D'],
        onCard: true,
        run: () => duplicate(ids),
      },
      ...(areStock
        ? []
        : [{ label: 'Delete', icon: Trash2, keys: ['Delete'], onCard: true, run: () => designs.bin(ids) }]),
    ]
  }

  return (ids) => actionsFor(ids).map((action) => (ids.length === 0 ? { ...action, disabled: true } : action))
}
