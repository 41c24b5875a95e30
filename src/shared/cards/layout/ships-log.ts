// The pages after a ship's sheet: her cargo manifest and her log.
import { titleOf } from '../../design/design'
import { cargoLoadOf, describeMoneyIn, type CargoItem, type ShipLogEntry } from '../../fleet/ships-papers'
import { inBatches } from '../../grouped-by'
import { cargoRoomOf } from '../../ship/cargo-room'
import { formatDollars, formatTons } from '../../words'
import { headingRows } from '../blocks/heading'
import { listRow, listTable, type ListColumn } from '../blocks/list-table'
import type { CardSubject } from '../subject'
import { CELL_GUTTER, linesCell, row, textCell, titleRows, type Block } from '../typesetting/rows'
import { plain, soft, strong, wrapText } from '../typesetting/text'
import { bookmarkOf, unscaled, type Card, type CardSize } from './card'
import { runningOn } from './fit-card'

const SCALE = 1.15
const DATE_WIDTH = 96
const MONEY_WIDTH = 112
const PADDING = 5
/** A page can end within a long entry, after so many of its lines. */
const LINES_KEPT_TOGETHER = 8

const CARGO: readonly ListColumn<CargoItem>[] = [
  { head: 'Cargo', share: 4, words: ({ name }) => [plain(name)] },
  { head: 'Mass', share: 1, look: 'right', words: ({ tons }) => [plain(formatTons(tons))] },
]

function manifestBlock({ ship, assessment }: CardSubject, width: number): Block {
  const { manifest = [] } = ship
  const [load, room] = [cargoLoadOf(ship), cargoRoomOf(assessment, ship.condition)?.value]
  const table = listTable(titleRows(width, 'Manifest'), manifest, CARGO, width)
  const excess = room !== undefined && load > room ? `: ${formatTons(load - room)} too much` : ''
  const caption = room === undefined ? 'Total' : `Total, with room for ${formatTons(room)}${excess}`
  const total = listRow(CARGO, width, ({ look }) => [strong(look ? formatTons(load) : caption)], 'dark')
  return { ...table, rows: manifest.length > 0 ? [...table.rows, total] : [] }
}

function logBlock(log: readonly ShipLogEntry[], width: number): Block {
  const textWidth = width - DATE_WIDTH - MONEY_WIDTH
  const rows = log.flatMap((entry) => {
    const lines = entry.text
      .split('\n')
      .flatMap((paragraph) => wrapText([plain(paragraph.replace(/\s/gu, ' '))], textWidth - CELL_GUTTER))
    const parts = lines.length > 0 ? inBatches(lines, LINES_KEPT_TOGETHER) : [[]]
    return parts.map((part, place) => {
      const [date, money] = place === 0 ? [entry.date, describeMoneyIn(entry)] : ['', '']
      const cells = [
        textCell(DATE_WIDTH, [soft(date)]),
        linesCell(textWidth, part),
        textCell(MONEY_WIDTH, [strong(money)], 'right'),
      ]
      return place === parts.length - 1 ? row(cells, 'light', PADDING) : row(cells)
    })
  })
  return { name: 'log', head: titleRows(width, 'Log'), rows }
}

export function layOutShipsLog(subject: CardSubject, room: CardSize): Card[] {
  const { ship } = subject
  const size = unscaled(room, SCALE)
  const purse = ship.purse === undefined ? [] : [plain(`Purse ${formatDollars(ship.purse)}`)]
  return runningOn({
    ...size,
    label: `Log of ${titleOf(ship)}`,
    bookmarks: [[...bookmarkOf(subject), 'Log and manifest']],
    scale: SCALE,
    top: headingRows(titleOf(ship), [[strong('Log and manifest'), ...purse]], size.width),
    blocks: [manifestBlock(subject, size.width), logBlock(ship.log ?? [], size.width)],
    about: ['log and manifest'],
    leftOff: [],
  })
}
