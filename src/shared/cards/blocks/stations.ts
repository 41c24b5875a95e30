// B22: the people aboard, and what each rolls.
import { stationLinesOf, STATION_ROLL, type StationLine } from '../../presentation/stations'
import type { CardSubject } from '../subject'
import { lineRows, space, type Block } from '../typesetting/rows'
import { flow, plain, soft, strong, type TextLine } from '../typesetting/text'

/** A captain who has only a name is in the heading. */
export function hasPeople({ ship }: CardSubject): boolean {
  return Boolean(ship.people?.length)
}

function phraseOf({ title, name, skill, roll, effect }: StationLine, hasScore: boolean): TextLine {
  const score = hasScore ? String(skill) : ''
  return [soft(title), strong([name, score].filter(Boolean).join(' ')), plain(roll && `— ${effect}`)].filter(
    ({ text }) => text,
  )
}

export function stationsBlock(subject: CardSubject, width: number): Block {
  const { ship, fleet, assessment } = subject
  const { crewRolls } = assessment.rules.options
  const lines = (crewRolls || hasPeople(subject) ? stationLinesOf(ship, assessment) : []).filter(
    ({ name, hasOwnSkill, roll }) => name || hasOwnSkill || roll,
  )
  const title = [strong('Stations:'), ...(crewRolls ? [plain(STATION_ROLL)] : [])]
  const [first = [], ...others] = lines.map((line) => phraseOf(line, fleet !== null))
  const phrases = crewRolls ? [title, first, ...others] : [[...title, ...first], ...others]
  return {
    name: 'stations',
    head: [space(4)],
    rows: lines.length > 0 ? lineRows(width, flow(phrases, width)) : [],
  }
}
