import type { ShelfName } from '@renderer/storage/database'
import { writeRecords, type Write } from '@renderer/storage/writing'
import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import { useNotices } from './notices'

const RETRY_MS = 2000

interface Changed {
  readonly shelf: ShelfName
  readonly id: string
}

/** Writes every change at once, keeps trying when it cannot, and tells other tabs what it wrote. */
export const useSaving = defineStore('saving', () => {
  const notices = useNotices()
  const state = ref<'saved' | 'saving' | 'failed'>('saved')
  const cause = ref('')
  /** While saving fails, the changes that are only in memory. */
  const stranded = shallowRef<readonly Write[]>([])

  const unsaved = new Map<string, Write>()
  const watchers = new Map<ShelfName, (ids: readonly string[]) => unknown>()
  const otherTabs = new BroadcastChannel('fleetwright-changes')
  let writing: Promise<void> | null = null
  let retry: ReturnType<typeof setTimeout> | undefined

  function announce(changes: readonly Changed[]): void {
    for (const [name, watcher] of watchers) {
      const ids = changes.filter(({ shelf }) => shelf === name).map(({ id }) => id)
      if (ids.length > 0) watcher(ids)
    }
  }
  otherTabs.onmessage = ({ data }: MessageEvent<readonly Changed[]>) => announce(data)

  async function writeBatch(): Promise<void> {
    const batch = [...unsaved.values()]
    const rivals = await writeRecords(batch)
    for (const write of batch) {
      const latest = unsaved.get(write.id)
      if (latest === write) unsaved.delete(write.id)
      else if (latest) unsaved.set(write.id, { ...latest, base: write.record?.revision ?? null })
    }
    otherTabs.postMessage([...batch, ...rivals].map(({ shelf, id }) => ({ shelf, id })))
    announce(rivals)
    for (const { name } of rivals)
      notices.complain(`Another tab changed this too. Its version is kept as “${name}”.`)
  }

  async function writeAll(): Promise<void> {
    clearTimeout(retry)
    // Changes made in one go are written in one transaction.
    await Promise.resolve()
    try {
      while (unsaved.size > 0) await writeBatch()
      state.value = 'saved'
    } catch (error) {
      state.value = 'failed'
      cause.value = /Quota/.test(String(error))
        ? 'There is no room left on the disk.'
        : 'The database refused the write.'
      retry = setTimeout(flush, RETRY_MS)
    }
    stranded.value = [...unsaved.values()]
    writing = null
  }

  /** Answers whether everything is stored. */
  async function flush(): Promise<boolean> {
    if (unsaved.size > 0) await (writing ??= writeAll())
    return unsaved.size === 0
  }

  function save(write: Write): void {
    const waiting = unsaved.get(write.id)
    unsaved.set(write.id, waiting ? { ...write, base: waiting.base } : write)
    if (state.value === 'saved') state.value = 'saving'
    void flush()
  }

  return {
    state,
    cause,
    stranded,
    save,
    flush,
    isUnsaved: (id: string): boolean => unsaved.has(id),
    /** Calls back with the ids of records that were written by someone other than their shelf. */
    watch: (shelf: ShelfName, watcher: (ids: readonly string[]) => unknown): unknown =>
      watchers.set(shelf, watcher),
  }
})
