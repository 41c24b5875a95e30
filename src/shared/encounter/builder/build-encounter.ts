// An encounter to order. Each recipe is fought, and the next is a rung harder or easier on one of its ladders.
import { diceFrom, seedDice, type Dice } from '../../dice-source'
import { randomBetween, ranked } from '../../generator/choosing'
import { failure, success, type Result } from '../../result'
import { rulesOf } from '../../rules/campaign-rules'
import { DIFFICULTIES, DIFFICULTY_IDS } from '../difficulty'
import type { Encounter } from '../encounter'
import { matchupOfEncounter } from '../staging'
import { assembled } from './assemble'
import type { EncounterOffer, EncounterOrder } from './order'
import { objectivesFor, partyOf, premisesFor, type Premise } from './premise'
import { firstRecipe, laddersFor, stepped, type Knob, type Ladders, type Recipe } from './recipe'
import { trialOf, type Trial } from './trying'

/** Of `Trial.work`: for any party, for each of its ships, and at most. Each recipe counts for some as well. */
const WORK = { least: 150_000, aShip: 25_000, most: 1_200_000, aRecipe: 300 }
const RECIPES_A_PREMISE = 24
/** For this share of its work it insists on a battle of a good length. */
const FUSSY_SHARE = 0.5

interface Attempt extends Trial {
  readonly recipe: Recipe
  readonly encounter: Encounter
}

interface Search {
  readonly dice: Dice
  /** The share of the work allowed that has been done. */
  done: number
  readonly attempt: (premise: Premise, recipe: Recipe) => Attempt | undefined
}

const isOneSided = ({ chance }: Trial): boolean => chance === 0 || chance === 1

/** Its neighbours in the direction wanted, with those first whose step is about the size wanted. */
function neighboursOf({ recipe, gap }: Attempt, weight: number, ladders: Ladders, dice: Dice): Recipe[] {
  const steps = (Object.keys(ladders) as Knob[]).flatMap((knob) => {
    const ladder = ladders[knob]
    const ways = ladder.isBlind ? ([1, -1] as const) : ([gap > 0 ? 1 : -1] as const)
    const misfit = Math.abs(ladder.weight - weight) + (ladder.isBlind ? 0.5 : 0)
    return ways.flatMap((by) => {
      const next = stepped(recipe, knob, by, ladders)
      return next ? { next, misfit } : []
    })
  })
  return ranked(steps, ({ misfit }) => randomBetween(0, 1.5, dice) - misfit).map(({ next }) => next)
}

/** Steps grow while the fight stays one-sided the same way, and shrink once it tips. */
function* attemptsAt(premise: Premise, search: Search): Generator<Attempt> {
  const ladders = laddersFor(premise)
  const first = firstRecipe(premise, ladders)
  const tried = new Set<string>()
  let waiting = [first, ...ladders.armament.rungs.map((armament) => ({ ...first, armament, batteries: 1 }))]
  let [current, weight]: [Attempt | undefined, number] = [undefined, 2]
  for (let fought = 0; fought < RECIPES_A_PREMISE && search.done < 1;) {
    const recipe = waiting.find((each) => !tried.has(JSON.stringify(each)))
    if (!recipe) return
    tried.add(JSON.stringify(recipe))
    const attempt = search.attempt(premise, recipe)
    if (!attempt) continue
    yield attempt
    fought++
    const hasTipped = current !== undefined && current.gap * attempt.gap < 0
    weight =
      isOneSided(attempt) && !hasTipped
        ? Math.min(weight + 0.75, 3)
        : Math.abs(attempt.gap) > 1.5 && !hasTipped
          ? 1.7
          : 1
    const isNearer = (than: Attempt): boolean =>
      isOneSided(than) || (!isOneSided(attempt) && Math.abs(attempt.gap) <= Math.abs(than.gap) + 0.3)
    if (!current || isNearer(current)) current = attempt
    else weight = 1
    waiting = neighboursOf(current, weight, ladders, search.dice)
  }
}

function offerOf({ encounter, chance, tally, rounds, suits }: Attempt): EncounterOffer {
  return { encounter, chance, runs: tally.runs, rounds, isInBand: suits }
}

/** The same order always gives the same offer. `onProgress` has the share of the longest search that is done. */
export function buildEncounter(
  order: EncounterOrder,
  onProgress?: (done: number) => void,
): Result<EncounterOffer> {
  const rules = rulesOf(order.campaign)
  const party = partyOf(order, rules)
  if (!party.ok) return party
  const objectives = objectivesFor(order, party.value)
  if (!objectives.ok) return objectives
  const allowed = Math.min(WORK.least + WORK.aShip * party.value.ships, WORK.most)
  const dice = diceFrom(seedDice(order.seed, DIFFICULTY_IDS.indexOf(order.difficulty)))
  let fault = failure(
    'no-foe',
    'These rules offer nothing to build an enemy from. Lift a ban, or add an enemy of your own.',
  )

  function attempt(premise: Premise, recipe: Recipe): Attempt | undefined {
    search.done += WORK.aRecipe / allowed
    const encounter = assembled(premise, recipe)
    const matchup = encounter && matchupOfEncounter(encounter, dice.roll(1, 1_000_000, 'Generator'), rules)
    if (matchup?.ok === false) fault = matchup
    if (!encounter || !matchup?.ok) return undefined
    const trial = trialOf(matchup.value, order.difficulty, search.done < FUSSY_SHARE)
    onProgress?.(Math.min((search.done += trial.work / allowed), 1))
    ;(globalThis as { TRACE?: (...a: unknown[]) => void }).TRACE?.(premise, recipe, trial)
    return { ...trial, recipe, encounter }
  }

  const search: Search = { dice, done: 0, attempt }
  const { least, most } = DIFFICULTIES[order.difficulty]
  const missOf = ({ chance, tally }: Trial): number =>
    Math.abs(chance - (least + most) / 2) + 1 / Math.sqrt(tally.runs)
  let nearest: Attempt | undefined
  for (const premise of premisesFor({ order, rules, party: party.value }, objectives.value, dice)) {
    for (const each of attemptsAt(premise, search)) {
      if (each.suits) return success(offerOf(each))
      if (!nearest || missOf(each) < missOf(nearest)) nearest = each
    }
    if (search.done >= 1) break
  }
  return nearest ? success(offerOf(nearest)) : fault
}
