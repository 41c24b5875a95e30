import { bridge } from '@renderer/host'
import { useBackups } from '@renderer/stores/backups'
import { useSaving } from '@renderer/stores/saving'
import { promiseTimeout, watchDebounced } from '@vueuse/core'
import { watch } from 'vue'

const IDLE_MS = 30_000
const LONGEST_WAIT_MS = 10 * 60_000
/** Less than the main process waits before it says that work is unsaved. The next start makes up for it. */
const CLOSING_MS = 4000

/** Makes the desktop app's backups: after a pause in the changes, and as the window closes. */
export function useAutoBackup(): void {
  const backups = useBackups()
  const saving = useSaving()
  // The last run may have been killed before it could make one.
  let isDue = true
  let running: Promise<unknown> = Promise.resolve()

  async function keepIfDue(): Promise<void> {
    await saving.flush()
    if (!isDue) return
    isDue = false
    let isKept = false
    try {
      isKept = await backups.keep()
    } finally {
      isDue ||= !isKept
    }
  }

  function roll(): Promise<unknown> {
    return (running = running.then(keepIfDue, keepIfDue))
  }

  const commits = (): number => saving.commits
  watch(commits, () => (isDue = true), { flush: 'sync' })
  watchDebounced(commits, roll, { debounce: IDLE_MS, maxWait: LONGEST_WAIT_MS, immediate: true })
  bridge.onClosing(async () => {
    await Promise.race([Promise.allSettled([roll()]), promiseTimeout(CLOSING_MS)])
    // A change may have been made while the backup was written.
    return saving.flush()
  }, saving.isStored)
}
