// B18
import { hasFeature } from '../design/build'
import type { Figures } from '../design/figures'
import { STEALTH } from '../design/stealth'
import type { CurrentStats } from '../ship/current-stats'
import { memoised } from '../memo'
import type { Rules } from '../rules/rules'
import { isFighting, type Combatant } from './battle'
import { figuresAt, statsInFirePhase, type Scene } from './scene'
import { hexesBetween } from './range-and-aspect'

const concealmentOf = memoised((figures: Figures, { battle }: Rules) => ({
  hull: hasFeature(figures, STEALTH) ? battle.sensors.stealthFactor : 1,
  cloaks: figures.installedSystems.filter(({ system }) => system.gives.cloakPenalty).map(({ id }) => id),
}))

/** Stealth and a cloak do not add up: the better counts. */
function hiding(figures: Figures, { outages }: CurrentStats): number {
  const { hull, cloaks } = concealmentOf(figures, figures.rules)
  return cloaks.some((id) => !outages.has(id))
    ? Math.min(figures.rules.battle.sensors.cloakFactor, hull)
    : hull
}

function reachKm(scene: Scene, watcher: Combatant): number {
  const { rangeKm, arrayFactor } = scene.context.rules.battle.sensors
  return rangeKm * (statsInFirePhase(scene, watcher).hasArray ? arrayFactor : 1)
}

export function isSeenBy(scene: Scene, side: number, target: Combatant): boolean {
  if (scene.setup.mapless || target.side === side) return true
  const share = hiding(figuresAt(scene, target.id), statsInFirePhase(scene, target))
  return scene.ships.some(
    (watcher) =>
      watcher.side === side &&
      isFighting(watcher) &&
      hexesBetween(scene, watcher.motion.position, target.motion.position) * scene.context.hexKm <=
        reachKm(scene, watcher) * share,
  )
}
