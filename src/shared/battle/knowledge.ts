// B18: what one side knows of each ship. The players' briefing and the players' view of a battle both go by it.
import { groupedBy } from '../grouped-by'
import { memoised } from '../memo'
import { required } from '../required'
import { isFighting, isOnMap, type Battle, type Combatant } from './battle'
import { hexesBetween } from './range-and-aspect'
import { shipAt, shipNameOf, type BattleContext, type Scene } from './scene'
import { isSeenBy } from './sensors'
import type { Setup } from './setup'
import { firstRoundOf } from './start'

/** Of a contact a side knows the size, the outline, how it moves and whether it is a hulk. It never learns the name. */
export type Knowledge = 'own' | 'contact' | 'unseen'

/** A ship, or the craft of a flight. */
export type UnitMembers = readonly [Combatant, ...Combatant[]]

/** B20: surprise and disguise both last until the first round's fire opens. */
function isBeforeFirstFire({ round, phase }: Battle): boolean {
  return round === 1 && (phase === 'orders' || phase === 'movement')
}

export function knowledgeOf(scene: Scene, side: number, ship: Combatant): Knowledge {
  if (ship.side === side) return 'own'
  const { sides } = scene.setup
  const isOverlooked = isBeforeFirstFire(scene) && sides[side]?.surprised && !sides[ship.side]?.isDisguised
  return isOnMap(ship) && !isOverlooked && isSeenBy(scene, side, ship) ? 'contact' : 'unseen'
}

/** An ambush or a disguise has yet to be sprung on it. To be told its objective, or shown an enemy, would give that away. */
export function isUnsuspecting(battle: Battle, side: number): boolean {
  return (
    isBeforeFirstFire(battle) &&
    battle.setup.sides.some(({ surprised, isDisguised }, each) => (each === side ? surprised : isDisguised))
  )
}

/**
 * A side's own units, then its contacts, nearest first, then the rest. Numbered in this order, the contacts of the
 * first round have no gap, and tell nothing of rank or of side.
 */
export function inOrderOfDesignation(firstRound: Scene, side: number): UnitMembers[] {
  const { ships, setup } = firstRound
  const from = required(ships.find((ship) => ship.side === side && isFighting(ship))).motion.position
  const rangeTo = ([{ motion }]: UnitMembers): number => hexesBetween(firstRound, from, motion.position)
  const units = groupedBy(ships, (ship) => {
    const { flight } = required(setup.ships[ship.id])
    return flight === null ? ship : `${ship.side} ${flight} ${knowledgeOf(firstRound, side, ship)}`
  })
  const unitsThat = (knowledge: Knowledge): UnitMembers[] =>
    ['fighting', 'awaited', 'aboard'].flatMap((fate) =>
      units.filter(([ship]) => ship.fate === fate && knowledgeOf(firstRound, side, ship) === knowledge),
    )
  return [
    ...unitsThat('own'),
    ...unitsThat('contact').sort((a, b) => rangeTo(a) - rangeTo(b)),
    ...unitsThat('unseen'),
  ]
}

/** For each side, the other sides' ships in the order of their numbers. */
const contactsOf = memoised((setup: Setup, context: BattleContext): number[][] => {
  const firstRound = { ...firstRoundOf(setup, context), context }
  return setup.sides.map((_, side) =>
    inOrderOfDesignation(firstRound, side)
      .flat()
      .flatMap((ship) => (ship.side === side ? [] : ship.id)),
  )
})

/** A ship of another side keeps one number for the whole battle: the one on its printed counter. */
export function contactNumberOf({ setup, context }: Scene, side: number, id: number): number {
  return required(contactsOf(setup, context)[side]).indexOf(id) + 1
}

export function contactName(number: number): string {
  return `Contact ${number}`
}

export function nameKnownTo(scene: Scene, side: number, id: number): string {
  return shipAt(scene, id).side === side
    ? shipNameOf(scene, id)
    : contactName(contactNumberOf(scene, side, id))
}
