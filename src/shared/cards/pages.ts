// Ships and options to pages: the fleet's own pages, a card for each ship, then the key, counters and play aid.
import { contactName } from '../battle/knowledge'
import { titleOf } from '../design/design'
import { copyName } from '../file-name'
import { canServe } from '../fleet/assessed-ships'
import { hasPapers } from '../fleet/ships-papers'
import { groupedBy } from '../grouped-by'
import { required } from '../required'
import { flightsOf } from './flights'
import { isByTheBook, layOutBookCards } from './layout/book-card'
import type { Card, CardSize } from './layout/card'
import { layOutContactCards } from './layout/contact-card'
import { layOutCounters, type Counter } from './layout/counters'
import { layOutFlightCards } from './layout/flight-card'
import { layOutPlayAid } from './layout/play-aid'
import { layOutContactKey, layOutFleetPages } from './layout/roster'
import { layOutShipCards } from './layout/ship-card'
import { layOutShipsLog } from './layout/ships-log'
import {
  isAnonymous,
  LAYOUTS,
  PAPERS,
  type Audience,
  type CardOptions,
  type CardLayout,
  type Paper,
} from './options'
import { asPrinted, inRosterOrder, shipsPrinted, subjectsForPlayers, type CardSubject } from './subject'

export interface Page {
  readonly paper: Paper
  readonly layout: CardLayout
  readonly cards: readonly Card[]
  /** The ships on this page and on those before it. */
  readonly shipsDone: number
}

export interface RepeatablePage extends Page {
  /** Lays the same page out again. It holds no ship's card, so thousands of these take little memory. */
  readonly again: () => Page
}

/** The cards of one ship, or of one flight. */
export interface CardGroup {
  readonly layout: CardLayout
  readonly layOut: () => readonly Card[]
  readonly ships: number
}

/** Which card of which group. */
type CardSource = readonly [group: CardGroup, index: number]

export function roomFor(layout: CardLayout, paper: Paper): CardSize {
  const { across, down, margin } = LAYOUTS[layout]
  const { width, height } = PAPERS[paper]
  return { width: width / across - 2 * margin, height: height / down - 2 * margin }
}

export function* cardGroupsOf(
  subjects: readonly CardSubject[],
  options: Pick<CardOptions, 'layout' | 'paper' | 'audience' | 'book'>,
  hasLogs = false,
): Generator<CardGroup> {
  const { paper, audience } = options
  const isMixed = options.layout === 'mixed'
  const flights =
    isMixed && !isAnonymous(audience) ? flightsOf(subjects.filter((one) => !isByTheBook(one, options))) : []
  const flightOf = new Map(flights.flatMap((flight) => flight.craft.map((craft) => [craft, flight] as const)))
  for (const subject of subjects) {
    const { assessment, contact = 0 } = subject
    const isCraft = assessment.design.sm <= assessment.rules.battle.flights.largestSm
    const layout = isMixed ? (isCraft || isAnonymous(audience) ? 'card' : 'sheet') : options.layout
    const size = roomFor(layout, paper)
    const flight = flightOf.get(subject)
    if (isAnonymous(audience))
      yield {
        layout,
        ships: 1,
        layOut: () => layOutContactCards(assessment, contact, size, audience === 'scanned'),
      }
    else if (isByTheBook(subject, options))
      yield { layout, ships: 1, layOut: () => layOutBookCards(subject, size, audience) }
    else if (!flight)
      yield { layout, ships: 1, layOut: () => layOutShipCards(subject, size, layout, audience) }
    else if (flight.craft[0] === subject)
      yield { layout, ships: flight.craft.length, layOut: () => layOutFlightCards(flight, size, audience) }
    if (hasLogs && !isAnonymous(audience) && hasPapers(subject.ship))
      yield { layout: 'sheet', ships: 0, layOut: () => layOutShipsLog(subject, roomFor('sheet', paper)) }
  }
}

function repeatable({ cards, ...frame }: Page, sources: readonly CardSource[]): RepeatablePage {
  const again = (): Page => ({
    ...frame,
    cards: sources.map(([group, index]) => required(group.layOut()[index])),
  })
  return { ...frame, cards, again }
}

/** A page holds cards of one size, and the order is never changed to fill one. */
export function* pagesOfCards(groups: Iterable<CardGroup>, paper: Paper): Generator<RepeatablePage> {
  let page: Page = { paper, layout: 'sheet', cards: [], shipsDone: 0 }
  let sources: readonly CardSource[] = []
  for (const group of groups) {
    const { layout, layOut, ships } = group
    const shipsDone = page.shipsDone + ships
    for (const [index, card] of layOut().entries()) {
      const hasRoom =
        page.layout === layout && page.cards.length < LAYOUTS[layout].across * LAYOUTS[layout].down
      if (!hasRoom && page.cards.length > 0) yield repeatable(page, sources)
      page = { paper, layout, shipsDone, cards: hasRoom ? [...page.cards, card] : [card] }
      sources = [...(hasRoom ? sources : []), [group, index]]
    }
  }
  if (page.cards.length > 0) yield repeatable(page, sources)
}

export function countersOf(subjects: readonly CardSubject[], audience: Audience): Counter[] {
  if (isAnonymous(audience))
    return subjects.map((subject) => ({
      name: contactName(subject.contact ?? 0),
      subject,
      isAnonymous: true,
    }))
  return [
    ...subjects.map((subject) => ({ name: titleOf(subject.ship), subject })),
    ...flightsOf(subjects).map(({ name, craft: [subject] }) => ({ name, subject })),
  ].map((counter) => ({ ...counter, isAnonymous: false }))
}

/** Whole pages that are about no one ship. */
export function sheets(cards: readonly Card[]): CardGroup {
  return { layout: 'sheet', layOut: () => cards, ships: 0 }
}

function* allGroupsOf(subjects: readonly CardSubject[], options: CardOptions): Generator<CardGroup> {
  const { paper, audience, roster } = options
  const sheet = roomFor('sheet', paper)
  if (!isAnonymous(audience)) yield sheets(layOutFleetPages(subjects, sheet, audience, roster))
  yield* cardGroupsOf(subjects, options, options.log)
  if (options.counters)
    for (const card of layOutCounters(countersOf(subjects.filter(canServe), audience), sheet))
      yield sheets([card])
  if (options.playAid) {
    const aids = groupedBy(subjects, ({ assessment: { rules } }) =>
      JSON.stringify([rules.campaign, rules.options]),
    )
    for (const [{ assessment }] of aids) yield sheets([layOutPlayAid(assessment.rules, sheet)])
  }
  if (options.key && isAnonymous(audience) && subjects.length > 0)
    yield sheets(layOutContactKey(subjects, sheet))
}

/** One page at a time, so that a long job can show progress and be cancelled. */
export function* pagesOf(
  subjects: readonly CardSubject[],
  options: CardOptions,
): Generator<RepeatablePage, undefined> {
  const ordered = shipsPrinted(inRosterOrder(subjects), options.audience)
  const numbered =
    options.audience === 'player' ? ordered.map((subject) => ({ ...subject, contact: undefined })) : ordered
  const shown = asPrinted(options.audience === 'gm' ? numbered : subjectsForPlayers(numbered), options.damage)
  yield* pagesOfCards(allGroupsOf(shown, options), options.paper)
}

/** The title goes into the file, and names it. A contact's must give nothing away. */
export function documentTitle(name: string, { audience, key }: CardOptions): string {
  const title = { player: name, gm: name, scanned: 'Scanned contacts', contact: 'Sensor contacts' }[audience]
  return audience === 'gm' || (key && isAnonymous(audience)) ? copyName(title, 'GM') : title
}
