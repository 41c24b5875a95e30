// F3 as a chart and six figures.
import type { Series } from '@renderer/charts/series'
import type { Drive } from '@shared/design/drives'
import type { Figures } from '@shared/design/figures'
import { roleTraitsOf } from '@shared/design/roles'
import { craftOf, cruising, type Craft } from '@shared/flight/craft'
import { thrustPoints } from '@shared/flight/thrust-points'
import { describeEffect } from '@shared/flight/g-force'
import { launchOf, wingedMach } from '@shared/flight/launch'
import { speedChartSeconds, profileOf, speedAt } from '@shared/flight/acceleration-profile'
import { formatAcceleration, formatSpeed, speedIn, type Readout } from '@shared/flight/readout'
import { planTrip } from '@shared/flight/trip'
import { NOTHING } from '@shared/presentation/stat-line'
import { formatFelt } from '@shared/rules/harm-table'
import { toKm } from '@shared/units'
import { capitalised, formatDuration, formatG, formatNumber, timeUnitFor, type TimeUnit } from '@shared/words'

const LIMITS = { fuel: 'fuel', cap: 'its cap', fading: 'the fading of its sail', light: 'light' } as const
const SAMPLES = 24
const FEATURED_TRIPS = [0, 2]

/** Full thrust, and the comfortable cruise where that is slower. */
export function speedCurves(
  drive: Drive,
  { rules }: Figures,
  readout: Readout,
): { series: Series[]; unit: TimeUnit; span: number } {
  const full = craftOf(drive, rules)
  const cruise = cruising(full, rules)
  const showsCruise =
    cruise.accelerationG < full.accelerationG && cruise.accelerationG * 10 >= full.accelerationG
  const profiles = (showsCruise ? [full, cruise] : [full]).map((craft) => profileOf(craft, rules))
  const seconds = Math.max(...profiles.map(speedChartSeconds), 1) * (showsCruise ? 1.1 : 1.3)
  const unit = timeUnitFor(seconds)
  const series = profiles.map((profile, index): Series => {
    const climb = Math.min(profile.secondsToTopSpeed, seconds)
    const times = [...Array.from({ length: SAMPLES + 1 }, (_, step) => (climb * step) / SAMPLES), seconds]
    const ends = climb < seconds
    const ending = ends
      ? `, ${profile.limit === 'fuel' ? 'out of fuel' : 'at top speed'} after ${formatDuration(climb)}`
      : ''
    return {
      label: formatAcceleration(profile.accelerationG, readout) + ending,
      colour: index === 0 ? 'drive' : 'text-faint',
      points: times.map((time) => ({ x: time / unit.seconds, y: speedIn(speedAt(profile, time), readout) })),
      dashed: index > 0,
      filled: index === 0,
      marked: ends ? SAMPLES : undefined,
    }
  })
  return { series, unit, span: seconds / unit.seconds }
}

export interface ProfileFact {
  readonly label: string
  readonly text: string
  readonly why: string
}

function tripFacts(craft: Craft, { rules }: Figures): ProfileFact[] {
  const cruise = cruising(craft, rules)
  return FEATURED_TRIPS.flatMap((index) => rules.flight.trips[index] ?? []).map(({ name, distance }) => {
    const trip = planTrip(cruise, toKm(distance))
    return {
      label: name,
      text: trip.ok ? formatDuration(trip.value.seconds) : NOTHING,
      why: trip.ok
        ? `From Earth, stopping there, at ${formatG(cruise.accelerationG)}. Gravity is ignored (F7).`
        : trip.message,
    }
  })
}

export function profileFacts(drive: Drive, ship: Figures, readout: Readout): ProfileFact[] {
  const craft = craftOf(drive, ship.rules)
  const { burnSeconds, deltaVKms, topSpeedKms, limit, feltG, band } = profileOf(craft, ship.rules)
  const launch = launchOf(craft, wingedMach(ship), ship.rules)
  const { driveClass } = drive.system
  return [
    {
      label: 'Full burn',
      text: burnSeconds === null ? 'Unlimited' : formatDuration(burnSeconds),
      why:
        deltaVKms === null
          ? 'The drive uses no fuel.'
          : `Delta-v ÷ acceleration: ${formatNumber(thrustPoints(deltaVKms))} thrust points (F3, F5).`,
    },
    {
      label: 'Top speed',
      text: limit === 'light' ? 'Nearly c' : formatSpeed(topSpeedKms, readout).replace(' a round', ''),
      why: `${driveClass ? `${capitalised(driveClass)} class` : 'No class'}; limited by ${LIMITS[limit]} (F4).`,
    },
    roleTraitsOf(ship.design).crewed
      ? {
          label: `Crew at ${formatFelt(feltG, ship.rules)}`,
          text: capitalised(describeEffect(band.unprotected)),
          why: `Unprotected. Strapped in: ${describeEffect(band.protected)} (F6).`,
        }
      : {
          label: 'Crew',
          text: 'None',
          why: 'No one is aboard a drone, so it can use all of its thrust (C20).',
        },
    ...tripFacts(craft, ship),
    {
      label: 'Ground to orbit',
      text: launch.possible ? 'Yes' : `No, ${launch.reason}`,
      why: `A launch from a 1 G world: ${launch.reason} (F10).`,
    },
  ]
}
