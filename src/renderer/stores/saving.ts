import { finishPendingTyping } from '@renderer/pending-typing'
import type { CollectionName, Collections } from '@renderer/storage/database'
import { fault } from '@renderer/storage/guard'
import { readJournal, writeJournal } from '@renderer/storage/reload-journal'
import { causeOf, writeRecords, type Write } from '@renderer/storage/writing'
import type { CollectedRecord } from '@shared/formats/backup-file'
import type { Stored } from '@shared/stored'
import { defineStore } from 'pinia'
import { computed, onScopeDispose, ref } from 'vue'
import { useNotices } from './notices'

const RETRY_MS = 2000

interface Changed {
  readonly collection: CollectionName
  readonly id: string
}

interface Attached {
  readonly records: ReadonlyMap<string, Stored<Collections[CollectionName]>>
  /** Called with the ids of records that were written by someone other than their collection. */
  readonly reread: (ids: readonly string[]) => unknown
}

/** Writes every change at once, keeps trying when it cannot, and tells other tabs what it wrote. */
export const useSaving = defineStore('saving', () => {
  const notices = useNotices()
  const state = ref<'saved' | 'saving' | 'failed'>('saved')
  const cause = ref('')
  /** Counts the transactions that this window has committed. */
  const commits = ref(0)

  const unsaved = new Map<string, Write>()
  const collections = new Map<CollectionName, Attached>()
  const otherTabs = new BroadcastChannel('fleetwright-changes')
  let writing: Promise<void> | null = null
  let retry: ReturnType<typeof setTimeout> | undefined

  function announce(changes: readonly Changed[]): void {
    for (const [name, { reread }] of collections) {
      const ids = changes.filter(({ collection }) => collection === name).map(({ id }) => id)
      if (ids.length > 0) reread(ids)
    }
  }

  otherTabs.onmessage = ({ data }: MessageEvent<readonly Changed[] | 'restored'>) =>
    data === 'restored' ? reload() : announce(data)
  onScopeDispose(() => {
    otherTabs.close()
    clearTimeout(retry)
  })

  async function writeBatch(): Promise<void> {
    const batch = [...unsaved.values()]
    const conflicts = await writeRecords(batch)
    for (const write of batch) if (unsaved.get(write.id) === write) unsaved.delete(write.id)
    commits.value++
    otherTabs.postMessage([...batch, ...conflicts].map(({ collection, id }) => ({ collection, id })))
    announce(conflicts)
    for (const { name } of conflicts)
      notices.complain(`Another tab changed this too. Its version is kept as “${name}”.`)
  }

  async function writeAll(): Promise<void> {
    clearTimeout(retry)
    // Changes made in one go are written in one transaction.
    await Promise.resolve()
    try {
      while (unsaved.size > 0) await writeBatch()
      state.value = 'saved'
      writeJournal([])
    } catch (error) {
      state.value = 'failed'
      cause.value = causeOf(error)
      retry = setTimeout(writeUnsaved, RETRY_MS)
    }
    writing = null
  }

  /** Answers whether everything is stored. */
  async function flush(): Promise<boolean> {
    finishPendingTyping()
    return writeUnsaved()
  }

  async function writeUnsaved(): Promise<boolean> {
    if (unsaved.size > 0) await (writing ??= writeAll())
    return unsaved.size === 0
  }

  function save(write: Write): void {
    const waiting = unsaved.get(write.id)
    unsaved.set(write.id, waiting ? { ...write, bases: [...waiting.bases, ...write.bases] } : write)
    if (state.value === 'saved') state.value = 'saving'
    void writeUnsaved()
  }

  /** For when the page is being left. What the database has no time for is written after a reload, by `resume`. */
  function finish(): Promise<boolean> {
    const flushed = flush()
    writeJournal([...unsaved.values()])
    return flushed
  }

  function resume(): Promise<boolean> {
    readJournal().forEach(save)
    return writeUnsaved()
  }

  /** Starts the window again from what is stored, but never at the cost of a change that is not. */
  async function reload(): Promise<void> {
    if (await flush()) location.reload()
  }

  function reloadEveryTab(): Promise<void> {
    otherTabs.postMessage('restored')
    return reload()
  }

  /** All that this window holds, saved or not: what can be rescued without the database. */
  function held(): CollectedRecord[] {
    return [...collections].flatMap(([collection, { records }]) =>
      [...records.values()].map((record) => ({ collection, record })),
    )
  }

  return {
    state,
    cause,
    commits,
    fault: computed(() => fault.value),
    held,
    reloadEveryTab,
    save,
    flush,
    finish,
    resume,
    isStored: (): boolean => unsaved.size === 0,
    isUnsaved: (id: string): boolean => unsaved.has(id),
    attach: (collection: CollectionName, attached: Attached): unknown =>
      collections.set(collection, attached),
  }
})
