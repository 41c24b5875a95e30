// G6, G7 and C12: pellet packs and bomb-pumped lasers. The coilgun that throws them needs no arc.
import type { Ordnance } from '../design/design'
import { isPellets } from '../design/ordnance'
import { withPackUsed } from '../ship/condition'
import { failure, success, type Result } from '../result'
import { counted } from '../words'
import type { Bomb } from './battle'
import { change, type BattleDraft, type Refusal } from './draft'
import { fireShot } from './fire-phase'
import { ORIGIN, plus } from './geometry/space'
import type { Aiming, OrderOf } from './orders'
import { figuresAt, inAction, shipNameOf, shipAt, statsNow, type Scene } from './scene'
import { bestShot, shotWith, silenceOf, sightsOf, targetFault, type BattleShot } from './shots'
import { measureFromBomb, typedSight, type Sight } from './range-and-aspect'

export interface PackLaunch {
  readonly pack: Ordnance
  readonly sight: Sight
  /** None for a bomb-pumped laser, which is thrown towards the target and fired later. */
  readonly shot: BattleShot | null
}

/** What launching a pack from one load of a ship's ordnance would do, or why it cannot be done. */
export function packAt(
  scene: Scene,
  id: number,
  load: number,
  target: number,
  aiming: Aiming = {},
): Result<PackLaunch> {
  const found = inAction(scene, id)
  if (!found.ok) return found
  const pack = figuresAt(scene, id).design.ordnance[load]
  if (!pack || !statsNow(scene, found.value).packsLeft[load])
    return failure('empty', `${shipNameOf(scene, id)} has no such pack left.`)
  if (found.value.isSilenced) return silenceOf(scene, found.value)
  const { packsPerRound } = scene.context.rules.battle
  if (found.value.packsLaunched >= packsPerRound)
    return failure('fired', `A ship launches ${counted(packsPerRound, 'pack')} a round.`)
  const sights = sightsOf(scene, id, target, aiming)
  if (!sights.ok) return sights
  const [sight] = sights.value
  if (sight && !isPellets(pack, scene.context.rules)) return success({ pack, sight, shot: null })
  const enemy = shipAt(scene, target)
  const shot = bestShot(
    scene,
    enemy,
    sights.value.map((each) => shotWith(scene, { pack }, enemy, each, aiming)),
  )
  return shot.ok ? success({ pack, sight: shot.value.sight, shot: shot.value }) : shot
}

export function launchPack(draft: BattleDraft, order: OrderOf<'launch-pack'>): Refusal {
  const launch = packAt(draft, order.ship, order.load, order.target, order)
  if (!launch.ok) return launch
  const { pack, sight, shot } = launch.value
  const ship = shipAt(draft, order.ship)
  change(draft, ship.id, {
    condition: withPackUsed(ship.condition, order.load),
    packsLaunched: ship.packsLaunched + 1,
  })
  if (shot) {
    fireShot(
      draft,
      ship,
      shipAt(draft, order.target),
      { weapon: pack.type, shots: 1, guidedBy: null, shot, weaponId: null },
      order,
    )
    return undefined
  }
  const { rules, kmsPerSpeed } = draft.context
  const velocity = plus(
    ship.motion.velocity,
    sight.bearing ?? ORIGIN,
    rules.gunnery.pellets.launchKms / kmsPerSpeed,
  )
  const { position } = ship.motion
  draft.bombs = [
    ...draft.bombs,
    {
      id: ++draft.serial,
      ship: ship.id,
      weapon: pack.type,
      tons: pack.tons,
      position,
      velocity,
      launched: draft.round,
    },
  ]
  draft.events.push({ kind: 'bomb', ship: ship.id, target: order.target, weapon: pack.type })
  return undefined
}

export function bombShot(
  scene: Scene,
  bomb: Bomb,
  targetId: number,
  aiming: Aiming = {},
): Result<BattleShot> {
  if (bomb.launched === scene.round)
    return failure('too-soon', 'A bomb-pumped laser fires in a later round than its launch.')
  const fault = targetFault(scene, shipAt(scene, bomb.ship).side, targetId, aiming)
  if (fault) return fault
  const target = shipAt(scene, targetId)
  const typed = aiming.sighting && typedSight(scene, aiming.sighting)
  if (typed && !typed.ok) return typed
  const pack = { type: bomb.weapon, tons: bomb.tons }
  const sights = typed ? [typed.value] : measureFromBomb(scene, bomb, target)
  return bestShot(
    scene,
    target,
    sights.map((sight) => shotWith(scene, { pack }, target, sight, aiming)),
  )
}

export function detonate(draft: BattleDraft, order: OrderOf<'detonate'>): Refusal {
  const bomb = draft.bombs.find(({ id }) => id === order.bomb)
  if (!bomb) return failure('no-such-bomb', 'There is no such bomb-pumped laser in flight.')
  const shot = bombShot(draft, bomb, order.target, order)
  if (!shot.ok) return shot
  draft.bombs = draft.bombs.filter((other) => other !== bomb)
  fireShot(
    draft,
    shipAt(draft, bomb.ship),
    shipAt(draft, order.target),
    { weapon: bomb.weapon, shots: 1, guidedBy: null, shot: shot.value, weaponId: null },
    order,
  )
  return undefined
}
