import { Copy, Download, Trash2 } from '@lucide/vue'
import type { Action } from '@renderer/action'
import { useEncounters } from '@renderer/stores/encounters'
import { useFiles } from '@renderer/stores/files'
import { titleOf } from '@shared/design/design'
import { freeName } from '@shared/design/unique-names'
import type { Encounter } from '@shared/encounter/encounter'
import type { Stored } from '@shared/stored'
import { useRouter } from 'vue-router'

/** Gives the menu of an encounter's card, and of its own screen. */
export function useEncounterMenu(): (record: Stored<Encounter>) => Action[] {
  const [{ collection }, files, router] = [useEncounters(), useFiles(), useRouter()]

  async function duplicate(record: Stored<Encounter>): Promise<void> {
    await collection.load()
    const taken = [...collection.records.values()].map(({ value }) => titleOf(value))
    const copy = { ...record.value, name: freeName(titleOf(record.value), taken) }
    await router.push(`/encounters/${collection.create([copy], record).join()}`)
  }

  const bin = (id: string): Promise<void> => router.push('/encounters').then(() => collection.bin(id))
  const saving = { icon: Download, command: 'save-file', keys: ['Mod+S'] } as const
  return (record) => [
    { label: 'Save as encounter file, with GM notes…', ...saving, run: () => files.saveEncounter(record) },
    { label: 'Duplicate this encounter', icon: Copy, run: () => duplicate(record) },
    { label: 'Delete this encounter', icon: Trash2, run: () => bin(record.id) },
  ]
}
