// A picture is stored once, under its hash, however many designs, fleets and battles show it. In a stored row a design
// has a reference in its place, so an edit writes kilobytes.
import { required } from '@shared/required'
import type { Header, CollectionName, Tables } from './database'
import { readRows, unreadableRows } from './unreadable-rows'

const REFERENCE = 'stored:'

export type PictureIds = ReadonlyMap<string, string>

type Pictured = { readonly picture?: unknown }
type Valued = { readonly value: unknown }
type Change = (design: Pictured) => Pictured

/** Where the designs are in each kind of value, as a row or as a file. A star is every entry. */
const DESIGNS_AT: Readonly<Record<CollectionName, readonly string[] | null>> = {
  campaigns: null,
  designs: [],
  fleets: ['designs', '*'],
  encounters: ['sides', '*', 'forces', '*', 'fleet', 'designs', '*'],
  battles: ['setup', 'designs', '*'],
}

const hashes = new WeakMap<Pictured, string>()

/** The value may be malformed, as it has not been checked yet. */
function changedAt(value: unknown, path: readonly string[] | null, change: Change): unknown {
  if (!path || typeof value !== 'object' || value === null) return value
  const [step, ...rest] = path
  if (step === undefined) return change(value)
  if (Array.isArray(value)) return value.map((entry) => changedAt(entry, rest, change))
  return Object.fromEntries(
    Object.entries(value).map(([key, entry]) => [
      key,
      step === '*' || step === key ? changedAt(entry, rest, change) : entry,
    ]),
  )
}

function withDesigns<Row extends Valued>(collection: CollectionName, row: Row, change: Change): Row {
  return { ...row, value: changedAt(row.value, DESIGNS_AT[collection], change) }
}

/** Their designs that have a picture or a reference, each with that text. */
function picturedIn(collection: CollectionName, rows: readonly Valued[]): [Pictured, string][] {
  const found: [Pictured, string][] = []
  const collect: Change = (design) => {
    if (typeof design.picture === 'string') found.push([design, design.picture])
    return design
  }
  for (const row of rows) withDesigns(collection, row, collect)
  return found
}

export function pictureIdsIn(collection: CollectionName, rows: readonly Valued[]): string[] {
  return [...new Set(picturedIn(collection, rows).map(([, text]) => text))].filter((text) =>
    text.startsWith(REFERENCE),
  )
}

async function hashOf(data: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(data))
  return REFERENCE + btoa(String.fromCharCode(...new Uint8Array(digest)))
}

/** The id of each picture, by its data. Hashing cannot be awaited inside a transaction, so it comes first. */
export async function hashPictures(
  rows: readonly { readonly collection: CollectionName; readonly record: Valued | null }[],
): Promise<PictureIds> {
  const ids = new Map<string, string>()
  for (const [design, data] of rows.flatMap(({ collection, record }) =>
    record ? picturedIn(collection, [record]) : [],
  )) {
    const id = hashes.get(design) ?? ids.get(data) ?? (await hashOf(data))
    hashes.set(design, id)
    ids.set(data, id)
  }
  return ids
}

/** Stores those of their pictures that are not there yet, and gives the rows with references in their places. */
export async function storePictures<Row extends Valued>(
  { pictures }: Tables,
  collection: CollectionName,
  rows: readonly Row[],
  ids: PictureIds,
): Promise<readonly Row[]> {
  const wanted = new Map(picturedIn(collection, rows).map(([, data]) => [required(ids.get(data)), data]))
  if (wanted.size === 0) return rows
  const present = new Set(
    await pictures
      .where(':id')
      .anyOf([...wanted.keys()])
      .primaryKeys(),
  )
  const missing = [...wanted].filter(([id]) => unreadableRows.delete(id) || !present.has(id))
  await pictures.bulkPut(missing.map(([id, data]) => ({ id, data })))
  const refer: Change = (design) =>
    typeof design.picture === 'string' ? { ...design, picture: ids.get(design.picture) } : design
  return rows.map((row) => withDesigns(collection, row, refer))
}

/** Puts pictures in place of references. One that cannot be read is left out. A row of version 1 holds its own. */
export async function loadPictures<Row extends Valued>(
  { pictures }: Tables,
  collection: CollectionName,
  rows: readonly Row[],
): Promise<readonly Row[]> {
  const ids = new Set(pictureIdsIn(collection, rows))
  if (ids.size === 0) return rows
  const found = await readRows(pictures, [...ids])
  for (const id of ids) if (!found.has(id)) unreadableRows.add(id)
  const resolve: Change = (design) => {
    const { picture, ...rest } = design
    if (typeof picture !== 'string' || !ids.has(picture)) return design
    return found.has(picture) ? { ...design, picture: found.get(picture)?.data } : rest
  }
  return rows.map((row) => withDesigns(collection, row, resolve))
}

/** Of a row whose pictures have been asked for. */
export function hasLostPicture(collection: CollectionName, row: Valued): boolean {
  return pictureIdsIn(collection, [row]).some((id) => unreadableRows.has(id))
}

/** Notes which pictures these records now use, forgets the `erased`, and deletes pictures that nothing uses. */
export async function updateHeaders(
  { headers, pictures }: Tables,
  changed: readonly Header[],
  erased: readonly string[],
): Promise<void> {
  const before = await headers.bulkGet([...changed.map(({ id }) => id), ...erased])
  await Promise.all([headers.bulkPut(changed), headers.bulkDelete([...erased])])
  const dropped = new Set(before.flatMap((header) => header?.pictureIds ?? []))
  for (const id of changed.flatMap(({ pictureIds }) => pictureIds)) dropped.delete(id)
  for (const id of dropped)
    if ((await headers.where('pictureIds').equals(id).count()) === 0) await pictures.delete(id)
}
