import type { Stored } from '@shared/stored'
import { readChecked } from './checking'
import { transact, type Listing, type CollectionName, type Collections } from './database'

/** All of them, without `ids`. Those that are gone or damaged are left out. */
export async function readRecords<Name extends CollectionName>(
  collection: Name,
  ids?: readonly string[],
): Promise<Stored<Collections[Name]>[]> {
  const wanted =
    ids ?? (await transact('r', (tables) => tables.collection(collection).toCollection().primaryKeys()))
  if (wanted.length === 0) return []
  return transact('r', (tables) => readChecked(tables, collection, wanted))
}

export function readListings(): Promise<Listing[]> {
  return transact('r', ({ listings }) => listings.toArray())
}

export function readNewestListings(count: number): Promise<Listing[]> {
  return transact('r', ({ listings }) => listings.orderBy('updatedAt').reverse().limit(count).toArray())
}
