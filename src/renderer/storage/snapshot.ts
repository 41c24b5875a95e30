import { MAX_BACKUP_BYTES } from '@shared/bridge'
import { fitsInBackup, writeBackup, writeRecord } from '@shared/formats/backup-file'
import { SHELF_NAMES, type ShelfName } from '@shared/formats/shelves'
import { failure, success, type Result } from '@shared/result'
import { database, shelfTable } from './database'

/** Records handled between one request to the database and the next, when the window can paint. */
export const PAGE = 100

export interface Snapshot {
  readonly madeAt: number
  readonly records: number
  /** The sum of the revisions, which any change alters. */
  readonly fingerprint: number
  readonly text: string
}

/** Every shelf as it stands at one moment, as a backup file. */
export function takeSnapshot(): Promise<Result<Snapshot>> {
  return database.transaction('r', SHELF_NAMES, async () => {
    const lines: string[] = []
    const encoder = new TextEncoder()
    let [bytes, fingerprint] = [0, 0]
    for (const shelf of SHELF_NAMES) {
      let after: string | undefined = ''
      while (after !== undefined) {
        const page = await shelfTable(shelf).where(':id').above(after).limit(PAGE).toArray()
        for (const record of page) {
          const line = writeRecord({ shelf, record })
          lines.push(line)
          bytes += encoder.encode(line).length
          fingerprint += record.revision
        }
        if (!fitsInBackup(bytes, lines.length)) {
          const limit = `${MAX_BACKUP_BYTES / 1e6} MB`
          return failure('too-large', `Your work is over a backup’s limit of ${limit}. Remove some pictures.`)
        }
        after = page.at(-1)?.id as string | undefined
      }
    }
    const madeAt = Date.now()
    return success({ madeAt, records: lines.length, fingerprint, text: writeBackup(lines, madeAt) })
  })
}

export async function countRecords(): Promise<ReadonlyMap<ShelfName, number>> {
  return new Map(
    await Promise.all(SHELF_NAMES.map(async (name) => [name, await shelfTable(name).count()] as const)),
  )
}
