// B2 and B15: who moves when.
import { diceFrom } from '../dice-source'
import { required } from '../required'
import { initiativeOf } from '../ship/initiative'
import { isFighting, type Battle, type Combatant } from './battle'
import { edit, type BattleDraft } from './draft'
import { quarryOf } from './missions'
import { figuresAt, shipAt, statsNow, unitOf, type Scene } from './scene'
import { engineersInitiative } from './stations'

const LOTS = 1_000_000

/** What is added to its d20. */
export function initiativeBonus(scene: Scene, ship: Combatant): number {
  return (
    initiativeOf(figuresAt(scene, ship.id), ship.condition, statsNow(scene, ship)) +
    engineersInitiative(scene, ship)
  )
}

/** The flight that it waits for. Flights that chase each other in a circle wait for nothing. */
function awaited(battle: Battle, ship: Combatant): number | undefined {
  const chain: Combatant[] = []
  for (let next = quarryOf(battle, ship); next && !chain.includes(next); next = quarryOf(battle, next))
    chain.push(next)
  return chain.includes(ship) ? undefined : chain[0]?.id
}

/** Lowest first, patrols last, and an interceptor after its quarry. Ties stay as they are given. */
export function inOrderOfMoving(battle: Battle, ids: readonly number[]): number[] {
  const patrols = ({ mission }: Combatant): number => Number(mission?.kind === 'patrol')
  const ranked = ids
    .map((id) => shipAt(battle, id))
    .sort((a, b) => patrols(a) - patrols(b) || a.initiative - b.initiative)
  if (!ranked.some(({ mission }) => mission)) return ranked.map(({ id }) => id)
  const waiting = new Map(ranked.map((ship) => [ship.id, awaited(battle, ship)]))
  return ranked.map(() => {
    const [id] = required([...waiting].find(([, quarry]) => quarry === undefined || !waiting.has(quarry)))
    waiting.delete(id)
    return id
  })
}

/** A flight rolls once, with its lowest bonus. Ties are drawn by lot, so that no side gains from being listed first. */
export function rollInitiative(draft: BattleDraft): void {
  const lots = diceFrom(draft.lotState)
  const rolls: { ship: number; roll: number; total: number; lot: number }[] = []
  for (const ship of draft.ships) {
    const unit = isFighting(ship) ? unitOf(draft, ship) : []
    if (unit[0]?.id !== ship.id) continue
    draft.dice.setSubject?.({ ship: ship.id, isForFlight: true })
    const roll = draft.dice.roll(1, 20, 'Initiative')
    const total = roll + Math.min(...unit.map((craft) => initiativeBonus(draft, craft)))
    for (const { id } of unit) edit(draft, id).initiative = total
    rolls.push({ ship: ship.id, roll, total, lot: lots.roll(1, LOTS, 'Lot') })
  }
  draft.lotState = lots.state()
  rolls.sort((a, b) => a.lot - b.lot)
  const queue = inOrderOfMoving(
    draft,
    rolls.map(({ ship }) => ship),
  )
  draft.queue = queue
  draft.events.push({
    kind: 'initiative',
    rolls: rolls.sort((a, b) => queue.indexOf(a.ship) - queue.indexOf(b.ship)),
  })
}
