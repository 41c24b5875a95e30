// B22: the people aboard, and what each rolls.
import { stationLinesOf, STATION_ROLL, type StationLine } from '../../presentation/stations'
import type { CardSubject } from '../subject'
import { lineRows, space, titleRows, type Block } from '../typesetting/rows'
import { flow, plain, soft, strong, type TextLine } from '../typesetting/text'
import { listRow, type ListColumn } from './list-table'

export const STATIONS_BLOCK = 'stations'

const COLUMNS: readonly Omit<ListColumn<StationLine>, 'head'>[] = [
  { share: 1, words: ({ title }) => [soft(title)] },
  { share: 2.4, words: ({ name }) => [strong(name)] },
  { share: 1.6, words: ({ skill, roll }) => [strong(roll || `skill ${skill}`)] },
  { share: 6, words: ({ effect }) => [plain(effect)] },
]

/** A captain who has only a name is in the heading. */
export function hasPeople({ ship }: CardSubject): boolean {
  return Boolean(ship.people?.length)
}

function phraseOf({ title, name, skill, effect }: StationLine, hasScore: boolean): TextLine {
  const person = [name, hasScore && skill].filter(Boolean).join(' ')
  return [soft(title), strong(person), plain(effect && `— ${effect}`)].filter(({ text }) => text)
}

/** A table if there is room and there are rolls to tell of, and otherwise running text. */
export function stationsBlock(subject: CardSubject, width: number, isRoomy = false): Block {
  const { ship, fleet, assessment } = subject
  const { crewRolls } = assessment.rules.options
  const lines = (crewRolls || hasPeople(subject) ? stationLinesOf(ship, assessment) : []).filter(
    ({ name, hasOwnSkill, roll }) => name || hasOwnSkill || roll,
  )
  if (isRoomy && crewRolls)
    return {
      name: STATIONS_BLOCK,
      head: titleRows(width, 'Stations', STATION_ROLL),
      rows: lines.map((line) => listRow(COLUMNS, width, ({ words }) => words(line))),
    }
  const title = strong('Stations:')
  const [first = [], ...others] = lines.map((line) => phraseOf(line, fleet !== null))
  const phrases = crewRolls
    ? [[title, plain(STATION_ROLL)], first, ...others]
    : [[title, ...first], ...others]
  return {
    name: STATIONS_BLOCK,
    head: [space(4)],
    rows: lines.length > 0 ? lineRows(width, flow(phrases, width)) : [],
  }
}
