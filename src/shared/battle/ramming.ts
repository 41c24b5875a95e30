// G8. A ram is declared in the ship's turn, and flown once every other ship has moved.
import { collisionOf, ramHits } from '../gunnery/collisions'
import { aspectOf } from '../gunnery/hit-location'
import { failure } from '../result'
import { required } from '../required'
import { isFighting, type Combatant } from './battle'
import { hitShip } from './unit-hits'
import { change, type BattleDraft, type Refusal } from './draft'
import { carryOut, inTurn } from './movement-phase'
import type { OrderOf } from './orders'
import { usableG } from './pilot'
import { expectedAt, moveTowards } from './plotting'
import { enemyInAction, figuresAt, shipNameOf, shipAt, statsNow } from './scene'
import { measure, measurePass, NEEDS_SIGHTING, typedSight, type Sight } from './range-and-aspect'

export function declareRam(draft: BattleDraft, { ship: id, target, sighting }: OrderOf<'ram'>): Refusal {
  const ship = inTurn(draft, id)
  if (!ship.ok) return ship
  const { side, fleeing, flight } = ship.value
  const enemy = enemyInAction(draft, side, target)
  if (!enemy.ok) return enemy
  if (fleeing) return failure('fleeing', `${shipNameOf(draft, id)} is fleeing, and will not ram.`)
  if (flight) return failure('in-flight', `${shipNameOf(draft, id)} must leave its flight before it can ram.`)
  if (!sighting && draft.setup.mapless) return NEEDS_SIGHTING
  const typed = sighting && typedSight(draft, sighting)
  if (typed && !typed.ok) return typed
  change(draft, id, { ramming: { target, sighting: sighting ?? null } })
  draft.queue = draft.queue.slice(1)
  draft.events.push({ kind: 'ram', ship: id, target, result: 'declared' })
  return undefined
}

/** Typed figures are the GM's word that it got there. */
function contact(draft: BattleDraft, ship: Combatant, target: Combatant): Sight | undefined {
  const sighting = ship.ramming?.sighting
  const typed = sighting && typedSight(draft, sighting)
  if (typed?.ok) return typed.value
  return (
    [measurePass(draft, ship, target), measure(draft, ship, target)].find((sight) => sight?.isZero) ??
    undefined
  )
}

export interface Ram {
  readonly ship: number
  readonly target: number
  /** Judged before the burn, which may take the last of the fuel. */
  readonly outruns: boolean
}

/** All aim before any moves, so that two that ram each other are treated alike. */
export function flyRams(draft: BattleDraft): Ram[] {
  const gOf = (ship: Combatant): number => usableG(statsNow(draft, ship).drive, draft.context.rules)
  const runs = draft.ships
    .filter(({ ramming }) => ramming)
    .map((ship) => {
      const target = shipAt(draft, required(ship.ramming?.target))
      const preview = moveTowards(draft, ship, expectedAt(draft, target))
      return {
        ship,
        preview,
        ram: { ship: ship.id, target: target.id, outruns: ramHits(true, gOf(ship), gOf(target)) },
      }
    })
  for (const { ship, preview } of runs) carryOut(draft, ship, preview)
  return runs.map(({ ram }) => ram)
}

export function collide(draft: BattleDraft, ram: Ram): void {
  const [ship, target] = [shipAt(draft, ram.ship), shipAt(draft, ram.target)]
  if (!isFighting(ship)) return
  const sight = isFighting(target) ? contact(draft, ship, target) : undefined
  const result = sight ? (ram.outruns ? 'struck' : 'dodged') : 'short'
  draft.events.push({ kind: 'ram', ship: ship.id, target: target.id, result })
  if (!sight || !ram.outruns) return
  const { rules, kmsPerSpeed } = draft.context
  const attack = collisionOf(
    figuresAt(draft, ship.id),
    figuresAt(draft, target.id),
    sight.relativeSpeed * kmsPerSpeed,
    rules,
  )
  const hit = { weapon: 'ram', attack, hitsEach: 1, called: null, byFlight: false }
  hitShip(draft, target.id, { ...hit, ship: ship.id, aspect: sight.aspect }, { full: 1, half: 0 })
  hitShip(draft, ship.id, { ...hit, ship: null, aspect: aspectOf('front') }, { full: 1, half: 0 })
}
