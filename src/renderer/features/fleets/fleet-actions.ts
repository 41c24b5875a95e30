import {
  ArchiveRestore,
  Copy,
  Download,
  FileText,
  Layers,
  Printer,
  Route,
  Send,
  Telescope,
  Trash2,
  Users,
} from '@lucide/vue'
import type { Action } from '@renderer/action'
import { useExporting } from '@renderer/stores/exporting'
import { useFiles } from '@renderer/stores/files'
import { useFleets } from '@renderer/stores/fleets'
import { useNotices } from '@renderer/stores/notices'
import { usePrintStore, type PrintAction } from '@renderer/stores/print'
import { askAbout, fleetKey } from '@renderer/subject'
import { titleOf } from '@shared/design/design'
import { copyName } from '@shared/file-name'
import { ourShipOf, type Fleet } from '@shared/fleet/fleet'
import { duplicateOf } from '@shared/fleet/our-ship'
import { freeName } from '@shared/design/unique-names'
import { fleetForPlayers } from '@shared/fleet/players-copy'
import type { Stored } from '@shared/stored'
import { quoted } from '@shared/words'
import { useRouter } from 'vue-router'
import { useFleetRules } from './fleet-rules'

/** Gives what can be done with a whole fleet: the menu of its card in the list, and of its own screen. */
export function useFleetActions(): (record: Stored<Fleet>) => Action[] {
  const fleets = useFleets()
  const exporting = useExporting()
  const files = useFiles()
  const notices = useNotices()
  const printing = usePrintStore()
  const router = useRouter()
  const rulesOf = useFleetRules()

  function print(record: Stored<Fleet>, then?: PrintAction): void {
    printing.open({ name: titleOf(record.value), fleet: record.value, rules: rulesOf(record) }, then)
  }

  function saveForPlayers(record: Stored<Fleet>): Promise<boolean> {
    const { value } = record
    return files.saveFleet({ ...record, value: fleetForPlayers(value) }, copyName(titleOf(value), 'players'))
  }

  async function duplicate(record: Stored<Fleet>): Promise<void> {
    const { value } = record
    await fleets.list()
    const name = freeName(
      titleOf(value),
      fleets.active.map((other) => titleOf(other.value)),
    )
    await router.push(`/fleets/${fleets.collection.create([duplicateOf(value, name)], record).join()}`)
  }

  async function bin({ id }: Stored<Fleet>): Promise<void> {
    await router.push('/fleets')
    await fleets.collection.bin(id)
  }

  async function erase({ id, value }: Stored<Fleet>): Promise<void> {
    const run = await fleets.collection.erase([id])
    notices.tell(`Erased ${quoted(titleOf(value))}.`, { label: 'Undo', run })
  }

  const fleetsOwn = (record: Stored<Fleet>): Action[] => [
    {
      label: 'Save as fleet file, with GM notes…',
      icon: Download,
      command: 'save-file',
      keys: ['Mod+S'],
      run: () => files.saveFleet(record, copyName(titleOf(record.value), 'GM')),
    },
    { label: 'Save a copy for players, without GM notes…', icon: Users, run: () => saveForPlayers(record) },
  ]

  const shipsOwn = (record: Stored<Fleet>, shipId: string): Action[] => [
    {
      label: 'Send as a file…',
      icon: Send,
      command: 'save-file',
      keys: ['Mod+S'],
      run: () => files.sendShip(record, shipId),
    },
    {
      label: 'Start a fleet with her',
      icon: Layers,
      run: () => fleets.collection.edit(record.id, { ...record.value, ourShip: undefined }),
    },
  ]

  return (record) => {
    if (record.binnedAt) {
      return [
        {
          label: 'Restore',
          icon: ArchiveRestore,
          run: () => fleets.collection.setBinned([record.id], false),
        },
        { label: 'Erase', icon: Trash2, run: () => erase(record) },
      ]
    }
    const disabled = record.value.ships.length === 0
    const ours = ourShipOf(record.value)
    const noun = ours ? 'ship' : 'fleet'
    return [
      {
        label: `Print the ${noun}…`,
        icon: Printer,
        command: 'print',
        keys: ['Mod+P'],
        disabled,
        run: () => print(record),
      },
      {
        label: 'Save as PDF…',
        icon: FileText,
        command: 'save-pdf',
        disabled,
        run: () => print(record, 'pdf'),
      },
      ...(ours ? shipsOwn(record, ours.id) : fleetsOwn(record)),
      {
        label: 'Prepare an encounter',
        icon: Telescope,
        disabled,
        run: () => router.push(askAbout('encounters/new', fleetKey(record.id))),
      },
      ...(ours ? [] : [exporting.rosterAction(record.value, rulesOf(record))]),
      {
        label: 'Open in Flight',
        icon: Route,
        disabled,
        run: () => router.push(askAbout('flight', fleetKey(record.id))),
      },
      { label: `Duplicate this ${noun}`, icon: Copy, run: () => duplicate(record) },
      { label: `Delete this ${noun}`, icon: Trash2, run: () => bin(record) },
    ]
  }
}
