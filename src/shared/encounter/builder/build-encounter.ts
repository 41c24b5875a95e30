// Finds an encounter. Recipes are fought, each a rung harder or easier than the last, until one is in its band.
import { diceFrom, seedDice, type Dice } from '../../dice-source'
import { anySeed } from '../../generator/choosing'
import { failure, success, type Result } from '../../result'
import { rulesOf } from '../../rules/campaign-rules'
import { DIFFICULTY_IDS, middleOf } from '../difficulty'
import type { Encounter } from '../encounter'
import { matchupOfEncounter } from '../staging'
import { assembled } from './assemble'
import { footingAfter, nextRecipes, type Attempt, type Footing } from './next-recipes'
import type { EncounterOffer, EncounterOrder } from './order'
import { objectivesFor, partyOf, premisesFor, type Premise } from './premise'
import { firstRecipes, laddersFor, type Recipe } from './recipe'
import { trialOf } from './trying'

/** Of `Trial.work`: what any party is allowed, each of its ships adds, and none passes. A recipe itself costs some. */
const WORK = { least: 200_000, aShip: 30_000, most: 1_000_000, aRecipe: 250 }
const RECIPES_A_PREMISE = 20
/** For this share of its work it holds out for the middle of the band, and for a battle of a good length. */
const STRICT_SHARE = 0.4

const NO_FOE = failure(
  'no-foe',
  'These rules offer nothing to build an enemy from. Lift a ban, or add an enemy of your own.',
)

type Fought = Attempt & { readonly encounter: Encounter }

function* attemptsAt(
  premise: Premise,
  fight: (recipe: Recipe) => Result<Fought>,
  dice: Dice,
): Generator<Result<Fought>> {
  const ladders = laddersFor(premise)
  const starting = firstRecipes(premise, ladders)
  const tried = new Set<string>()
  let [waiting, footing]: [readonly Recipe[], Footing?] = [starting]
  while (tried.size < RECIPES_A_PREMISE) {
    const recipe = waiting.find((each) => !tried.has(JSON.stringify(each)))
    if (!recipe) return
    tried.add(JSON.stringify(recipe))
    const attempt = fight(recipe)
    yield attempt
    if (!attempt.ok) continue
    footing = footingAfter(attempt.value, footing)
    waiting = nextRecipes(footing, starting[0], ladders, dice)
  }
}

function offerOf({ encounter, chance, runs, rounds, suits }: Fought): Result<EncounterOffer> {
  return success({ encounter, chance, runs, rounds, isInBand: suits })
}

/** The same order always gives the same offer. `onProgress` has the share of the work allowed that is done. */
export function buildEncounter(
  order: EncounterOrder,
  onProgress?: (done: number) => void,
): Result<EncounterOffer> {
  const { difficulty, seed } = order
  const rules = rulesOf(order.campaign)
  const party = partyOf(order, rules)
  if (!party.ok) return party
  const objectives = objectivesFor(order, party.value)
  if (!objectives.ok) return objectives
  const allowed = Math.min(WORK.least + WORK.aShip * party.value.ships, WORK.most)
  const dice = diceFrom(seedDice(seed, DIFFICULTY_IDS.indexOf(difficulty)))
  let done = 0

  function fight(premise: Premise, recipe: Recipe): Result<Fought> {
    const encounter = assembled(premise, recipe)
    if (!encounter) return NO_FOE
    const matchup = matchupOfEncounter(encounter, anySeed(dice), rules)
    if (!matchup.ok) return matchup
    const trial = trialOf(matchup.value, difficulty, done < STRICT_SHARE)
    return success({ ...trial, recipe, encounter })
  }

  /** A chance from a few battles may be anywhere. */
  const missOf = ({ chance, runs }: Fought): number =>
    Math.abs(chance - middleOf(difficulty)) + 1 / Math.sqrt(runs)
  let nearest: Result<Fought> = NO_FOE
  const premises = premisesFor({ order, rules, party: party.value }, objectives.value, dice)
  for (;;) {
    const premise = premises.next().value
    for (const attempt of attemptsAt(premise, (recipe) => fight(premise, recipe), dice)) {
      if (attempt.ok && attempt.value.suits) return offerOf(attempt.value)
      if (!nearest.ok || (attempt.ok && missOf(attempt.value) < missOf(nearest.value))) nearest = attempt
      done += (WORK.aRecipe + (attempt.ok ? attempt.value.work : 0)) / allowed
      if (done >= 1) return nearest.ok ? offerOf(nearest.value) : nearest
      onProgress?.(done)
    }
  }
}
