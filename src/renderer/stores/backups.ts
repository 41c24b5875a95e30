import { bridge } from '@renderer/host'
import { damaged, type DamagedRecord } from '@renderer/storage/damaged-records'
import { isPersistent } from '@renderer/storage/recovery'
import { listEarlierStates, readEarlierState, type EarlierState } from '@renderer/storage/earlier-states'
import { countRecords, takeSnapshot } from '@renderer/storage/snapshot'
import { eraseDamaged } from '@renderer/storage/writing'
import type { KeptBackup } from '@shared/bridge'
import { BACKUP_FILE, writeBackup, writeRecord } from '@shared/formats/backup-file'
import { writeJson } from '@shared/formats/json'
import type { CollectionName } from '@shared/formats/collections'
import { counted } from '@shared/words'
import { useStorage } from '@vueuse/core'
import { localTimeAt } from '@renderer/local-time'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { useNotices } from './notices'
import { useSaving } from './saving'

export type { DamagedRecord }

/** To the second, in local time, so that one backup never takes another's name. */
function fileName(what: string, at: number): string {
  const local = localTimeAt(at)
  return `${what} ${local.slice(0, 10)} ${local.slice(11, 19).replaceAll(':', '-')}${BACKUP_FILE.extension}`
}

/** What is stored, how safe it is, and the making of backups. */
export const useBackups = defineStore('backups', () => {
  const saving = useSaving()
  const notices = useNotices()
  /** Null until they are counted. */
  const counts = shallowRef<ReadonlyMap<CollectionName, number> | null>(null)
  const isEmpty = computed(() => counts.value !== null && ![...counts.value.values()].some(Boolean))
  const automatic = shallowRef<readonly KeptBackup[]>([])
  const earlierStates = shallowRef<readonly EarlierState[]>([])
  const setAside = computed(() => [...damaged.values()].filter(({ lost }) => lost === 'record'))
  const persistent = ref<boolean | null>(null)
  const isBackingUp = ref(false)
  // Unlike useLocalStorage, these do not throw on the screen that explains blocked site data.
  const lastSavedAt = useStorage('backup-saved-at', 0)
  const lastKept = useStorage('backup-kept', { madeAt: 0, fingerprint: 0 })

  async function refresh(): Promise<void> {
    automatic.value = (await bridge.backups?.list()) ?? []
    if (saving.fault) return
    ;[counts.value, earlierStates.value] = await Promise.all([countRecords(), listEarlierStates()])
    // Some browsers put the question to the user, so it waits until there is work to keep.
    if (!bridge.backups) persistent.value = await isPersistent(!isEmpty.value)
  }

  async function backUp(): Promise<void> {
    if (!(await saving.flush())) {
      notices.complain('This backup lacks the changes that are not saved. “Save to a file” keeps those.')
    }
    isBackingUp.value = true
    const snapshot = await takeSnapshot().finally(() => (isBackingUp.value = false))
    if (!snapshot.ok) return notices.complain(`No backup was made. ${snapshot.message}`)
    const { madeAt, records, text } = snapshot.value
    if (records === 0) return notices.tell('There is nothing to back up yet.')
    const saved = await bridge.saveFile({ name: fileName('Fleetwright', madeAt), text })
    if (!notices.report(saved)) return
    lastSavedAt.value = madeAt
    const count = setAside.value.length
    if (count > 0) notices.complain(`The backup holds everything but ${counted(count, 'damaged item')}.`)
  }

  /** Its records are in the formats of their time, so the release that stored them can restore it. */
  async function saveEarlierState(state: KeptBackup): Promise<void> {
    const contents = await readEarlierState(state)
    if (!contents.ok) return notices.complain(contents.message)
    const lines = contents.value.records.map((record) => JSON.stringify(record))
    const text = writeBackup(lines, state.madeAt)
    notices.report(await bridge.saveFile({ name: fileName('Fleetwright', state.madeAt), text }))
  }

  /** For mending by hand. It is no file that the app opens. */
  async function saveRemains({ title, remains }: DamagedRecord): Promise<void> {
    notices.report(await bridge.saveFile({ name: `${title} (damaged).txt`, text: writeJson(remains) }))
  }

  async function erase({ collection, id }: DamagedRecord): Promise<void> {
    await eraseDamaged(collection, id)
    await refresh()
  }

  /** Saves what the window holds, without the database. Restoring it adds whatever the database lacks. */
  async function rescue(): Promise<void> {
    const now = Date.now()
    const text = writeBackup(saving.held().map(writeRecord), now)
    notices.report(await bridge.saveFile({ name: fileName('Unsaved work', now), text }))
  }

  /** Writes a rolling backup, unless the newest is already of this very state. Answers whether all is well. */
  async function keep(): Promise<boolean> {
    const folder = bridge.backups
    if (!folder || saving.fault) return false
    const snapshot = await takeSnapshot()
    if (!snapshot.ok) return complainOf(snapshot.message)
    const { records, fingerprint, text } = snapshot.value
    const [newest] = await folder.list()
    const isKept = lastKept.value.madeAt === newest?.madeAt && lastKept.value.fingerprint === fingerprint
    if (records === 0 || isKept) return true
    const kept = await folder.keep({ text, records })
    if (!kept.ok) return complainOf(kept.message)
    lastKept.value = { madeAt: kept.value.madeAt, fingerprint }
    automatic.value = await folder.list()
    return true
  }

  function complainOf(cause: string): false {
    notices.complain(`The automatic backup failed. ${cause}`)
    return false
  }

  return {
    counts,
    isEmpty,
    automatic,
    earlierStates,
    saveEarlierState,
    persistent,
    isBackingUp,
    lastSavedAt,
    refresh,
    backUp,
    setAside,
    saveRemains,
    erase,
    rescue,
    keep,
  }
})
