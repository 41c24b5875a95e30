// Three tables of reference for the main drive: F2, F7 and F6.
import type { Assessment } from '../../design/assessment'
import { craftOf, cruising, type Craft } from '../../flight/craft'
import { thrustPoints } from '../../flight/thrust-points'
import { describeBand, describeEffect, gBands } from '../../flight/g-force'
import { profileOf } from '../../flight/acceleration-profile'
import { formatMachRate } from '../../flight/readout'
import { accOnMap, hexKm } from '../../flight/scales'
import { planTrip, type TripKind } from '../../flight/trip'
import { formatDistance } from '../../magnitudes'
import type { Rules } from '../../rules/rules'
import { G_KMS2, toKm } from '../../units'
import { atStep } from '../../rules/entry'
import { formatDuration, formatG, formatKm, formatNumber } from '../../words'
import {
  columnWidth,
  row,
  sideBySide,
  stack,
  table,
  textCell,
  titleRows,
  type CardRow,
} from '../typesetting/rows'
import { plain, soft, strong } from '../typesetting/text'

const TRIPS_SHOWN = 5
const BANDS_SHOWN = 4

function footnote(width: number, text: string): CardRow {
  return row([textCell(width, [soft(text)])], undefined, 3)
}

function acceleration(
  { accelerationG, deltaVKms }: Craft,
  { rules, hull }: Assessment,
  width: number,
): CardRow[] {
  const scales = rules.flight.scales.map((scale) => [
    [plain(scale.name), soft(`${formatKm(hexKm(scale))}, ${scale.roundSeconds} s`)],
    [strong(formatNumber(accOnMap(accelerationG, scale), 2))],
    [
      plain(
        deltaVKms === null
          ? 'none'
          : formatNumber(thrustPoints(accelerationG * G_KMS2 * scale.roundSeconds), 2),
      ),
    ],
  ])
  return [
    ...titleRows(width, 'Acceleration', `${formatG(accelerationG)} · ${formatMachRate(accelerationG)}`),
    ...table(width, [[[soft('Scale: hex, round')], [soft('Acc, hexes')], [soft('Points used')]], ...scales]),
    footnote(
      width,
      `Turning end for end takes ${formatDuration(atStep(rules.battle.flipSeconds, hull.sm))}.`,
    ),
  ]
}

function trips(craft: Craft, rules: Rules, width: number): CardRow[] {
  const cruiser = cruising(craft, rules)
  const time = (km: number, kind: TripKind): string => {
    const trip = planTrip(cruiser, km, kind)
    return trip.ok ? formatDuration(trip.value.seconds) : 'never'
  }
  const places = rules.flight.trips
    .slice(0, TRIPS_SHOWN)
    .map(({ name, distance }) => [
      [plain(name), soft(formatDistance(toKm(distance)))],
      [strong(time(toKm(distance), 'stop'))],
      [plain(time(toKm(distance), 'fly-by'))],
    ])
  return [
    ...titleRows(width, 'Trips', `${formatG(cruiser.accelerationG)} burns, no gravity`),
    ...table(width, [[[soft('From Earth to')], [soft('Stop there')], [soft('Fly by')]], ...places]),
  ]
}

function crew(craft: Craft, rules: Rules, width: number): CardRow[] {
  const { band: own, feltG } = profileOf(craft, rules)
  const bands = gBands(rules)
  const first = Math.max(bands.indexOf(own) + 1 - BANDS_SHOWN, 0)
  const effects = bands
    .slice(first, first + BANDS_SHOWN)
    .map((band) =>
      [describeBand(band, rules), describeEffect(band.unprotected), describeEffect(band.protected)].map(
        (text) => [band === own ? strong(text) : plain(text)],
      ),
    )
  return [
    ...titleRows(width, 'Crew under thrust', `feels ${formatG(feltG)} at full burn`),
    ...table(width, [[[soft('Felt G')], [soft('Unprotected')], [soft('Protected')]], ...effects]),
    footnote(width, `Getting into protection takes ${rules.flight.protectionMinutes} minutes.`),
  ]
}

export function flightTables(assessment: Assessment, fullWidth: number): CardRow[] {
  const { mainDrive, rules } = assessment
  if (!mainDrive) return []
  const craft = craftOf(mainDrive, rules)
  // The effects of a harmful thrust take more words.
  const borrowed = profileOf(craft, rules).feltG > rules.flight.harmlessG ? 18 : 0
  const width = columnWidth(fullWidth, 3) - borrowed
  const crewWidth = width + 3 * borrowed
  return [
    sideBySide([
      stack(width, acceleration(craft, assessment, width)),
      stack(width, trips(craft, rules, width)),
      stack(crewWidth, crew(craft, rules, crewWidth)),
    ]),
  ]
}
