// A rolling backup's file name says when it was made and how much it holds.
import { readdir } from 'node:fs/promises'
import type { KeptBackup } from '@shared/bridge'

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)_([1-9]\d*)\.backup\.json$/

/** "2026-03-01T18-30-00.000Z_57.backup.json" holds 57 records. */
export function backupFileName({ madeAt, records }: KeptBackup): string {
  return `${new Date(madeAt).toISOString().replaceAll(':', '-')}_${records}.backup.json`
}

/** A file of any other name is the user's, and is neither listed nor dropped. */
export async function listBackups(folder: string): Promise<KeptBackup[]> {
  const names = await readdir(folder).catch(() => [])
  return names
    .flatMap((name) => {
      const [, hour, minute, second, records] = NAME.exec(name) ?? []
      const madeAt = Date.parse(`${hour}:${minute}:${second}`)
      return records && madeAt ? [{ madeAt, records: Number(records) }] : []
    })
    .sort((one, other) => other.madeAt - one.madeAt)
}
