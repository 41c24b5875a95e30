import { MAX_BACKUP_BYTES } from '@shared/bridge'
import { fitsInBackup, writeBackup, writeRecord } from '@shared/formats/backup-file'
import { COLLECTION_NAMES, type CollectionName } from '@shared/formats/collections'
import { failure, success, type Result } from '@shared/result'
import { readChecked } from './checking'
import { idPages, transact } from './database'

export interface Snapshot {
  readonly madeAt: number
  readonly records: number
  /** The sum of the revisions, which any change alters. */
  readonly fingerprint: number
  readonly text: string
}

/** Every collection as it stands at one moment, as a backup file. Damaged records are left out. */
export function takeSnapshot(): Promise<Result<Snapshot>> {
  return transact('r', async (tables) => {
    const lines: string[] = []
    const encoder = new TextEncoder()
    let [bytes, fingerprint] = [0, 0]
    for (const collection of COLLECTION_NAMES) {
      for (const ids of await idPages(tables, collection)) {
        if (!fitsInBackup(bytes, lines.length)) break
        for (const record of await readChecked(tables, collection, ids)) {
          const line = writeRecord({ collection, record })
          lines.push(line)
          bytes += encoder.encode(line).length
          fingerprint += record.revision
        }
      }
    }
    if (!fitsInBackup(bytes, lines.length)) {
      const limit = `${MAX_BACKUP_BYTES / 1e6} MB`
      return failure('too-large', `Your work is over a backup’s limit of ${limit}. Remove some pictures.`)
    }
    const madeAt = Date.now()
    return success({ madeAt, records: lines.length, fingerprint, text: writeBackup(lines, madeAt) })
  })
}

export async function countRecords(): Promise<ReadonlyMap<CollectionName, number>> {
  const counts = await transact('r', ({ collection }) =>
    Promise.all(COLLECTION_NAMES.map((name) => collection(name).count())),
  )
  return new Map(COLLECTION_NAMES.map((name, place) => [name, counts[place] ?? 0]))
}
