// G13 and G14 in words: a ship's figures now, beside what they are when it is whole.
import { titleOf } from '@shared/design/design'
import type { Figures } from '@shared/design/figures'
import type { MeasuredFigure } from '@shared/design/printed'
import { isStatBlockShip } from '@shared/design/stat-block-ship'
import { FRESH, type Condition } from '@shared/ship/condition'
import type { Vessel } from '@shared/fleet/assessed-ships'
import { currentStatsOf, type CurrentStats } from '@shared/ship/current-stats'
import { battleValueOf } from '@shared/fleet/battle-value'
import { writeMeasured } from '@shared/presentation/printed-units'
import { describeDeltaV, NOTHING } from '@shared/presentation/stat-line'
import { formatExact, formatFraction, formatG, formatSigned, formatSm, formatTl } from '@shared/words'

export interface CurrentFigure {
  readonly label: string
  readonly now: string
  readonly whole: string
}

const FIGURES_SHOWN = 4

/** C19: none unless the figure is a printed one. */
function inPrintedUnit(id: MeasuredFigure, value: number | null, { design, rules }: Figures): string | null {
  const unit = design.printed?.units?.[id]
  return unit && value !== null ? writeMeasured(id, value, unit, rules, FIGURES_SHOWN) : null
}

type Write = (currentStats: CurrentStats, figures: Figures, condition: Condition) => string

const FIGURES: Readonly<Record<string, Write>> = {
  'Hit points': ({ hp }) => formatExact(hp),
  Acceleration: ({ accelerationG }, figures) =>
    inPrintedUnit('accelerationG', accelerationG, figures) ?? formatG(accelerationG),
  'Delta-v': (stats, figures) =>
    inPrintedUnit('deltaVKms', stats.deltaVKms, figures) ?? describeDeltaV(stats),
  'Hnd / SR': ({ handling }) =>
    handling ? `${formatSigned(handling.hnd.value)} / ${handling.sr.value}` : NOTHING,
  'Power made': ({ power }) => `${formatFraction(power.made)} PP`,
  'Battle value': (_, figures, condition) => formatExact(battleValueOf(figures, condition).value),
  'Force screen': ({ screenPoints }) => (screenPoints > 0 ? formatExact(screenPoints) : NOTHING),
  'Sensor bonus': ({ sensorBonus }) => formatSigned(sensorBonus),
  ECM: ({ ecmPenalty }) => (ecmPenalty ? formatSigned(-ecmPenalty) : NOTHING),
}

/** A figure that the ship never had is left out. */
export function currentFigures({ ship, assessment, currentStats }: Vessel): CurrentFigure[] {
  const fresh = currentStatsOf(assessment, FRESH)
  const lacks = isStatBlockShip(assessment.design) ? ['Power made', 'Sensor bonus'] : []
  return Object.entries(FIGURES)
    .filter(([label]) => !lacks.includes(label))
    .map(([label, write]) => ({
      label,
      now: write(currentStats, assessment, ship.condition),
      whole: write(fresh, assessment, FRESH),
    }))
    .filter(({ now, whole }) => now !== NOTHING || whole !== NOTHING)
}

/** "Gannet · SM+9 · TL10". A ship that goes by her design's name has its class in that place. */
export function describeShip({ ship, assessment: { design } }: Vessel): string {
  const kind = ship.name === design.name ? design.class : titleOf(design)
  return [kind, formatSm(design.sm), formatTl(design)].filter(Boolean).join(' · ')
}

export function describeHullRoll({ assessment: { hp, ht, rules }, currentStats }: Vessel): string {
  const { hull } = currentStats
  const lostAt = formatExact(-rules.gunnery.destroyedAtHpMultiple * hp.value)
  if (hull.kind === 'sound') return `Sound. Hull rolls against HT ${ht.value} begin at 0 HP.`
  if (hull.kind === 'destroyed') return `Destroyed: no hull survives ${lostAt} HP.`
  return `Each round, roll ${hull.rollAtMost} or less on 3d or be out of action. At each full ${formatExact(hp.value)} HP below 0, roll ${ht.value} or less or be destroyed. It is lost at ${lostAt} HP.`
}
