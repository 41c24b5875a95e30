// The players' page. Of the other sides it shows nothing but the contacts that the party's sensors show.
import { sideName } from '../../battle/agenda'
import { contactName, isUnsuspecting } from '../../battle/knowledge'
import { titleOf } from '../../design/design'
import { counted } from '../../words'
import { headingRows, statStrip } from '../blocks/heading'
import { notesBlock } from '../blocks/notes'
import { setUpMapBlocks } from '../blocks/set-up-map'
import type { Card, CardSize } from '../layout/card'
import { plain, strong } from '../typesetting/text'
import { layOutOpening, objectiveWords, paragraphsBlock, termStats } from './opening-page'
import { PARTY, shipsOf, type Packet, type PacketUnit } from './packet'
import { chartOf, contactPlace, namedPlace, placesBlock } from './places'

const PAGE = { label: 'Briefing', about: ['briefing'] }

function nameAmong(known: readonly PacketUnit[], id: number): string {
  const [subject] = known.flatMap(({ ids, craft }) => craft[ids.indexOf(id)] ?? [])
  if (!subject) return 'your quarry'
  return subject.contact ? contactName(subject.contact) : titleOf(subject.ship)
}

export function layOutBriefing(packet: Packet, room: CardSize): Card[] {
  const { encounter, scene, rules } = packet
  // Sensors do not tell one enemy side from another.
  const known = packet.units.flatMap((unit) =>
    unit.standing === 'unseen' ? [] : { ...unit, side: Math.min(unit.side, PARTY + 1) },
  )
  const briefed = isUnsuspecting(scene, PARTY) ? [] : [PARTY]
  const chart = chartOf(packet, known, briefed)
  const facts = [[strong(sideName(scene, PARTY))], [plain(titleOf(rules.campaign))]]
  const objectives = briefed.map((side) => objectiveWords(packet, side, (id) => nameAmong(known, id)))
  const contacts = shipsOf(known, 'seen').length
  const sensors = `Your sensors show ${contacts > 0 ? counted(contacts, 'contact') : 'no other ship'}.`
  const places = known.map((unit) => (unit.standing === 'party' ? namedPlace(unit) : contactPlace(unit)))
  return layOutOpening(PAGE, room, ({ width, mapHeight }) => {
    const { map, closeUps } = setUpMapBlocks(chart, width, mapHeight)
    return {
      top: [...headingRows(PAGE.label, facts, width), ...statStrip(termStats(packet), width)],
      blocks: [
        notesBlock('The situation', encounter.briefing, width),
        paragraphsBlock('Your objective', objectives, width),
        paragraphsBlock('Sensors', [[plain(sensors)]], width),
        map,
        closeUps,
        placesBlock('Places', packet, places, width),
      ],
    }
  })
}
