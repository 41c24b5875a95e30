// Everything that the app stores, one record to a line. Records are written and read singly, so that a
// caller can take ten thousand of them in slices.
import * as z from 'zod'
import { MAX_BACKUP_BYTES } from '../bridge'
import { BACKUP_FORMAT } from '../file-text'
import { isObject } from '../is-object'
import { failure, success, type Result } from '../result'
import type { Stored } from '../stored'
import { quoted } from '../words'
import { fileFormat, unwrap, type FileFormat } from './envelope'
import { check } from './fields'
import { MAX_DEPTH } from './json'
import { COLLECTION_NAMES, COLLECTIONS, type CollectionName, type Collections } from './collections'
import { readAsTyped } from './typed-text'

export const BACKUP_FILE: FileFormat = fileFormat({
  id: BACKUP_FORMAT,
  name: 'backup',
  extension: '.backup.json',
  upgrades: [],
})

/** A record, and the collection to which it belongs. */
export interface CollectedRecord<Name extends CollectionName = CollectionName> {
  readonly collection: Name
  readonly record: Stored<Collections[Name]>
}

/** The latest time that JavaScript can show. */
const time = z.number().min(0).max(8.64e15)
const recordId = z.string().regex(/^[\w-]{1,100}$/, 'must be up to 100 letters, digits and hyphens')

const backupFields = z.object({ madeAt: time, records: z.array(z.unknown()) })

const storedFields = z.looseObject({
  id: recordId,
  revision: z.int().min(0),
  updatedAt: time,
  binnedAt: time,
  campaignId: recordId.optional(),
  value: z.unknown(),
} satisfies Record<keyof Stored<unknown>, z.ZodType>)

/** A record as a backup holds it, with a whole file as its value. */
export interface RecordJson extends Stored<unknown> {
  /** The name of its collection. */
  readonly shelf: CollectionName
}

/** Its records are still to be read, each by `readRecord`. */
export type BackupContents = z.output<typeof backupFields>

function recordAsJson<Name extends CollectionName>({
  collection,
  record,
}: CollectedRecord<Name>): RecordJson {
  const { value, ...header } = record
  return { shelf: collection, ...header, value: COLLECTIONS[collection].write(value) }
}

export function writeRecord(collected: CollectedRecord): string {
  return JSON.stringify(recordAsJson(collected))
}

/** `lines` come from `writeRecord`. */
export function writeBackup(lines: readonly string[], madeAt: number): string {
  const { id, version } = BACKUP_FILE
  return `{"format":"${id}","version":${version},"madeAt":${madeAt},"records":[\n${lines.join(',\n')}\n]}\n`
}

/** Whether records of this many bytes, with the few around each, make a file that can be opened again. */
export function fitsInBackup(bytes: number, records: number): boolean {
  return writeBackup([], Number.MAX_SAFE_INTEGER).length + bytes + 2 * records <= MAX_BACKUP_BYTES
}

export function parseBackup(text: string): Result<BackupContents> {
  let json: unknown
  try {
    // The forgiving parser of the other formats would hold the window for seconds.
    json = JSON.parse(text)
  } catch {
    return failure('damaged', 'It is damaged, or has been cut off. Try another backup.')
  }
  const contents = unwrap(json, BACKUP_FILE)
  return contents.ok ? check(backupFields, contents.value) : contents
}

function isPlainData(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return true
  if (depth === MAX_DEPTH || Object.hasOwn(value, '__proto__')) return false
  return Object.values(value).every((inner) => isPlainData(inner, depth + 1))
}

export function readRecord(json: unknown): Result<CollectedRecord> {
  if (!isObject(json) || typeof json.shelf !== 'string' || !isPlainData(json)) {
    return failure('damaged', 'It is not a record.')
  }
  const { shelf: named, ...rest } = json
  const collection = COLLECTION_NAMES.find((name) => name === named)
  if (!collection) {
    return failure(
      'newer',
      `It holds ${quoted(named)}, which only a newer Fleetwright knows. Update to open it.`,
    )
  }
  const stored = check(storedFields, rest)
  if (!stored.ok) return stored
  const { noun, read } = COLLECTIONS[collection]
  const { value: file } = stored.value
  const value = readAsTyped<Collections[CollectionName]>(file, read)
  if (value.ok) return success({ collection, record: { ...stored.value, value: value.value } })
  const name = isObject(file) && typeof file.name === 'string' ? ` ${quoted(file.name)}` : ''
  return failure(value.code, `In the ${noun}${name}: ${value.message}`)
}
