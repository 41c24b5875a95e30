// C2 to C4: hit points, reinforcement and frames.
import { sumOf, term, type Figure } from '../figure'
import { sourceAt } from '../rules/rules'
import { formatSm } from '../words'
import { amountGiven, hasFeature, sourceOr, type Build, type InstalledSystem } from './build'
import { SECTIONS, sectionOf } from './slots'

export const LIGHT_FRAME = 'light-frame'
export const REINFORCEMENT = 'structural-reinforcement'

export const FRAMES = {
  light: { name: 'Light', reinforcements: 0 },
  medium: { name: 'Medium', reinforcements: 0 },
  heavy: { name: 'Heavy', reinforcements: 1 },
  reinforced: { name: 'Reinforced heavy', reinforcements: 2 },
  'extra-heavy': { name: 'Extra-heavy', reinforcements: 3 },
} as const

export type Frame = keyof typeof FRAMES

export function reinforcementsOf({ installedSystems }: Build): InstalledSystem[] {
  return installedSystems.filter(({ system }) => system.gives.hp)
}

/** The first in each section counts, and none does in a light frame. */
export function countedReinforcements(build: Build): InstalledSystem[] {
  if (hasFeature(build, LIGHT_FRAME)) return []
  const all = reinforcementsOf(build)
  return SECTIONS.flatMap((section) => all.find(({ slot }) => sectionOf(slot) === section) ?? [])
}

export function frameOf(build: Build): Frame {
  if (hasFeature(build, LIGHT_FRAME)) return 'light'
  const { length } = countedReinforcements(build)
  return (
    (['heavy', 'reinforced', 'extra-heavy'] as const).find(
      (frame) => FRAMES[frame].reinforcements === length,
    ) ?? 'medium'
  )
}

export function hitPoints(build: Build): Figure {
  const { baseHp, sm } = build.hull
  const factor = hasFeature(build, LIGHT_FRAME) ? build.rules.construction.lightFrame.hpFactor : 1
  return sumOf('C2', [
    term(`${formatSm(sm)} hull`, baseHp, 'I2'),
    term(
      'Light frame',
      Math.floor(baseHp * factor) - baseHp,
      sourceAt(build.rules, 'construction.lightFrame.hpFactor', 'I2'),
    ),
    ...countedReinforcements(build).map(({ system, hull }) =>
      term(system.name, amountGiven({ system, hull }, 'hp'), sourceOr(system.source, system, 'gives.hp')),
    ),
  ])
}
