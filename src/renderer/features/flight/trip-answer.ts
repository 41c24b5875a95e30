// F7 and F8 in words and figures.
import type { Answer, Fact } from '@renderer/components/answer'
import { describeFading, formatAcceleration, formatSpeed, type Readout } from '@shared/flight/readout'
import { thrustPoints } from '@shared/flight/thrust-points'
import type { Trip, TripKind } from '@shared/flight/trip'
import { NOTHING } from '@shared/presentation/stat-line'
import { formatAnySize, formatDistance } from '@shared/magnitudes'
import type { Result } from '@shared/result'
import { formatDuration, formatKms, formatMoney } from '@shared/words'
import type { Flyer } from './flyer'

const ENDINGS: Readonly<Record<TripKind, string>> = {
  stop: 'and stop there',
  'fly-by': 'and fly by',
  'round-trip': 'and come back',
}

function factsOf({ craft, fuelFor }: Flyer, trip: Trip | null, readout: Readout): Fact[] {
  const burnt = trip && craft.deltaVKms !== null ? fuelFor?.(trip.deltaVKms) : undefined
  const fuel = burnt?.tons ? burnt : undefined
  const ifPossible = (words: (made: Trip) => string): string => (trip ? words(trip) : NOTHING)
  const noFuel = burnt && trip?.deltaVKms ? 'no tanks are known' : 'none is burned'
  return [
    {
      label: 'Time',
      value: ifPossible(({ seconds }) => formatDuration(seconds)),
      note: 'by an outside clock',
      why: 'Every burn and every coast, in a straight line. Gravity and orbits are left out.',
      rule: 'F7',
    },
    {
      label: 'Time aboard',
      value: ifPossible(({ shipSeconds }) => formatDuration(shipSeconds)),
      note: 'by the ship’s clock',
      why: 'Clocks aboard run slow, which shows only near the speed of light.',
      rule: 'F8',
    },
    {
      label: 'Top speed',
      value: ifPossible(({ peakKms }) => formatSpeed(peakKms, readout).replace(' a round', '')),
      note: trip ? `at ${formatAcceleration(trip.accelerationG, readout)}` : '',
      why: 'The speed when the first burn ends: at halfway, or when the fuel for that burn or the drive’s cap is reached.',
      rule: 'F7',
    },
    {
      label: 'Delta-v',
      value: ifPossible(({ deltaVKms }) => `${formatAnySize(deltaVKms)} km/s`),
      note: craft.deltaVKms === null ? 'no fuel needed' : `of ${formatKms(craft.deltaVKms)}`,
      why: `What all the burns spend: ${formatAnySize(thrustPoints(trip?.deltaVKms ?? 0))} thrust points.`,
      rule: 'F5',
    },
    {
      label: 'Fuel',
      value: fuel ? `${formatAnySize(fuel.tons)} t` : NOTHING,
      note: fuel ? `costing ${formatMoney(fuel.dollars)}` : trip ? noFuel : '',
      why: 'The same share of the tanks as of the delta-v. For a fleet it is what all the ships under way burn.',
      rule: 'F7',
    },
  ]
}

export function tripAnswer(flyer: Flyer, trip: Result<Trip>, distanceKm: number, readout: Readout): Answer {
  const facts = factsOf(flyer, trip.ok ? trip.value : null, readout)
  if (!trip.ok)
    return { words: `${flyer.name} cannot make this trip. ${trip.message}`, rule: 'F7', refused: true, facts }
  const { kind, seconds, shipSeconds, coast } = trip.value
  if (distanceKm === 0) return { words: `${flyer.name} is already there.`, rule: 'F7', facts }
  const [outside, aboard] = [formatDuration(seconds), formatDuration(shipSeconds)]
  const words = [
    `${flyer.name} takes ${outside} to go ${formatDistance(distanceKm)} ${ENDINGS[kind]}.`,
    coast.seconds > 0
      ? `It coasts for ${formatDuration(coast.seconds)}${kind === 'round-trip' ? ' each way' : ''}.`
      : 'It is under thrust all the way.',
    ...(aboard === outside ? [] : [`Aboard, ${aboard} pass.`]),
    ...(flyer.craft.sail ? [describeFading(flyer.craft.sail)] : []),
  ]
  return { words: words.join(' '), rule: 'F7', facts }
}
