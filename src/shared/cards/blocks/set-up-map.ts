// The map of how a battle starts, its legend, and a close-up of each crowd that is too small on it to read.
import { pictureSvg } from '../../drawing/picture'
import type { MarkupElement } from '../../drawing/markup'
import { lengthOf } from '../../vector'
import { designationOf, type Chart, type ChartMark } from '../map/chart'
import { mapCell } from '../map/map-svg'
import { arrow, BADGE, badge, bowPoint, boxFor, type MarkLook } from '../map/map-symbols'
import { crowdsIn, viewOf, type Crowd } from '../map/map-view'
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

const CLOSE_UP_HEIGHTS = { least: 90, most: 300 }
const MOST_CLOSE_UPS = 6
const SIGN = { width: 24, height: BADGE + 2 }
const SIGN_BOX = boxFor('', { x: BADGE / 2 + 1, y: SIGN.height / 2 })

const LEGEND: readonly (MarkLook & { readonly words: string })[] = [
  { standing: 'party', words: 'The party' },
  { standing: 'party', arrives: 2, words: 'Joins them later' },
  { standing: 'seen', words: 'On their sensors' },
  { standing: 'unseen', words: 'Not on their sensors' },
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

/** Half the page wide, or all of it if that is what parts its ships. There is none of ships that share one place. */
function closeUpOf(crowd: Crowd, { hexKm }: Chart, width: number): Cell[] {
  const chart = { marks: crowd, planets: [], lines: [], hexKm }
  const [best] = [columnWidth(width, 2), width]
    .map((room) => viewOf(chart, room, CLOSE_UP_HEIGHTS))
    .map((view) => ({ view, parts: crowdsIn(crowd, view).length }))
    .sort((a, b) => b.parts - a.parts)
  return best && best.parts > 1 ? [mapCell(chart, best.view, `Close-up of ${designationOf(crowd)}`)] : []
}

export function setUpMapBlocks(chart: Chart, width: number, height: number): { map: Block; closeUps: Block } {
  const view = viewOf(chart, width, { least: height, most: height })
  const closeUps = crowdsIn(chart.marks, view)
    .filter((crowd) => crowd.length > 1)
    .slice(0, MOST_CLOSE_UPS)
    .flatMap((crowd) => closeUpOf(crowd, chart, width))
  return {
    map: { name: 'map', head: [space(BLOCK_GAP)], rows: [row([mapCell(chart, view)]), legendRow(chart)] },
    closeUps: {
      name: 'close-ups',
      head: [space(BLOCK_GAP)],
      rows: packed(closeUps, width, COLUMN_GAP).map((cells) => sideBySide(cells)),
    },
  }
}
