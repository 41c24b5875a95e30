// A large row lives in a file of its own, which can go missing. Asking for it then aborts the whole transaction, even if
// the error is handled. So such a row is remembered, and the transaction is run again without it.
import type { Table } from 'dexie'

const READ_ERRORS = ['NotReadableError', 'NotFoundError', 'UnknownError', 'DataError']

/** The ids of rows that are not asked for. Whatever writes one anew takes it out. */
export const unreadableRows = new Set<string>()

/** Runs a transaction again for as long as it fails by meeting more unreadable rows. */
export async function avoidingUnreadable<T>(transaction: () => Promise<T>): Promise<T> {
  for (;;) {
    const known = new Set(unreadableRows)
    try {
      return await transaction()
    } catch (error) {
      if ([...unreadableRows].every((id) => known.has(id))) throw error
    }
  }
}

/** Those that are there and can be read, by id. */
export async function readRows<Row>(
  table: Table<Row, string>,
  ids: readonly string[],
): Promise<Map<string, Row>> {
  const wanted = ids.filter((id) => !unreadableRows.has(id))
  const found = await Promise.all(
    wanted.map((id) =>
      table.get(id).catch((error: Error) => {
        if (READ_ERRORS.includes(error.name)) unreadableRows.add(id)
        throw error
      }),
    ),
  )
  return new Map(wanted.flatMap((id, place) => (found[place] ? [[id, found[place]]] : [])))
}
