import { database } from './database'
import { fault, holdsWork } from './guard'

/** Answers whether the database is now open. */
export function reopen(): Promise<boolean> {
  database.close({ disableAutoOpen: false })
  return database.open().then(
    () => true,
    () => false,
  )
}

/** At the user's word, gives up a lost or damaged database. One that opens after all is kept. */
export async function startAfresh(): Promise<void> {
  holdsWork.value = false
  if (await reopen()) return
  if (fault.value === 'damaged') await database.delete({ disableAutoOpen: false })
  await database.open()
}

/** Whether the browser has promised not to evict the database when the disk runs short. */
export async function isPersistent(ask: boolean): Promise<boolean> {
  return ask ? navigator.storage.persist() : navigator.storage.persisted()
}
