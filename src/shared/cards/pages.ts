import { copyName } from '../file-name'
import { layOutContactCard } from './layout/contact-card'
import type { Card, CardSize } from './layout/card'
import { layOutRosters } from './layout/roster'
import { layOutShipCards } from './layout/ship-card'
import { LAYOUTS, PAPERS, type CardOptions, type CardLayout, type Paper } from './options'
import { asPrinted, subjectsForPlayers, type CardSubject } from './subject'

export interface Page {
  readonly paper: Paper
  readonly layout: CardLayout
  readonly cards: readonly Card[]
  /** The ships on this page and on those before it. */
  readonly shipsDone: number
}

/** All that goes to the printer, or into one file. */
export interface Printout {
  readonly title: string
  readonly paper: Paper
  readonly pages: readonly Page[]
}

export function roomFor(layout: CardLayout, paper: Paper): CardSize {
  const { across, down, margin } = LAYOUTS[layout]
  const { width, height } = PAPERS[paper]
  return { width: width / across - 2 * margin, height: height / down - 2 * margin }
}

/** One page at a time, so that a long job can show progress and be cancelled. */
export function* pagesOf(subjects: readonly CardSubject[], options: CardOptions): Generator<Page, undefined> {
  const { layout, paper, audience, damage, roster } = options
  const shown = asPrinted(audience === 'gm' ? subjects : subjectsForPlayers(subjects), damage)
  if (roster && audience !== 'contact') {
    for (const card of layOutRosters(shown, roomFor('sheet', paper), audience)) {
      yield { paper, layout: 'sheet', cards: [card], shipsDone: 0 }
    }
  }
  const size = roomFor(layout, paper)
  const onAPage = LAYOUTS[layout].across * LAYOUTS[layout].down
  const waiting: Card[] = []
  for (const [index, subject] of shown.entries()) {
    const shipsDone = index + 1
    waiting.push(
      ...(audience === 'contact'
        ? [layOutContactCard(subject.assessment, shipsDone, size)]
        : layOutShipCards(subject, size, options)),
    )
    while (waiting.length >= (shipsDone === shown.length ? 1 : onAPage)) {
      yield { paper, layout, cards: waiting.splice(0, onAPage), shipsDone }
    }
  }
}

/** The title goes into the file, and names it. A contact's must give nothing away. */
export function documentTitle(name: string, { audience }: CardOptions): string {
  return { player: name, gm: copyName(name, 'GM'), contact: 'Sensor contacts' }[audience]
}
