// The map of how a battle starts, its legend, and a close-up of each crowd that is too small on it to read.
import { pictureSvg } from '../../drawing/picture'
import type { MarkupElement } from '../../drawing/markup'
import { lengthOf } from '../../vector'
import type { Chart, ChartMark } from '../map/chart'
import { mapCell } from '../map/map-svg'
import { arrow, BADGE, badge, bowPoint, boxFor, type MarkLook } from '../map/map-symbols'
import { formationsIn, viewOf, type Crowd, type MapView } from '../map/map-view'
import {
  BLOCK_GAP,
  COLUMN_GAP,
  columnWidth,
  packed,
  row,
  sideBySide,
  space,
  wordsCell,
  type Block,
  type CardRow,
  type Cell,
} from '../typesetting/rows'
import { soft } from '../typesetting/text'

const WIDEST_HEX = 34
const CLOSE_UP = { leastHeight: 70, mostHeight: 300, widestHex: 24 }
const MOST_CLOSE_UPS = 6
const SIGN = { width: 24, height: BADGE + 2 }
const SIGN_BOX = boxFor('', { x: BADGE / 2 + 1, y: SIGN.height / 2 })

interface CloseUp {
  readonly chart: Chart
  readonly view: MapView
  readonly width: number
}

const LEGEND: readonly (MarkLook & { readonly words: string })[] = [
  { standing: 'party', words: 'The party' },
  { standing: 'party', arrives: 2, words: 'Joins it later' },
  { standing: 'seen', words: 'On its sensors' },
  { standing: 'unseen', words: 'Not on its sensors' },
  { standing: 'unseen', arrives: 2, words: 'Arrives later' },
]

function signCells(words: string, shapes: readonly MarkupElement[]): Cell[] {
  const svg = pictureSvg('Sign', `0 0 ${SIGN.width} ${SIGN.height}`, { stroke: '#000' }, shapes)
  return [{ kind: 'map', ...SIGN, svg }, wordsCell([soft(words)], 10)]
}

/** It explains only the signs that are on the map, so it gives away no other. */
function legendRow({ marks }: Chart): CardRow {
  const isLike = (look: MarkLook, { standing, arrives }: ChartMark): boolean =>
    standing === look.standing && !arrives === !look.arrives
  const isMoving = marks.some(({ placement }) => lengthOf(placement.velocity) > 0)
  return row([
    ...LEGEND.filter((look) => marks.some((mark) => isLike(look, mark))).flatMap((look) =>
      signCells(look.words, [bowPoint(SIGN_BOX, [1, 0, 0]), ...badge('', SIGN_BOX, look)]),
    ),
    ...(isMoving ? signCells('Course', [arrow({ ...SIGN_BOX, x: 1 }, [1, 0, 0], SIGN.width - 5)]) : []),
    wordsCell([soft('The point is the bow.')]),
  ])
}

/** Half the page wide, or all of it if that is what parts its ships. There is none where neither does. */
function closeUpOf(marks: Crowd, { hexKm }: Chart, width: number): CloseUp[] {
  const chart = { marks, planets: [], lines: [], hexKm }
  const [best] = [columnWidth(width, 2), width]
    .map((room) => viewOf(chart, { ...CLOSE_UP, width: room }))
    .map((view) => ({ view, parts: formationsIn(marks, view).length }))
    .sort((a, b) => b.parts - a.parts)
  return best && best.parts > 1 ? [{ chart, view: best.view, width: best.view.width }] : []
}

function closeUpRow(closeUps: readonly CloseUp[]): CardRow {
  const height = Math.max(...closeUps.map(({ view }) => view.height))
  return sideBySide(closeUps.map(({ chart, view }) => mapCell(chart, { ...view, height }, true)))
}

export function setUpMapBlocks(chart: Chart, width: number, height: number): { map: Block; closeUps: Block } {
  const view = viewOf(chart, { width, leastHeight: height, mostHeight: height, widestHex: WIDEST_HEX })
  const closeUps = formationsIn(chart.marks, view)
    .filter(({ length }) => length > 1)
    .slice(0, MOST_CLOSE_UPS)
    .flatMap((formation) => closeUpOf(formation, chart, width))
  const head = [space(BLOCK_GAP)]
  return {
    map: { name: 'map', head, rows: [row([mapCell(chart, view)]), legendRow(chart)] },
    closeUps: { name: 'close-ups', head, rows: packed(closeUps, width, COLUMN_GAP).map(closeUpRow) },
  }
}
