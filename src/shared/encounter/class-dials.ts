// The figures by which a GM changes a whole class of a force's ships at once.
import { titleOf } from '../design/design'
import { assessShips, idsOf, type Vessel } from '../fleet/assessed-ships'
import { addShips, changeConditions, changeShips, removeShips } from '../fleet/edits'
import { CREW_SCORE_RANGE, type Fleet } from '../fleet/fleet'
import { groupedBy } from '../grouped-by'
import type { Rules } from '../rules/rules'
import { nameOfClass } from '../simulation/lone-class'
import { MOST_SHIPS_A_SIDE } from '../simulation/matchup'
import type { EncounterForce } from './encounter'

interface ClassDial {
  readonly label: string
  readonly value: number
  readonly range: { readonly least: number; readonly most: number }
  readonly set: (value: number) => Fleet
}

const dial = (label: string, value: number, range: ClassDial['range'], set: ClassDial['set']): ClassDial => ({
  label,
  value,
  range,
  set,
})

/** New ships are like the first, and a carrier's craft come and go with it. */
function withCount(fleet: Fleet, sisters: readonly [Vessel, ...Vessel[]], count: number): Fleet {
  const [{ ship: first, assessment }] = sisters
  const { design } = assessment
  const spare = idsOf(sisters.slice(count))
  const aboard = fleet.ships.filter(({ carriedBy = '' }) => spare.includes(carriedBy)).map(({ id }) => id)
  const grown = addShips(fleet, { design, count: count - sisters.length, squadron: first.squadron })
  const added = grown.ships
    .slice(fleet.ships.length)
    .filter(({ carriedBy }) => !carriedBy)
    .map(({ id }) => id)
  const alike = changeShips(grown, added, () => ({ crewScore: first.crewScore, condition: first.condition }))
  const name = fleet.name === nameOfClass(design, sisters.length) ? nameOfClass(design, count) : fleet.name
  return { ...(spare.length > 0 ? removeShips(alike, [...spare, ...aboard]) : alike), name }
}

/** Number, crew and damage, for each class that turns out under its own power. */
export function classDialsOf(
  { fleet, squadron }: EncounterForce,
  rules: Rules,
): { title: string; dials: ClassDial[] }[] {
  const present = assessShips(fleet, rules).filter(
    ({ ship }) =>
      !ship.carriedBy && ship.status === 'active' && ship.squadron === (squadron ?? ship.squadron),
  )
  return groupedBy(present, ({ ship }) => ship.design).map((sisters) => {
    const [[{ ship, assessment }], ids] = [sisters, idsOf(sisters)]
    const { hpLost: lost } = ship.condition
    const dials = [
      dial('Number', ids.length, { least: 1, most: MOST_SHIPS_A_SIDE }, (count) =>
        withCount(fleet, sisters, count),
      ),
      dial('Crew', ship.crewScore, CREW_SCORE_RANGE, (crewScore) =>
        changeShips(fleet, ids, () => ({ crewScore })),
      ),
      dial('HP lost', lost, { least: 0, most: Math.max(assessment.hp.value - 1, lost) }, (hpLost) =>
        changeConditions(fleet, ids, (condition) => ({ ...condition, hpLost })),
      ),
    ]
    return { title: titleOf(assessment.design), dials }
  })
}
