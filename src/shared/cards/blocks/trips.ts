// F7
import type { Assessment } from '../../design/assessment'
import { craftOf, cruising } from '../../flight/craft'
import { formatAcceleration } from '../../flight/readout'
import { planTrip, type TripKind } from '../../flight/trip'
import { formatDistance } from '../../magnitudes'
import { coreRules } from '../../rules/core'
import type { Rules } from '../../rules/rules'
import { toKm } from '../../units'
import { formatDuration } from '../../words'
import type { Density } from '../density'
import { table, titleRows, type CardRow } from '../typesetting/rows'
import { plain, soft, strong, type TextLine } from '../typesetting/text'

const TRIPS_SHOWN = 5

interface Trips {
  readonly isFromEarth: boolean
  readonly thrust: string
  readonly times: readonly { name: string; distance: string; stop: string; flyBy: string }[]
}

/** A campaign that has trips of its own shows those, and not the Sun's planets. */
function tripsOf({ mainDrive, rules }: Assessment): Trips | null {
  if (!mainDrive) return null
  const cruiser = cruising(craftOf(mainDrive, rules), rules)
  const time = (km: number, kind: TripKind): string => {
    const trip = planTrip(cruiser, km, kind)
    return trip.ok ? formatDuration(trip.value.seconds) : 'never'
  }
  const own = rules.flight.trips.filter(
    ({ name }) => !coreRules.flight.trips.some((trip) => trip.name === name),
  )
  const times = (own.length > 0 ? own : rules.flight.trips)
    .slice(0, TRIPS_SHOWN)
    .map(({ name, distance }) => {
      const km = toKm(distance)
      return { name, distance: formatDistance(km), stop: time(km, 'stop'), flyBy: time(km, 'fly-by') }
    })
  const thrust = formatAcceleration(cruiser.accelerationG, rules.campaign, mainDrive.accelerationG.value)
  return { isFromEarth: own.length === 0, thrust, times }
}

/** The table takes the room that a campaign with no roll to hit leaves beside moving. */
export function hasTripTable({ campaign, options }: Rules, { longTables }: Density): boolean {
  return longTables && campaign.toHit === 'automatic' && !options.scatteredHits
}

export function tripRows(assessment: Assessment, width: number): CardRow[] {
  const trips = tripsOf(assessment)
  if (!trips) return []
  const heads = [trips.isFromEarth ? 'From Earth to' : 'To', 'Stop there', 'Fly by'].map((head) => [
    soft(head),
  ])
  const lines = trips.times.map(({ name, distance, stop, flyBy }) => [
    [plain(name), soft(distance)],
    [strong(stop)],
    [plain(flyBy)],
  ])
  return [...titleRows(width, 'Trips', `at ${trips.thrust}`), ...table(width, [heads, ...lines], 1.4)]
}

/** For a sheet with no room for the table. */
export function tripPhrases(assessment: Assessment): TextLine[] {
  const trips = tripsOf(assessment)
  if (!trips) return []
  return trips.times.map(({ name, stop }, index) => [
    soft(index === 0 ? `Trips ${trips.isFromEarth ? 'from Earth ' : ''}at ${trips.thrust}: ${name}` : name),
    strong(stop),
  ])
}
