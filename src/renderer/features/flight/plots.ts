// The Flight view's charts.
import type { Axis, Series } from '@renderer/charts/series'
import { seriesColour } from '@renderer/charts/theme'
import type { Chase } from '@shared/flight/chase'
import type { Craft } from '@shared/flight/craft'
import { motionCurve, thrustRunOf, type MotionOnLine } from '@shared/flight/motion'
import { speedIn, speedUnit, type Readout } from '@shared/flight/readout'
import { brakingFrom } from '@shared/flight/stopping'
import { tripCurve } from '@shared/flight/trip-legs'
import type { Trip } from '@shared/flight/trip'
import { distanceUnitFor } from '@shared/magnitudes'
import { timeUnitFor } from '@shared/words'
import type { Flyer } from './flyer'
import type { FlightSettings } from './settings'
import type { SpeedChange } from './stop-answer'

const INTERVALS = 48

export interface FlightChart {
  readonly label: string
  readonly series: readonly Series[]
  readonly x: Axis
  readonly y: Axis
  readonly cursor?: number
}

function stepsTo(end: number): number[] {
  return Array.from({ length: INTERVALS + 1 }, (_, step) => end * (step / INTERVALS))
}

export function tripPlot(trip: Trip, readout: Readout): FlightChart {
  const unit = timeUnitFor(trip.seconds)
  const points = tripCurve(trip, 12).map(({ seconds, speedKms }) => ({
    x: seconds / unit.seconds,
    y: speedIn(speedKms, readout),
  }))
  return {
    label: 'Speed through the trip',
    series: [{ label: 'Speed', colour: 'drive', points, filled: true }],
    x: { name: 'Time', unit: unit.name, max: trip.seconds / unit.seconds },
    y: { name: 'Speed', unit: speedUnit(readout) },
  }
}

/** `trips` end with the quickest. */
export function tradePlot(trips: readonly Trip[], chosen: Trip): FlightChart {
  const unit = timeUnitFor(trips.at(-1)?.seconds ?? 0)
  const shown = [...trips.filter(({ deltaVKms }) => deltaVKms !== chosen.deltaVKms), chosen].sort(
    (a, b) => a.deltaVKms - b.deltaVKms,
  )
  const points = shown.map(({ deltaVKms, seconds }) => ({ x: deltaVKms, y: seconds / unit.seconds }))
  return {
    label: 'The time that the trip takes against the delta-v spent',
    series: [{ label: 'Time', colour: 'fuel', points, marked: shown.indexOf(chosen) }],
    x: { name: 'Delta-v spent', unit: 'km/s' },
    y: { name: 'Time', unit: unit.name },
  }
}

export const PROFILE_MEASURES = { speed: 'Speed', distance: 'Distance', deltaV: 'Delta-v left' } as const

export function profilePlot(
  flyers: readonly Flyer[],
  measure: FlightSettings['measure'],
  seconds: number,
  readout: Readout,
): FlightChart {
  const curves = flyers.map(({ craft }) => motionCurve(craft, seconds, INTERVALS))
  const time = timeUnitFor(seconds)
  const length = distanceUnitFor(Math.max(...curves.map((curve) => curve.at(-1)?.distanceKm ?? 0)))
  const { unit, read } = {
    speed: { unit: speedUnit(readout), read: ({ speedKms }: MotionOnLine) => speedIn(speedKms, readout) },
    distance: { unit: length.name, read: ({ distanceKm }: MotionOnLine) => distanceKm / length.km },
    deltaV: { unit: 'km/s', read: ({ deltaVLeftKms }: MotionOnLine) => deltaVLeftKms ?? 0 },
  }[measure]
  const series = flyers.flatMap(({ name, craft }, index): Series[] => {
    if (measure === 'deltaV' && craft.deltaVKms === null) return []
    const curve = curves[index] ?? []
    const { burnSeconds } = thrustRunOf(craft)
    const points = curve.map((motion) => ({ x: motion.seconds / time.seconds, y: read(motion) }))
    const marked = curve.findIndex((motion) => motion.seconds === burnSeconds)
    return [{ label: name, colour: seriesColour(index), points, marked }]
  })
  return {
    label: `${PROFILE_MEASURES[measure]} against time, at full thrust from rest`,
    series,
    x: { name: 'Time', unit: time.name, max: seconds / time.seconds },
    y: { name: PROFILE_MEASURES[measure], unit },
  }
}

/** Each curve ends where the ship's fuel would. */
export function stoppingPlot(
  flyers: readonly Flyer[],
  { fromKms, toKms }: SpeedChange,
  mostKms: number,
  readout: Readout,
): FlightChart {
  const stops = (craft: Craft): { kms: number; km: number }[] =>
    stepsTo(mostKms).flatMap((kms) => {
      const braking = brakingFrom(craft, kms, toKms)
      return braking.ok ? { kms, km: braking.value.distanceKm } : []
    })
  const curves = flyers.map(({ name, craft }) => ({ name, stops: stops(craft) }))
  const length = distanceUnitFor(Math.max(...curves.map((curve) => curve.stops.at(-1)?.km ?? 0)))
  return {
    label: 'Stopping distance against speed',
    series: curves.map((curve, index) => ({
      label: curve.name,
      colour: seriesColour(index),
      points: curve.stops.map(({ kms, km }) => ({ x: speedIn(kms, readout), y: km / length.km })),
    })),
    x: { name: 'Speed', unit: speedUnit(readout), max: speedIn(mostKms, readout) },
    y: { name: 'Stopping distance', unit: length.name },
    cursor: speedIn(fromKms, readout),
  }
}

export function chasePlot(chase: Chase, seconds: number): FlightChart {
  const moments = stepsTo(seconds).map(chase.at)
  const time = timeUnitFor(seconds)
  const length = distanceUnitFor(Math.max(...moments.map(({ gapKm }) => gapKm)))
  const points = moments.map((moment) => ({
    x: moment.seconds / time.seconds,
    y: Math.max(moment.gapKm, 0) / length.km,
  }))
  return {
    label: 'The gap against time',
    series: [{ label: 'Gap', colour: 'drive', points, filled: true }],
    x: { name: 'Time', unit: time.name, max: seconds / time.seconds },
    y: { name: 'Gap', unit: length.name },
  }
}
