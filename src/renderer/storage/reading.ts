import type { Stored } from '@shared/stored'
import { transact, type Listing, type ShelfName, type Shelves } from './database'

/** All of them, without `ids`. Those that are gone or damaged are left out. */
export async function readRecords<Name extends ShelfName>(
  shelf: Name,
  ids?: readonly string[],
): Promise<Stored<Shelves[Name]>[]> {
  const wanted = ids ?? (await transact('r', (tables) => tables.shelf(shelf).toCollection().primaryKeys()))
  if (wanted.length === 0) return []
  // The readers are large, and a first run has no use for them.
  const { readChecked } = await import('./checking')
  return transact('r', (tables) => readChecked(tables, shelf, wanted))
}

export function readListings(): Promise<Listing[]> {
  return transact('r', ({ listings }) => listings.toArray())
}

export function readNewestListings(count: number): Promise<Listing[]> {
  return transact('r', ({ listings }) => listings.orderBy('updatedAt').reverse().limit(count).toArray())
}
