import { sumOf, term, type Figure } from '../figure'
import { rowAtTl } from '../rules/entry'
import { formatSm } from '../words'
import { bestGiven, installedOfKind, termsGiving, totalGiven, type Build } from './build'

const SENSOR_LEVEL_OFFSET = -11

export interface Electronics {
  /** None without a control room or an array. */
  readonly sensorLevel: Figure | null
  readonly complexity: Figure | null
  /** G10 */
  readonly sensorBonus: number
  /** G10: what shots at this ship lose. */
  readonly ecmPenalty: number
}

export function electronicsOf(build: Build): Electronics {
  const { design, hull, rules, installedSystems } = build
  const hasControl = installedOfKind(build, 'control').length > 0
  const arrayLevels = bestGiven(build, 'sensorLevels')
  const array = termsGiving(build, 'sensorLevels').find(({ amount }) => amount === arrayLevels)
  const sensorLevel = sumOf('C1', [
    term(
      `TL${design.tl} + ${design.sm} for size − ${-SENSOR_LEVEL_OFFSET}`,
      design.tl + design.sm + SENSOR_LEVEL_OFFSET,
    ),
    term('An array', arrayLevels, array?.source),
  ])
  const complexity = sumOf('C1', [
    term(`${formatSm(design.sm)} control room`, hull.complexity),
    term(`TL${design.tl}`, rowAtTl(rules.construction.complexityByTl, design.tl)),
  ])
  const jammers = installedSystems.filter(({ system }) => system.gives.ecmPenalty)
  const withinLimit = jammers.filter(({ system }, index) => index < (system.limit ?? Infinity))
  return {
    sensorLevel: hasControl || arrayLevels > 0 ? sensorLevel : null,
    complexity: hasControl ? complexity : null,
    sensorBonus: bestGiven(build, 'sensorBonus'),
    ecmPenalty: totalGiven(withinLimit, 'ecmPenalty'),
  }
}
