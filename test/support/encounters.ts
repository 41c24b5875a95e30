import type { Design } from '@shared/design/design'
import { withSide } from '@shared/encounter/edits'
import { forceOf, newEncounter, type Encounter, type EncounterSide } from '@shared/encounter/encounter'
import { matchupOfEncounter, stagingOf } from '@shared/encounter/staging'
import { startBattle } from '@shared/battle/start'
import { coreRules } from '@shared/rules/core'
import { fleetOf } from './battles'
import { valueOf } from './ships'

/** Blue against Red. */
export function encounterOf(
  party: Design[],
  enemy: Design[],
  ours: Partial<EncounterSide> = {},
  theirs: Partial<EncounterSide> = {},
): Encounter {
  const plain = newEncounter([forceOf(fleetOf('Blue', party))], [forceOf(fleetOf('Red', enemy))])
  return withSide(withSide(plain, 0, ours), 1, theirs)
}

export const setupFor = (encounter: Encounter) => stagingOf(encounter, coreRules).setup
export const begun = (encounter: Encounter) => valueOf(startBattle(setupFor(encounter), coreRules))
export const matchupFor = (encounter: Encounter, seed = 1) =>
  valueOf(matchupOfEncounter(encounter, seed, coreRules))
