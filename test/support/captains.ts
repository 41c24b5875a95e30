import type { Design } from '@shared/design/design'
import { stockDesigns } from '@shared/formats/stock-ships'
import { coreRules } from '@shared/rules/core'
import type { Doctrine } from '@shared/simulation/doctrines'
import { both, matchupOf } from '@shared/simulation/matchup'
import { fleetOf } from './battles'
import { valueOf } from './ships'

export const stock = (name: string): Design => stockDesigns.find((design) => design.name === name)!

export function matchupBetween(
  a: Design[],
  b: Design[],
  doctrines: [Doctrine, Doctrine] = ['close', 'close'],
  seed = 1,
) {
  const sides = both((side) => ({
    fleet: fleetOf(side ? 'Red' : 'Blue', side ? b : a),
    doctrine: doctrines[side],
  }))
  return valueOf(matchupOf(sides, seed, coreRules))
}
