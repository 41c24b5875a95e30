// A row's value is a whole file of its own format, so the file's upgrade steps serve the database too. A row stays as it
// is until it is next changed.
import type { RecordJson } from '@shared/formats/backup-file'
import type { CollectionName } from '@shared/formats/collections'
import { isObject } from '@shared/is-object'
import type { Stored } from '@shared/stored'

export type StoredRow = Stored<{ readonly name: string }>

const VERSION_1_FORMATS: Readonly<Partial<Record<CollectionName, string>>> = {
  campaigns: 'fleetwright-house-rules',
  designs: 'fleetwright-ship',
  fleets: 'fleetwright-fleet',
  battles: 'fleetwright-battle',
}

/** Version 1 of the database left out `format` and `version`, of a fleet's designs too. */
function asFile(collection: CollectionName, value: unknown): unknown {
  if (!isObject(value) || 'format' in value) return value
  const file = { format: VERSION_1_FORMATS[collection], version: 1, ...value }
  if (collection !== 'fleets' || !isObject(value.designs)) return file
  const designs = Object.entries(value.designs).map(([key, design]) => [key, asFile('designs', design)])
  return { ...file, designs: Object.fromEntries(designs) }
}

/** As a backup would hold it. It has not been checked. */
export function rowAsJson(collection: CollectionName, row: StoredRow): RecordJson {
  return { shelf: collection, ...row, value: asFile(collection, row.value) }
}
