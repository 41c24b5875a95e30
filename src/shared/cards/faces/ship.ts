// A ship's own card, at the roomiest density that holds it.
import { titleOf } from '../../design/design'
import { required } from '../../required'
import { listed } from '../../words'
import { shipHeading } from '../blocks/heading'
import { notesBlock } from '../blocks/particulars'
import { fit, paginate } from '../layout/fit'
import { lineRows, row, rowsOfBlocks, space, totalHeight, type Block, type CardRow } from '../layout/rows'
import { plain, strong, wrapText } from '../layout/text'
import type { CardOptions } from '../options'
import type { CardSubject } from '../subject'
import { bodyOf } from './body'
import { DENSITIES, RUNNING_ON, type Density } from './density'
import { continuedRows, footRows, pageNumber, unscaled, writingLines, type Face, type Size } from './face'

const ROOM_FOR_A_REMARK = 27
const DRAWING = { least: 60, heightToWidth: 0.22 }

interface Draft extends Size {
  readonly density: Density
  /** What stands above the drawing, and what below. */
  readonly top: readonly CardRow[]
  readonly blocks: readonly Block[]
  readonly notes: readonly Block[]
  readonly foot: (page?: string) => CardRow[]
  /** The height not yet taken, with no drawing. */
  readonly spare: number
}

function draft(subject: CardSubject, size: Size, density: Density, { audience, layout }: CardOptions): Draft {
  const { assessment, ship, fleet } = subject
  const { width, height } = unscaled(size, density.scale)
  const { stats, blocks } = bodyOf(subject, width, density)
  const top = [...shipHeading(subject, width), ...stats]
  const notes = [
    notesBlock('GM notes', ship.gmNotes, width, !density.ledger),
    notesBlock('Notes', assessment.design.notes, width, !density.ledger),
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

function faceOf(
  { ship }: CardSubject,
  { width, height, density }: Draft,
  rows: readonly CardRow[],
  foot: readonly CardRow[],
): Face {
  return { label: titleOf(ship), width, height, scale: density.scale, rows, foot }
}

function whole(subject: CardSubject, plan: Draft, { layout }: CardOptions): Face {
  const { width, top, blocks, notes, spare } = plan
  const drawing = drawingRows(subject, width, spare)
  const lines = writingLines(
    spare - totalHeight(drawing),
    width,
    layout === 'sheet' && notes.at(-1)?.rows.length === 0,
  )
  return faceOf(
    subject,
    plan,
    [...top, ...drawing, ...rowsOfBlocks([...blocks, ...notes]), ...lines],
    plan.foot(layout === 'sheet' ? pageNumber(0, 1) : ''),
  )
}

function runningOn(subject: CardSubject, plan: Draft): Face[] {
  const { width, height, top, blocks, notes, density } = plan
  const first = { name: 'heading', head: [], rows: [...top, ...drawingRows(subject, width, density.drawing)] }
  const pages = paginate(
    [first, ...blocks, ...notes],
    height - totalHeight(plan.foot()),
    continuedRows(titleOf(subject.ship), width),
  )
  return pages.map((rows, index) => faceOf(subject, plan, rows, plan.foot(pageNumber(index, pages.length))))
}

function cutShort(subject: CardSubject, plan: Draft): Face {
  const { width, height, top } = plan
  const blocks = [...plan.blocks, ...plan.notes]
  const apology = (left: readonly Block[]): CardRow[] => {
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
  const { rows, rest } = fit(blocks, height - totalHeight([...top, ...apology(blocks), ...plan.foot()]))
  return faceOf(subject, plan, [...top, ...rows, ...apology(rest)], plan.foot())
}

export function shipFaces(subject: CardSubject, size: Size, options: CardOptions): Face[] {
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
    ? runningOn(subject, plan ?? draft(subject, size, RUNNING_ON, options))
    : [cutShort(subject, plan ?? required(drafts.at(-1)))]
}
