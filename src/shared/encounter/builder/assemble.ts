// From a premise and a recipe to an encounter.
import { kmsOfSpeed } from '../../flight/scales'
import { required } from '../../required'
import { SETTING_LIMITS } from '../../rules/campaign'
import { withSide, withStart } from '../edits'
import { forceOf, sideOf, type Encounter, type EncounterForce } from '../encounter'
import { withStory } from '../foes'
import { stagingOf } from '../staging'
import { foeFleetFor, wardsFor } from './foe-ships'
import type { Premise } from './premise'
import type { Recipe } from './recipe'

function partysForces(premise: Premise): readonly EncounterForce[] {
  const { side, hasKeyShip } = premise.party
  const [ward] = premise.objective === 'protect' && !hasKeyShip ? wardsFor(premise) : []
  if (!ward) return side.forces
  const plans = { [required(ward.ships[0]).id]: { isKey: true } }
  return [...side.forces, { ...forceOf(ward), isSuggested: true, plans }]
}

function started(encounter: Encounter, { order, start: kind, rules }: Premise, recipe: Recipe): Encounter {
  if (order.keepsStart) return encounter
  const usual = withStart(encounter, kind)
  const { setup, start } = stagingOf(usual, rules)
  const { hexesApart, closingKms } = SETTING_LIMITS
  const apartHexes = Math.min(Math.max(Math.round(start.apartHexes * recipe.distance), 2), hexesApart.most)
  const speedKms = Math.min(start.speedKms + kmsOfSpeed(recipe.speed, setup.scale), closingKms.most)
  return { ...usual, start: { kind, apartHexes, speedKms: Number(speedKms.toPrecision(3)) } }
}

/** None if the enemy's ships cannot be built. Any further side that has ships stays. */
export function assembled(premise: Premise, recipe: Recipe): Encounter | undefined {
  const { order, party, objective, foe } = premise
  const { doctrine, rounds } = recipe
  const ours = { ...party.side, forces: partysForces(premise), objective, rounds }
  const [, enemy = sideOf([]), ...rest] = order.encounter.sides
  const others = rest.filter(({ forces }) => forces.length > 0)
  if (order.keepsEnemy)
    return started(
      withSide({ ...order.encounter, sides: [ours, enemy, ...others] }, 1, { doctrine }),
      premise,
      recipe,
    )
  const fleet = foeFleetFor(premise, recipe)
  if (!fleet) return undefined
  const { isDisguised } = foe
  const theirs = {
    ...sideOf([forceOf(fleet)]),
    surprised: enemy.surprised,
    doctrine,
    isPlayed: false,
    ...(isDisguised && { isDisguised }),
  }
  return started(withStory({ ...order.encounter, sides: [ours, theirs, ...others] }, foe), premise, recipe)
}
