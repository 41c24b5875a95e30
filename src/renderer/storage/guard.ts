// Left to itself, Dexie opens a newer release's database, even altering it, and puts an empty one in place
// of one that has vanished. It also reopens unasked, so the guard stands in front of every opening.
import { useStorage } from '@vueuse/core'
import { shallowRef } from 'vue'

export const DATABASE_VERSION = 2
/** Dexie gives IndexedDB ten times the version. */
const FIRST_UNKNOWN_VERSION = (DATABASE_VERSION + 1) * 10
const PATIENCE_MS = 5000

export type Fault = 'damaged' | 'lost' | 'newer' | 'blocked' | 'forbidden'

/** Why the database is not open, when something is wrong. */
export const fault = shallowRef<Fault | null>(null)

/** A browser that blocks site data says so only through local storage: its database just fails to open. */
let isSiteDataBlocked = false

/** Tells a lost database from a first run. An open window remembers it even when site data is cleared. */
export const holdsWork = useStorage('holds-work', false, undefined, {
  flush: 'sync',
  listenToStorageChanges: false,
  writeDefaults: false,
  onError: (error) => (isSiteDataBlocked ||= error instanceof DOMException && error.name === 'SecurityError'),
})

function watchOver(request: IDBOpenDBRequest): IDBOpenDBRequest {
  // No event tells a request that it is queued behind another window's.
  const waiting = setTimeout(() => (fault.value = 'blocked'), PATIENCE_MS)
  let refusal: Fault | null = null

  request.addEventListener('upgradeneeded', (event) => {
    clearTimeout(waiting)
    // Chromium wipes a corrupt database, and says so this once.
    if ('dataLoss' in event && event.dataLoss === 'total') holdsWork.value = true
    if (event.oldVersion >= FIRST_UNKNOWN_VERSION) refusal = 'newer'
    else if (event.oldVersion === 0 && holdsWork.value) refusal = 'lost'
    else return
    event.stopImmediatePropagation()
    request.transaction?.abort()
  })
  request.addEventListener('success', () => {
    clearTimeout(waiting)
    fault.value = request.result.version >= FIRST_UNKNOWN_VERSION ? 'newer' : null
  })
  request.addEventListener('error', () => {
    clearTimeout(waiting)
    // After a VersionError, Dexie asks again for whichever version is there.
    if (request.error?.name !== 'VersionError')
      fault.value = refusal ?? (isSiteDataBlocked ? 'forbidden' : 'damaged')
  })
  return request
}

export const guardedIndexedDb: IDBFactory = {
  open(name, version) {
    try {
      return watchOver(indexedDB.open(name, version))
    } catch (error) {
      fault.value = 'forbidden'
      throw error
    }
  },
  deleteDatabase: (name) => indexedDB.deleteDatabase(name),
  databases: () => indexedDB.databases(),
  cmp: (one, other) => indexedDB.cmp(one, other),
}
