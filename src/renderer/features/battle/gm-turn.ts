// When the players must leave it to the GM to end a phase in which every side acts.
import { agendaOf } from '@shared/battle/agenda'
import { isFighting, type Combatant } from '@shared/battle/battle'
import type { BattleRecord } from '@shared/battle/record'
import { statsNow, type Scene } from '@shared/battle/scene'
import { doctrineOf } from '@shared/simulation/captain-turns'
import type { PlayersView } from './kept-view'

function hasOrdnance(scene: Scene, ship: Combatant): boolean {
  const hasPacks =
    isFighting(ship) && !ship.isSilenced && statsNow(scene, ship).packsLeft.some((left) => left > 0)
  return hasPacks || scene.bombs.some((bomb) => bomb.ship === ship.id)
}

/** Another side that is run by hand could still launch or fire, and the GM has not said that it will not. */
export function waitsForGm(
  scene: Scene,
  captains: BattleRecord['captains'],
  { side, passed }: PlayersView,
): boolean {
  const { round, phase } = scene
  if (phase !== 'orders' && phase !== 'fire') return false
  if (passed?.round === round && passed.phase === phase) return false
  const { ships: busy } = agendaOf(scene)
  return scene.ships
    .filter((ship) => ship.side !== side && !doctrineOf(captains, ship.side))
    .some((ship) => busy.includes(ship.id) || (phase === 'fire' && hasOrdnance(scene, ship)))
}
