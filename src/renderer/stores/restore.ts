import { bridge } from '@renderer/host'
import type { Fault } from '@renderer/storage/guard'
import { reopen, startAfresh } from '@renderer/storage/recovery'
import { readEarlierState } from '@renderer/storage/earlier-states'
import { addRecords, findAdditions, replaceRecords } from '@renderer/storage/restoring'
import { unpackBackup, type Backup } from '@renderer/storage/unpacking'
import { causeOf } from '@renderer/storage/writing'
import type { KeptBackup, OpenedFile } from '@shared/bridge'
import { parseBackup, type BackupContents } from '@shared/formats/backup-file'
import { failure, success, type Result } from '@shared/result'
import { counted } from '@shared/words'
import { useSessionStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { useBackups } from './backups'
import { useCampaigns } from './campaigns'
import { useNotices } from './notices'
import { useSaving } from './saving'

export type { Fault }

export interface RestorePreview extends Backup {
  /** How many of its records are not here, and how many are here in another form. */
  readonly fresh: number
  readonly differing: number
}

/** Restoring a backup: nothing changes until the user has seen what it holds and chosen how. */
export const useRestore = defineStore('restore', () => {
  const backups = useBackups()
  const campaigns = useCampaigns()
  const saving = useSaving()
  const notices = useNotices()
  const router = useRouter()
  /** The backup that is being looked at. Its preview follows once every record is checked. */
  const opened = shallowRef<{ readonly name: string; readonly preview?: RestorePreview } | null>(null)
  const progress = ref(0)
  const isWriting = ref(false)
  const error = ref('')
  /** Any other fault leaves a database that is whole, and must not be given up. */
  const mayStartAfresh = computed(() => saving.fault === 'lost' || saving.fault === 'damaged')

  // A restore ends by reloading the window.
  // Where site data is blocked, even reading `sessionStorage` throws.
  const news = saving.fault === 'forbidden' ? ref('') : useSessionStorage('restored', '', { flush: 'sync' })
  if (news.value) notices.tell(news.value)
  news.value = ''

  async function open({ name, text }: OpenedFile): Promise<void> {
    if (!text.ok) return notices.complain(text.message)
    await look(name, () => parseBackup(text.value))
  }

  async function look(name: string, read: () => Result<BackupContents>): Promise<void> {
    await router.push('/backups')
    if (opened.value) return notices.complain(`${name} was not opened. Restore one backup at a time.`)
    if (saving.fault && !mayStartAfresh.value) {
      return notices.complain(`${name} cannot be restored until the database opens.`)
    }
    const mine = (opened.value = { name })
    ;[progress.value, error.value] = [0, '']
    const backup = await unpackBackup(read(), (share) => {
      progress.value = share
      return opened.value === mine
    })
    const preview = backup.ok ? success(await compared(backup.value)) : backup
    if (opened.value !== mine) return
    opened.value = preview.ok ? { name, preview: preview.value } : null
    if (!preview.ok) notices.complain(`${name} was not restored. ${preview.message}`)
  }

  async function compared(backup: Backup): Promise<RestorePreview> {
    if (saving.fault) return { ...backup, fresh: backup.incoming.length, differing: 0 }
    await saving.flush()
    const { fresh, differing } = await findAdditions(backup.incoming)
    return { ...backup, fresh: fresh.length, differing: differing.size }
  }

  async function write(way: 'add' | 'replace', { incoming }: Backup): Promise<Result<number>> {
    if (mayStartAfresh.value) await startAfresh()
    else if (!(await saving.flush())) return failure('unsaved', 'Your latest changes are not saved yet.')
    return success(await (way === 'add' ? addRecords : replaceRecords)(incoming))
  }

  /** A backup holds no preferences, and new work on a new computer must not fall back to the core rules unnoticed. */
  function resumeCampaign({ incoming }: Backup): void {
    const [latest] = incoming
      .filter(
        ({ collection, record }) =>
          ['designs', 'fleets', 'encounters'].includes(collection) && !record.binnedAt,
      )
      .sort((one, other) => other.record.updatedAt - one.record.updatedAt)
    campaigns.activate(latest?.record.campaignId)
  }

  async function confirm(way: 'add' | 'replace'): Promise<void> {
    const backup = opened.value?.preview
    if (!backup || isWriting.value) return
    isWriting.value = true
    const wasEmpty = backups.isEmpty
    const outcome = await write(way, backup).catch((thrown) => failure('refused', causeOf(thrown)))
    if (outcome.ok) {
      if (wasEmpty) resumeCampaign(backup)
      news.value = `Restored ${counted(outcome.value, 'item')}.`
      await saving.reloadEveryTab()
      opened.value = null
    } else error.value = `Nothing was restored. ${outcome.message}`
    isWriting.value = false
  }

  async function choose(): Promise<void> {
    for (const file of await bridge.openFiles()) await open(file)
  }

  async function openAutomatic({ madeAt }: KeptBackup): Promise<void> {
    if (bridge.backups) await open(await bridge.backups.read(madeAt))
  }

  async function openEarlierState(backup: KeptBackup): Promise<void> {
    const contents = await readEarlierState(backup)
    await look('Your work as it was earlier', () => contents)
  }

  async function tryAgain(): Promise<void> {
    if (await reopen()) await saving.reloadEveryTab()
    else notices.tell('The database still will not open.')
  }

  async function startEmpty(): Promise<void> {
    try {
      await startAfresh()
      await saving.reloadEveryTab()
    } catch (thrown) {
      notices.complain(`No new database could be made. ${causeOf(thrown)}`)
    }
  }

  return {
    opened,
    progress,
    isWriting,
    error,
    mayStartAfresh,
    open,
    choose,
    openAutomatic,
    openEarlierState,
    confirm,
    close: (): void => void (isWriting.value || (opened.value = null)),
    tryAgain,
    startEmpty,
  }
})
