// A packet to pages: the GM's part, and then the players', which holds no secret.
import { sideName } from '../../battle/agenda'
import { titleOf } from '../../design/design'
import { copyName } from '../../file-name'
import { layOutCounters } from '../layout/counters'
import { layOutPlayAid } from '../layout/play-aid'
import type { Audience, CardOptions, PacketAudience } from '../options'
import {
  cardGroupsOf,
  countersOf,
  pagesOfCards,
  roomFor,
  sheets,
  type CardGroup,
  type RepeatablePage,
} from '../pages'
import { subjectsForPlayers, type CardSubject } from '../subject'
import { layOutBriefing } from './briefing-page'
import { layOutGmPage } from './gm-page'
import { PARTY, shipsOf, type Packet } from './packet'

export type PacketOptions = Pick<CardOptions, 'layout' | 'paper' | 'book'> & {
  readonly audience: PacketAudience
}

const HIDDEN_COUNTERS = {
  label: 'Counters to keep back',
  hint: 'Put each on the map when the party first sees it.',
  about: ['counters', 'GM’s copy'],
}

function cardsFor(
  audience: Audience,
  ships: readonly CardSubject[],
  options: PacketOptions,
): Iterable<CardGroup> {
  return cardGroupsOf(ships, { ...options, audience })
}

function* gmPart(packet: Packet, options: PacketOptions): Generator<CardGroup> {
  const sheet = roomFor('sheet', options.paper)
  yield sheets(layOutGmPage(packet, sheet))
  yield* cardsFor('gm', shipsOf(packet.units, 'seen', 'unseen'), options)
  for (const card of layOutCounters(
    countersOf(shipsOf(packet.units, 'unseen'), 'contact'),
    sheet,
    HIDDEN_COUNTERS,
  ))
    yield sheets([card])
}

/** The briefing is a whole sheet, so this part never shares a page with the GM's. */
function* playersPart(packet: Packet, options: PacketOptions): Generator<CardGroup> {
  const sheet = roomFor('sheet', options.paper)
  const party = subjectsForPlayers(shipsOf(packet.units, 'party'))
  const contacts = shipsOf(packet.units, 'seen')
  yield sheets(layOutBriefing(packet, sheet))
  yield* cardsFor('player', party, options)
  for (const group of cardsFor('contact', contacts, options)) yield { ...group, ships: 0 }
  for (const card of layOutCounters(
    [...countersOf(party, 'player'), ...countersOf(contacts, 'contact')],
    sheet,
  ))
    yield sheets([card])
  yield sheets([layOutPlayAid(packet.rules, sheet)])
}

export function* pagesOfPacket(packet: Packet, options: PacketOptions): Generator<RepeatablePage, undefined> {
  function* groups(): Generator<CardGroup> {
    if (options.audience === 'gm') yield* gmPart(packet, options)
    yield* playersPart(packet, options)
  }
  yield* pagesOfCards(groups(), options.paper)
}

/** Those that have a record card in it. */
export function shipsInPacket({ units }: Packet, audience: PacketAudience): CardSubject[] {
  return audience === 'gm' ? shipsOf(units, 'party', 'seen', 'unseen') : shipsOf(units, 'party')
}

/** It names the file too. The encounter's own name is the GM's secret. */
export function packetTitle({ encounter, scene }: Packet, audience: PacketAudience): string {
  return audience === 'gm' ? copyName(titleOf(encounter), 'GM') : `Briefing for ${sideName(scene, PARTY)}`
}
