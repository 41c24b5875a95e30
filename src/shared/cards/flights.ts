// Which ships of a print job share a flight card.
import { titleOf } from '../design/design'
import { designOf, shipsInRosterOrder } from '../fleet/fleet'
import { flightsAmong } from '../fleet/flights'
import { groupedBy } from '../grouped-by'
import type { CardSubject } from './subject'

export interface PrintedFlight {
  /** "Skua flight 2" */
  readonly name: string
  readonly craft: readonly [CardSubject, ...CardSubject[]]
}

/** The flights of each class are numbered over the whole fleet, so that a flight has one name however it is printed. */
export function flightsOf(subjects: readonly CardSubject[]): PrintedFlight[] {
  return groupedBy(subjects, ({ fleet }) => fleet).flatMap((chosen) => {
    const [{ fleet, assessment }] = chosen
    if (!fleet) return []
    const byId = new Map(chosen.map((subject) => [subject.ship.id, subject]))
    const ships = shipsInRosterOrder(fleet)
    const flights = flightsAmong(ships, fleet, assessment.rules)
    return groupedBy(flights, ([leader]) => titleOf(designOf(fleet, leader))).flatMap((ofClass) =>
      ofClass.flatMap((flight, index): PrintedFlight[] => {
        const [first, ...others] = flight.flatMap(({ id }) => byId.get(id) ?? [])
        if (!first) return []
        const name = first.flightName ?? `${titleOf(first.assessment.design)} flight ${index + 1}`
        return [{ name, craft: [first, ...others] }]
      }),
    )
  })
}
