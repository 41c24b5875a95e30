import { totalHeight, type Block, type CardRow } from './rows'

export interface Fit {
  readonly rows: readonly CardRow[]
  /** What did not go in, from the row at which the room ran out. */
  readonly rest: readonly Block[]
}

/** As many rows as the height holds, in order. A head is never left without a row under it. */
export function fit(blocks: readonly Block[], height: number): Fit {
  const waiting = blocks.filter(({ rows }) => rows.length > 0)
  const placed: CardRow[] = []
  for (const [index, block] of waiting.entries()) {
    let room = height - totalHeight(placed) - totalHeight(block.head)
    const end = block.rows.findIndex((row) => (room -= row.height) < 0)
    if (end !== 0) placed.push(...block.head, ...(end < 0 ? block.rows : block.rows.slice(0, end)))
    if (end >= 0) {
      return { rows: placed, rest: [{ ...block, rows: block.rows.slice(end) }, ...waiting.slice(index + 1)] }
    }
  }
  return { rows: placed, rest: [] }
}

/** Every row, over as many pages as it takes. `again` heads each page after the first. */
export function paginate(
  blocks: readonly Block[],
  height: number,
  again: readonly CardRow[],
): (readonly CardRow[])[] {
  let page = fit(blocks, height)
  const pages = [page.rows]
  while (page.rest.length > 0) {
    page = fit(page.rest, height - totalHeight(again))
    if (page.rows.length === 0) throw new Error(`A row of ${page.rest[0]?.name} is taller than a page.`)
    pages.push([...again, ...page.rows])
  }
  return pages
}
