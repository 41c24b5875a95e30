// F1 and F2: every unit that a speed, an acceleration or a distance can be told in.
import type { MapScale } from '../rules/flight'
import { G_KMS2, G_PER, KM_PER, KMS_PER } from '../units'
import type { UnitSystem } from './readout'
import { gOfAcc, hexKm, kmsOfSpeed } from './scales'

export type Dimension = 'speed' | 'acceleration' | 'distance'

export interface Unit {
  readonly name: string
  readonly system: UnitSystem
  /** One of it, in km/s, G or km. */
  readonly worth: number
}

interface Units {
  readonly real: Readonly<Record<string, number>>
  readonly mach: Readonly<Record<string, number>>
  readonly onMap: readonly [word: string, worth: (scale: MapScale) => number]
}

const UNITS: Readonly<Record<Dimension, Units>> = {
  speed: {
    real: {
      'km/s': 1,
      mps: KMS_PER.mps,
      'km/h': KMS_PER.kmh,
      'AU/h': KMS_PER['au-per-hour'],
      '% of c': KMS_PER.c / 100,
    },
    mach: { mach: KMS_PER.mach },
    onMap: ['speed', (scale) => kmsOfSpeed(1, scale)],
  },
  acceleration: {
    real: { G: 1, 'm/s²': 0.001 / G_KMS2 },
    mach: {
      'mach per melee': G_PER['mach-per-melee'],
      'mach per minute': G_PER['mach-per-minute'],
      'mach per hour': G_PER['mach-per-hour'],
      'mach per day': G_PER['mach-per-day'],
    },
    onMap: ['Acc', (scale) => gOfAcc(1, scale)],
  },
  distance: {
    real: { km: 1, miles: KM_PER.mile, AU: KM_PER.au, ly: KM_PER.ly },
    mach: { 'melees at mach 1': KM_PER['mach-melee'] },
    onMap: ['hexes', hexKm],
  },
}

function unitsOf(dimension: Dimension, scales: readonly MapScale[]): Unit[] {
  const { onMap, ...systems } = UNITS[dimension]
  const [word, worthOn] = onMap
  return [
    ...(['real', 'mach'] as const).flatMap((system) =>
      Object.entries(systems[system]).map(([name, worth]) => ({ name, system, worth })),
    ),
    ...scales.map((scale): Unit => ({
      name: `${scale.name} ${word}`,
      system: 'hexes',
      worth: worthOn(scale),
    })),
  ]
}

/** A value in km/s, G or km, told in every unit. */
export function conversionsOf(
  dimension: Dimension,
  value: number,
  scales: readonly MapScale[],
): (Unit & { readonly amount: number })[] {
  return unitsOf(dimension, scales).map((unit) => ({ ...unit, amount: value / unit.worth }))
}
