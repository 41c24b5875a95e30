// The Gunnery view's charts.
import type { Axis, GuideLine, Series } from '@renderer/charts/series'
import { seriesColour } from '@renderer/charts/theme'
import { SECTIONS } from '@shared/design/slots'
import type { Group } from '@shared/fleet/arsenal'
import { engagementWith, piercingOf, type Situation } from '@shared/fleet/shot-calculator'
import type { Vessel } from '@shared/fleet/assessed-ships'
import { speedIn, speedUnit, type Readout } from '@shared/flight/readout'
import { damageCurve, rangeBands } from '@shared/gunnery/damage-by-range'
import type { Rules } from '@shared/rules/rules'
import { capitalised, formatExact } from '@shared/words'

export const SLIDER_KMS = 100
/** For a weapon with no bands of range. */
const USUAL_KM = 10_000
const ROLLS = { most: 'Best roll', mean: 'Mean', least: 'Worst roll' } as const

type Approach = Omit<Situation, 'rangeKm'>

export interface GunneryChart {
  readonly label: string
  readonly series: readonly Series[]
  readonly levels?: readonly GuideLine[]
  readonly x: Axis
  readonly y: Axis
}

/** Where each of a weapon's bands of range ends, nearest first. */
export function bandsKm(
  group: Group | undefined,
  target: Vessel,
  approach: Approach,
  rules: Rules,
): number[] {
  const engagement = engagementWith(target, { ...approach, rangeKm: 0 })
  return group ? rangeBands(group.armament, engagement, rules).map(({ rangeKm }) => rangeKm) : []
}

/** A little past the weapon's reach. */
export function farthestKm(...shot: Parameters<typeof bandsKm>): number {
  const reachKm = bandsKm(...shot).at(-1)
  return reachKm ? reachKm * 1.25 : USUAL_KM
}

export function damagePlot(
  { name, armament }: Group,
  target: Vessel,
  approach: Approach,
  mostKm: number,
  rules: Rules,
): GunneryChart {
  const curve = damageCurve(armament, engagementWith(target, { ...approach, rangeKm: 0 }), mostKm, rules, 25)
  return {
    label: `The damage of one hit from ${name} against range, over the target’s protection`,
    series: (Object.keys(ROLLS) as (keyof typeof ROLLS)[]).map((roll) => ({
      label: ROLLS[roll],
      colour: roll === 'least' ? 'structure' : 'weapons',
      points: curve.map((damage) => ({ x: damage.rangeKm, y: damage[roll] })),
      dashed: roll !== 'mean',
      filled: roll === 'mean',
    })),
    levels: SECTIONS.flatMap((section) => {
      const value = piercingOf(armament, target, { ...approach, section }, rules)?.protection
      if (value === undefined) return []
      return {
        label: `${capitalised(section)} ${formatExact(value)}`,
        value,
        strong: section === approach.section,
      }
    }),
    x: { name: 'Range', unit: 'km', max: mostKm },
    y: { name: 'Damage', unit: 'points' },
  }
}

export interface SureRange {
  readonly name: string
  readonly kmAt: (closingKms: number) => number
}

export function sureRangePlot(
  ranges: readonly SureRange[],
  fromKms: number,
  toKms: number,
  readout: Readout,
): GunneryChart {
  const speeds = Array.from({ length: 71 }, (_, step) => fromKms + ((toKms - fromKms) * step) / 70)
  return {
    label: 'Sure range against closing speed',
    series: ranges.map(({ name, kmAt }, index) => ({
      label: name,
      colour: seriesColour(index),
      points: speeds.map((kms) => ({ x: speedIn(kms, readout), y: kmAt(kms) })).filter(({ y }) => y > 0),
    })),
    x: {
      name: 'Closing speed',
      unit: speedUnit(readout),
      min: speedIn(fromKms, readout),
      max: speedIn(toKms, readout),
    },
    y: { name: 'Sure range', unit: 'km', logarithmic: true },
  }
}
