// A page that is being left cannot wait for the database. Session storage answers at once, and outlives a reload.
import type { Write } from './writing'

const KEY = 'unsaved-writes'

/** Where that storage is full or forbidden, the browser's warning about unsaved changes is all there is. */
function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage)
  } catch {
    return undefined
  }
}

export function writeJournal(writes: readonly Write[]): void {
  attempt((storage) => storage.removeItem(KEY))
  if (writes.length > 0) attempt((storage) => storage.setItem(KEY, JSON.stringify(writes)))
}

export function readJournal(): Write[] {
  return attempt((storage) => JSON.parse(storage.getItem(KEY) ?? '[]') as Write[]) ?? []
}
