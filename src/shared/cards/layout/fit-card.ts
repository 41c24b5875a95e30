// Gets a card's blocks on to paper: whole, with the least needed left off and named, or over several cards.
import { listed } from '../../words'
import { fit, paginate } from '../typesetting/page-breaks'
import { rowsOfBlocks, totalHeight, type Block, type CardRow } from '../typesetting/rows'
import { continuedRows, footRows, pageNumber, type Card } from './card'

export interface CardPlan extends Omit<Card, 'rows' | 'foot'> {
  readonly top: readonly CardRow[]
  readonly blocks: readonly Block[]
  /** What the foot says that the card is. */
  readonly about: readonly string[]
  /** What has been left off already. */
  readonly leftOff: readonly string[]
}

/** The blocks that a card can do without, the most missed first. All others are needed in play. */
const TABLES = ['sure ranges', 'reminders', 'pellet table']
const REMARKS = ['stations', 'craft aboard', 'GM notes', 'house rules', 'problems']
/** These have no room that a table has been denied. */
const TRIMMINGS = ['particulars', 'notes']
/** These are running text, of which a part is still of use. */
const DIVISIBLE = ['craft aboard', 'GM notes', 'notes']

function footOf({ width, about, leftOff }: CardPlan, page?: string): CardRow[] {
  return footRows(
    width,
    [...about, leftOff.length > 0 ? `Left off: ${listed([...new Set(leftOff)])}` : ''],
    page,
  )
}

/** The height that is not taken. Under 0, the plan does not fit. */
export function spareIn(plan: CardPlan): number {
  return plan.height - totalHeight([...plan.top, ...rowsOfBlocks(plan.blocks), ...footOf(plan)])
}

function cardOf(plan: CardPlan, rows: readonly CardRow[], page?: string): Card {
  const { label, bookmarks, width, height, scale } = plan
  return { label, bookmarks, width, height, scale, rows, foot: footOf(plan, page) }
}

export function wholeCard(plan: CardPlan, after: readonly CardRow[] = []): Card {
  return cardOf(plan, [...plan.top, ...rowsOfBlocks(plan.blocks), ...after])
}

/** Every row, on as many cards as it takes. */
export function runningOn(plan: CardPlan): Card[] {
  const { label, width, height, top, blocks } = plan
  const room = height - totalHeight(footOf(plan, pageNumber(0, 1)))
  const pages = paginate(
    [{ name: 'heading', head: [], rows: top }, ...blocks],
    room,
    continuedRows(label, width),
  )
  return pages.map((rows, index) => ({
    ...cardOf(plan, rows, pages.length > 1 ? pageNumber(index, pages.length) : ''),
    bookmarks: index === 0 ? plan.bookmarks : [],
  }))
}

function without(plan: CardPlan, dropped: readonly Block[]): CardPlan {
  const blocks = plan.blocks.filter((block) => !dropped.includes(block))
  const isInPart = (name: string): boolean =>
    blocks.some((block) => block.name === name && block.rows.length > 0)
  const names = dropped.map(({ name }) => `${isInPart(name) ? 'part of ' : ''}the ${name}`)
  return { ...plan, blocks, leftOff: [...plan.leftOff, ...names] }
}

/** With the end of a block cut off, if any of it can stay. */
function withStartOf(block: Block, plan: CardPlan): CardPlan | undefined {
  const cut = { ...plan, leftOff: [...plan.leftOff, `part of the ${block.name}`] }
  const { rows } = fit([block], spareIn(cut) + totalHeight(rowsOfBlocks([block])))
  const blocks = plan.blocks.map((one) => (one === block ? { ...block, head: [], rows } : one))
  return rows.length > 0 ? { ...cut, blocks } : undefined
}

/**
 * One card with all that fits. If even what play needs does not, it runs on, and only notes are left off. `kept` names
 * any further blocks that this card needs.
 */
export function squeezed(plan: CardPlan, kept: readonly string[] = []): Card[] {
  const optional = [...TABLES, ...REMARKS, ...TRIMMINGS]
    .filter((name) => !kept.includes(name))
    .flatMap((name) => plan.blocks.filter((block) => block.name === name && block.rows.length > 0))
  if (spareIn(without(plan, optional)) < 0) {
    const whole = runningOn(plan)
    const short = runningOn(
      without(
        plan,
        optional.filter(({ name }) => name.endsWith('notes')),
      ),
    )
    return whole.length > short.length ? short : whole
  }
  let dropped = optional
  for (const block of optional) {
    if (TRIMMINGS.includes(block.name) && dropped.some(({ name }) => TABLES.includes(name))) break
    const others = dropped.filter((one) => one !== block)
    const tried = without(plan, others)
    if (spareIn(tried) >= 0) dropped = others
    else if (DIVISIBLE.includes(block.name)) {
      const cut = withStartOf(block, tried)
      if (cut) return [wholeCard(cut)]
    }
  }
  return [wholeCard(without(plan, dropped))]
}
