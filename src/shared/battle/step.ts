// The one way in which a battle changes, for the tracker and the simulator alike.
import { failure, success, type Result } from '../result'
import { diceFrom, playWith, type Dice, type Roll, type WantedRoll } from '../dice-source'
import type { Rules } from '../rules/rules'
import { counted, inSentence } from '../words'
import { answerSalvo } from './salvo-arrivals'
import { PHASES, type Battle, type Phase } from './battle'
import { battleOf, draftOf, type BattleDraft, type Refusal } from './draft'
import { chooseRepair } from './damage-control'
import { CURRENT_EDITION, type Edition } from './editions'
import { fireAtWill } from './fire-at-will'
import { fire } from './fire-phase'
import { formFlight } from './flights'
import { launchCraft, recover } from './hangars'
import { giveMission } from './missions'
import { flee, letGo, surrender } from './morale'
import { coast, move } from './movement-phase'
import type { Order, OrderKind, OrderOf } from './orders'
import { assignInterception, endBattle, note, overrule, remove, setPower, strike } from './gm-orders'
import { detonate, launchPack } from './packs'
import { declareRam } from './ramming'
import { endPhase, settle } from './round'
import { battleContextOf, contextInEdition, type BattleContext } from './scene'

/** When an order may be given: in one phase, until the battle is over, or even then. */
type Timing = Phase | 'in-play' | 'always'

const ORDERS: {
  readonly [Kind in OrderKind]: readonly [Timing, (draft: BattleDraft, order: OrderOf<Kind>) => Refusal]
} = {
  'end-phase': ['in-play', endPhase],
  mission: ['orders', giveMission],
  launch: ['orders', launchCraft],
  recover: ['orders', recover],
  'form-flight': ['orders', formFlight],
  move: ['movement', move],
  coast: ['movement', coast],
  ram: ['movement', declareRam],
  fire: ['fire', fire],
  'fire-at-will': ['fire', fireAtWill],
  'launch-pack': ['fire', launchPack],
  detonate: ['fire', detonate],
  intercept: ['interception', answerSalvo],
  power: ['in-play', setPower],
  mend: ['in-play', chooseRepair],
  flee: ['in-play', flee],
  'let-go': ['in-play', letGo],
  surrender: ['in-play', surrender],
  'assign-interception': ['in-play', assignInterception],
  overrule: ['always', overrule],
  strike: ['in-play', strike],
  remove: ['in-play', remove],
  note: ['always', note],
  'end-battle': ['in-play', endBattle],
}

/** With `outcomes` the events carry no working, and the battle is otherwise the same. */
export type Detail = 'working' | 'outcomes'

function obey<Kind extends OrderKind>(
  battle: Battle,
  order: OrderOf<Kind>,
  context: BattleContext,
  dice: Dice,
  detail: Detail,
): Result<BattleDraft> {
  const [timing, carryOut] = ORDERS[order.kind]
  const { phase } = battle
  if (phase === 'over' && timing !== 'always') return failure('over', 'The battle is over.')
  if (timing !== phase && timing !== 'in-play' && timing !== 'always')
    return failure(
      'wrong-phase',
      `That belongs to the ${inSentence(PHASES[timing])} phase, and this is the ${inSentence(PHASES[phase])} phase.`,
    )
  const draft = draftOf(battle, context, dice, detail === 'working')
  const refusal = carryOut(draft, order)
  if (refusal) return refusal
  settle(draft)
  return success(draft)
}

/** An illegal order is refused with its reason. The battle given is never changed. */
export function step(
  battle: Battle,
  order: Order,
  rules: Rules,
  detail: Detail = 'working',
  edition: Edition = CURRENT_EDITION,
): Result<Battle> {
  const context = contextInEdition(battle.setup, rules, edition)
  if (!order.rolls) {
    const dice = diceFrom(battle.diceState)
    const draft = obey(battle, order, context, dice, detail)
    return draft.ok ? success(battleOf(draft.value, dice.state())) : draft
  }
  const played = playWith((dice) => obey(battle, order, context, dice, detail), battle.diceState, order.rolls)
  if (!played.ok) return played
  const { outcome, rolls } = played.value
  if ('wanted' in outcome) throw new Error('The seed left a roll unanswered.')
  if (!outcome.value.ok) return outcome.value
  if (rolls.length < order.rolls.length)
    return failure('spare-rolls', `That order takes only ${counted(rolls.length, 'roll')}.`)
  return success(battleOf(outcome.value.value, outcome.state))
}

export interface RollsSoFar {
  readonly rolls: readonly Roll[]
  /** None when the order has all that it needs. */
  readonly wanted: WantedRoll | null
}

/** For real dice: add each total to the order's `rolls` and ask again, until nothing is wanted. */
export function nextRoll(battle: Battle, order: Order, rules: Rules): Result<RollsSoFar> {
  const legal = step(battle, order, rules, 'outcomes')
  if (!legal.ok) return legal
  const played = playWith(
    (dice) => obey(battle, order, battleContextOf(battle.setup, rules), dice, 'outcomes'),
    battle.diceState,
    order.rolls,
    'ask',
  )
  if (!played.ok) return played
  const { outcome, rolls } = played.value
  return success({ rolls, wanted: 'wanted' in outcome ? outcome.wanted : null })
}
