import type { Stored } from '@shared/stored'
import { listings, shelfTable, type Listing, type ShelfName, type Shelves } from './database'

export async function readRecords<Name extends ShelfName>(
  shelf: Name,
  ids?: readonly string[],
): Promise<Stored<Shelves[Name]>[]> {
  const table = shelfTable(shelf)
  const records = await (ids ? table.bulkGet([...ids]) : table.toArray())
  return records.filter((record) => record !== undefined)
}

export function readListings(): Promise<Listing[]> {
  return listings.toArray()
}

export function readNewestListings(count: number): Promise<Listing[]> {
  return listings.orderBy('updatedAt').reverse().limit(count).toArray()
}
