// Lays out a ship's card: tries each density in turn, and takes the roomiest that holds it.
import { titleOf } from '../../design/design'
import { required } from '../../required'
import { listed } from '../../words'
import { shipHeading } from '../blocks/heading'
import { notesBlock } from '../blocks/notes'
import { fit, paginate } from '../typesetting/page-breaks'
import {
  lineRows,
  row,
  rowsOfBlocks,
  space,
  totalHeight,
  type Block,
  type CardRow,
} from '../typesetting/rows'
import { plain, strong, wrapText } from '../typesetting/text'
import type { CardOptions } from '../options'
import type { CardSubject } from '../subject'
import { cardBodyOf } from './ship-card-body'
import { DENSITIES, MULTI_PAGE_DENSITY, type Density } from '../density'
import { continuedRows, footRows, pageNumber, unscaled, writingLines, type Card, type CardSize } from './card'

const ROOM_FOR_A_REMARK = 27
const DRAWING = { least: 60, heightToWidth: 0.22 }

interface Draft extends CardSize {
  readonly density: Density
  /** What stands above the drawing, and what below. */
  readonly top: readonly CardRow[]
  readonly blocks: readonly Block[]
  readonly notes: readonly Block[]
  readonly foot: (page?: string) => CardRow[]
  /** The height not yet taken, with no drawing. */
  readonly spare: number
}

function draft(
  subject: CardSubject,
  size: CardSize,
  density: Density,
  { audience, layout }: CardOptions,
): Draft {
  const { assessment, ship, fleet } = subject
  const { width, height } = unscaled(size, density.scale)
  const { stats, blocks } = cardBodyOf(subject, width, density)
  const top = [...shipHeading(subject, width), ...stats]
  const notes = [
    notesBlock('GM notes', ship.gmNotes, width, !density.fullDetail),
    notesBlock('Notes', assessment.design.notes, width, !density.fullDetail),
  ]
  const words = [
    layout === 'sheet' ? 'record sheet' : 'record card',
    fleet?.name ?? '',
    fleet && audience === 'gm' ? 'GM’s copy' : '',
  ]
  const foot = (page?: string): CardRow[] => footRows(width, words, page)
  const spare = height - totalHeight([...top, ...rowsOfBlocks([...blocks, ...notes]), ...foot()])
  return { width, height, density, top, blocks, notes, foot, spare }
}

function drawingRows({ assessment, ship }: CardSubject, width: number, room: number): CardRow[] {
  const height = Math.floor(Math.min(room, width * DRAWING.heightToWidth))
  return height < DRAWING.least
    ? []
    : [row([{ kind: 'cutaway', width, height, figures: assessment, damage: ship.condition.systems }])]
}

function cardOf(
  { ship }: CardSubject,
  { width, height, density }: Draft,
  rows: readonly CardRow[],
  foot: readonly CardRow[],
): Card {
  const bookmarks = [[ship.squadron, titleOf(ship)].filter(Boolean)]
  return { label: titleOf(ship), bookmarks, width, height, scale: density.scale, rows, foot }
}

function whole(subject: CardSubject, plan: Draft, { layout }: CardOptions): Card {
  const { width, top, blocks, notes, spare } = plan
  const drawing = drawingRows(subject, width, spare)
  const lines = writingLines(
    spare - totalHeight(drawing),
    width,
    layout === 'sheet' && notes.at(-1)?.rows.length === 0,
  )
  return cardOf(
    subject,
    plan,
    [...top, ...drawing, ...rowsOfBlocks([...blocks, ...notes]), ...lines],
    plan.foot(layout === 'sheet' ? pageNumber(0, 1) : ''),
  )
}

function overSeveralPages(subject: CardSubject, plan: Draft): Card[] {
  const { width, height, top, blocks, notes, density } = plan
  const first = { name: 'heading', head: [], rows: [...top, ...drawingRows(subject, width, density.drawing)] }
  const pages = paginate(
    [first, ...blocks, ...notes],
    height - totalHeight(plan.foot()),
    continuedRows(titleOf(subject.ship), width),
  )
  return pages.map((rows, index) => ({
    ...cardOf(subject, plan, rows, plan.foot(pageNumber(index, pages.length))),
    ...(index > 0 && { bookmarks: [] }),
  }))
}

function cutShort(subject: CardSubject, plan: Draft): Card {
  const { width, height, top } = plan
  const blocks = [...plan.blocks, ...plan.notes]
  const leftOffRows = (left: readonly Block[]): CardRow[] => {
    const names = listed([...new Set(left.map(({ name }) => name))])
    return [
      space(3),
      ...lineRows(
        width,
        wrapText(
          [strong('Left off, in whole or part:'), plain(`${names}. The sheet layout holds everything.`)],
          width,
        ),
      ),
    ]
  }
  const { rows, rest } = fit(blocks, height - totalHeight([...top, ...leftOffRows(blocks), ...plan.foot()]))
  return cardOf(subject, plan, [...top, ...rows, ...leftOffRows(rest)], plan.foot())
}

export function layOutShipCards(subject: CardSubject, size: CardSize, options: CardOptions): Card[] {
  const drafts: Draft[] = []
  for (const density of DENSITIES[options.layout]) {
    const plan = draft(subject, size, density, options)
    if (plan.spare >= density.drawing) return [whole(subject, plan, options)]
    drafts.push(plan)
  }
  // Notes that no density can hold are no reason to cramp the ship.
  const plan = drafts.find(
    ({ spare, notes, density }) =>
      spare + totalHeight(rowsOfBlocks(notes)) >= density.drawing + ROOM_FOR_A_REMARK,
  )
  return options.layout === 'sheet'
    ? overSeveralPages(subject, plan ?? draft(subject, size, MULTI_PAGE_DENSITY, options))
    : [cutShort(subject, plan ?? required(drafts.at(-1)))]
}
