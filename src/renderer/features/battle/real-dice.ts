// Which roll of an order the table is asked for next, and in what words.
import { unitName } from '@shared/battle/agenda'
import type { Battle } from '@shared/battle/battle'
import { knowledgeOf, type Knowledge } from '@shared/battle/knowledge'
import { sceneKnownTo } from '@shared/battle/known-scene'
import { weaponNamed } from '@shared/battle/log'
import type { Order } from '@shared/battle/orders'
import { sceneOf, shipAt, shipNameOf, type Scene } from '@shared/battle/scene'
import { nextRoll } from '@shared/battle/step'
import type { Roll, WantedRoll } from '@shared/dice-source'
import { required } from '@shared/required'
import type { Rules } from '@shared/rules/rules'
import { inSentence } from '@shared/words'

/** With its subject in words, such as "Ardent’s laser at Contact 4". */
export type Headed<Kind extends WantedRoll> = Kind & { readonly heading: string }

interface RollToAsk {
  /** With the rolls that were left to the app on the way. */
  readonly order: Order
  /** Those made so far that may be shown. */
  readonly rolls: readonly Headed<Roll>[]
  /** None once the last is in, or if the order is refused. */
  readonly wanted: Headed<WantedRoll> | null
}

/** A side rolls for what its own ships do to those that it can see, and for what goes on aboard its own. */
function isRolledBy(scene: Scene, side: number, { subject, isAboard }: WantedRoll): boolean {
  const { ship, attack } = required(subject)
  const known = (id: number | null): Knowledge | null =>
    id === null ? null : knowledgeOf(scene, side, shipAt(scene, id))
  if (!attack) return known(ship) === 'own'
  return isAboard
    ? known(attack.target) === 'own'
    : known(ship) === 'own' && known(attack.target) !== 'unseen'
}

function headingOf(shown: Scene, { subject, isAboard }: WantedRoll): string {
  const { ship, attack, isForFlight } = required(subject)
  const name = (isForFlight ? unitName : shipNameOf)(shown, required(attack?.target ?? ship ?? undefined))
  if (!attack) return name
  if (isAboard || ship === null) return `A hit on ${name}`
  const weapon = inSentence(weaponNamed(attack.weapon, shown.context.rules).name)
  return `${shipNameOf(shown, ship)}’s ${weapon} at ${name}`
}

/** The GM is asked for every roll. For the side that it is `seenBy`, the app makes the others' and says nothing of them. */
export function nextRollToAsk(battle: Battle, given: Order, rules: Rules, seenBy?: number): RollToAsk {
  const scene = sceneOf(battle, rules)
  const shown = seenBy === undefined ? scene : sceneKnownTo(scene, seenBy)
  const isOpen = (roll: WantedRoll): boolean => seenBy === undefined || isRolledBy(scene, seenBy, roll)
  const headed = <Kind extends WantedRoll>(roll: Kind): Headed<Kind> => ({
    ...roll,
    heading: headingOf(shown, roll),
  })
  for (let order = given; ; order = { ...order, rolls: [...(order.rolls ?? []), null] }) {
    const dice = nextRoll(battle, order, rules)
    if (!dice.ok) return { order, rolls: [], wanted: null }
    const { rolls, wanted } = dice.value
    if (!wanted || isOpen(wanted))
      return { order, wanted: wanted && headed(wanted), rolls: rolls.filter(isOpen).map(headed) }
  }
}
