import { layOutBattleReport } from '@shared/cards/layout/battle-report'
import type { CardOptions, Paper } from '@shared/cards/options'
import type { Packet } from '@shared/cards/packet/packet'
import { packetTitle, pagesOfPacket, shipsInPacket } from '@shared/cards/packet/packet-pages'
import { documentTitle, pagesOf, roomFor, type RepeatablePage } from '@shared/cards/pages'
import { shipsPrinted, type CardSubject } from '@shared/cards/subject'
import type { AfterActionReport } from '@shared/presentation/after-action'
import { counted } from '@shared/words'

/** What the preview shows, prints and saves. It holds no pages, but lays them out for whoever asks. */
export interface PrintDocument {
  readonly title: string
  readonly paper: Paper
  /** As in "60 ships on 30 pages". */
  readonly contents: string
  readonly pages: () => Iterable<RepeatablePage>
  /** How much of the whole is done, from 0 to 1. */
  readonly shareDone: (done: { pages: number; ships: number }) => number
}

/** None if there is no ship to print. */
export function documentOfShips(
  name: string,
  subjects: readonly CardSubject[],
  options: CardOptions,
): PrintDocument | null {
  const ships = shipsPrinted(subjects, options.audience).length
  if (ships === 0) return null
  return {
    title: documentTitle(name, options),
    paper: options.paper,
    contents: counted(ships, 'ship'),
    pages: () => pagesOf(subjects, options),
    shareDone: (done) => done.ships / ships,
  }
}

export function documentOfPacket(packet: Packet, chosen: CardOptions): PrintDocument {
  const audience = chosen.audience === 'gm' ? 'gm' : 'player'
  const ships = shipsInPacket(packet, audience).length
  return {
    title: packetTitle(packet, audience),
    paper: chosen.paper,
    contents: audience === 'gm' ? 'The packet' : 'The players’ part',
    pages: () => pagesOfPacket(packet, { ...chosen, audience }),
    shareDone: (done) => done.ships / ships,
  }
}

export function documentOfReport(report: AfterActionReport, paper: Paper): PrintDocument {
  const pages = layOutBattleReport(report, roomFor('sheet', paper)).map((card): RepeatablePage => {
    const page = { paper, layout: 'sheet', cards: [card], shipsDone: 0 } as const
    return { ...page, again: () => page }
  })
  return {
    title: report.title,
    paper,
    contents: 'The report',
    pages: () => pages,
    shareDone: (done) => done.pages / pages.length,
  }
}
