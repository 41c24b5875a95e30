// The page from which the GM sets an encounter up and runs it.
import { sideName } from '../../battle/agenda'
import { titleOf } from '../../design/design'
import { STARTS } from '../../encounter/encounter'
import { warningsOf } from '../../encounter/warnings'
import { groupedBy } from '../../grouped-by'
import { describeOdds, describeTactics } from '../../presentation/encounter-advice'
import { CAVEAT, verdictOf } from '../../simulation/verdict'
import { counted } from '../../words'
import { headingRows, statStrip } from '../blocks/heading'
import { notesBlock } from '../blocks/notes'
import { setUpMapBlocks } from '../blocks/set-up-map'
import type { Card, CardSize } from '../layout/card'
import { designationOf } from '../map/chart'
import { sentence } from '../typesetting/sentence'
import { plain, strong, type TextLine } from '../typesetting/text'
import { layOutOpening, objectiveWords, paragraphsBlock, termStats } from './opening-page'
import { PARTY, shipsOf, type Packet } from './packet'
import { chartOf, namedPlace, placesBlock } from './places'

const PAGE = { label: 'GM’s page', about: ['encounter', 'GM’s copy'] }

function surprises(packet: Packet): TextLine[] {
  const { scene } = packet
  const shown = shipsOf(packet.units, 'seen').length > 0 ? 'only the disguised ships' : 'no contact'
  return scene.setup.sides.flatMap(({ surprised }, side) => {
    const blind = side === PARTY && `Their briefing shows ${shown}, and no objective.`
    const rule = 'It coasts through the first round, and cannot fire, intercept or throw packs in it.'
    return surprised ? [sentence(strong(`${sideName(scene, side)} is surprised.`), rule, blind)] : []
  })
}

function reinforcements({ scene, units }: Packet): TextLine[] {
  const awaited = units
    .filter(({ arrives, aboard }) => arrives && aboard === undefined)
    .sort((a, b) => (a.arrives ?? 0) - (b.arrives ?? 0))
  return groupedBy(awaited, ({ side, arrives }) => `${side} ${arrives}`).map((wave) => {
    const [{ side, arrives }] = wave
    const ships = counted(wave.flatMap(({ craft }) => craft).length, 'ship')
    return sentence(
      strong(`Round ${arrives}:`),
      `${sideName(scene, side)} gains ${ships} (${designationOf(wave)}).`,
    )
  })
}

function oddsWords({ odds }: Packet): TextLine[] {
  if (!odds) return []
  const { chance, rest } = describeOdds(odds.odds)
  return [sentence(strong(chance), rest)]
}

function warnings({ encounter, scene: { setup, context }, odds }: Packet): TextLine[] {
  const doctrines = encounter.sides.map(({ doctrine }) => doctrine)
  const matchup = odds?.matchup ?? { setup: { ...setup, mapless: false }, doctrines, rules: context.rules }
  return warningsOf(matchup, odds?.odds).map((warning) => [plain(warning)])
}

function tactics({ encounter, scene, odds }: Packet): TextLine[] {
  const orders = encounter.sides.flatMap(({ doctrine }, side) => {
    if (side === PARTY) return []
    const { title, advice } = describeTactics(scene, side, doctrine)
    return [sentence(strong(title), advice)]
  })
  const causes = odds ? verdictOf(odds.matchup, odds.odds).causes : []
  return [...orders, causes.length > 0 ? sentence(strong('What decides it:'), ...causes) : []]
}

/** With those that no card of the GM's carries: on each fleet, and on the party's ships. */
function notesOf({ encounter, units }: Packet): string {
  const fleets = encounter.sides.flatMap(({ forces }) => forces.map(({ fleet }) => fleet))
  const others = [
    ...fleets.map((fleet) => ({ about: titleOf(fleet), notes: fleet.notes })),
    ...shipsOf(units, 'party').map(({ ship }) => ({ about: titleOf(ship), notes: ship.gmNotes })),
  ].flatMap(({ about, notes }) => (notes.trim() ? `${about}: ${notes}` : []))
  return [encounter.gmNotes, ...new Set(others)].join('\n')
}

export function layOutGmPage(packet: Packet, room: CardSize): Card[] {
  const { encounter, scene, units, rules } = packet
  const sides = scene.sides.map((_, side) => side)
  const chart = chartOf(packet, units, sides)
  const facts = [[strong('For the GM only')], [plain(titleOf(rules.campaign))]]
  const stats = [{ label: 'Start', text: STARTS[encounter.start.kind] }, ...termStats(packet)]
  const objectives = sides.map((side) =>
    sentence(strong(`${sideName(scene, side)}:`), objectiveWords(packet, side)),
  )
  const topics: [title: string, paragraphs: TextLine[], hint?: string][] = [
    [
      'Objectives',
      objectives,
      'The first side to meet its own wins, or else the last whose own has not failed.',
    ],
    ['Surprise and reinforcements', [...surprises(packet), ...reinforcements(packet)]],
    ['Odds', oddsWords(packet), CAVEAT],
    ['Warnings', warnings(packet), 'As the party would be told.'],
    ['Tactics', tactics(packet)],
  ]
  const places = units.map((unit) => namedPlace(unit, sides.length > 2 ? sideName(scene, unit.side) : ''))
  return layOutOpening(PAGE, room, ({ width, mapHeight, runsOn }) => {
    const { map, closeUps } = setUpMapBlocks(chart, width, mapHeight)
    const setUp = [closeUps, placesBlock('Places, and the key to the contacts', packet, places, width)]
    const running = [
      ...topics.map(([title, paragraphs, hint]) => paragraphsBlock(title, paragraphs, width, hint)),
      notesBlock('GM notes', notesOf(packet), width),
    ]
    return {
      top: [...headingRows(titleOf(encounter), facts, width), ...statStrip(stats, width)],
      blocks: [map, ...(runsOn ? [...running, ...setUp] : [...setUp, ...running])],
    }
  })
}
