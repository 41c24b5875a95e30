// The ship in hand and its target. Both follow the agenda until a player chooses others.
import { agendaOf, type Agenda } from '@shared/battle/agenda'
import { isFighting, type Combatant } from '@shared/battle/battle'
import { agendaKnownTo, isContact, WAITING_FOR_GM } from '@shared/battle/known-scene'
import { nearestEnemy } from '@shared/battle/plotting'
import { enemiesOf, shipAt, unitOf } from '@shared/battle/scene'
import { required } from '@shared/required'
import { computed, proxyRefs, shallowRef, watch } from 'vue'
import type { Timeline } from './timeline'

export interface BattleSelection {
  readonly agenda: Agenda
  readonly ship: Combatant
  readonly target: Combatant | undefined
  readonly enemies: readonly Combatant[]
  select(id: number): void
  aimAt(id: number): void
  nextShip(by: number): void
  nextTarget(by: number): void
}

function cycled(ids: readonly number[], from: number, by: number): number {
  return ids.at((ids.indexOf(from) + by) % ids.length) ?? from
}

export function createSelection(
  timeline: Timeline,
  isPlayers: (side: number) => boolean,
  waitsForGm = (): boolean => false,
): BattleSelection {
  const agenda = computed(() => {
    const { scene, trueScene } = timeline
    if (scene.seenBy === undefined) return agendaOf(scene)
    const known = agendaKnownTo(trueScene, scene.seenBy)
    return waitsForGm() ? { ...known, prompt: `${known.prompt} ${WAITING_FOR_GM}`, next: null } : known
  })
  /** The players can take only their own ships in hand. */
  const selectable = computed(() => timeline.scene.ships.filter((each) => !isContact(timeline.scene, each)))
  const shipId = shallowRef(0)
  /** By the ship that aims. */
  const targetIds = shallowRef<Readonly<Record<number, number>>>({})
  const ship = computed(
    () =>
      selectable.value.find(({ id }) => id === shipId.value) ??
      required(selectable.value.find(isFighting) ?? selectable.value[0]),
  )
  const enemies = computed(() => enemiesOf(timeline.scene, ship.value.side))
  const target = computed(() => {
    const aimedAt = timeline.scene.ships[targetIds.value[ship.value.id] ?? -1]
    // A flight stays the target when the craft that stood for it is lost.
    const wanted = aimedAt ? [aimedAt, ...unitOf(timeline.scene, aimedAt)] : []
    const chosen = wanted.find((each) => enemies.value.includes(each))
    return chosen ?? (timeline.scene.isAtPeace ? undefined : nearestEnemy(timeline.scene, ship.value))
  })
  const aimAt = (id: number): void => void (targetIds.value = { ...targetIds.value, [ship.value.id]: id })
  const leaderOf = (each: Combatant): number => (unitOf(timeline.scene, each)[0] ?? each).id
  const isLeader = (each: Combatant): boolean => isFighting(each) && leaderOf(each) === each.id

  watch(
    agenda,
    ({ side, ships, next }, before) => {
      const isNewPhase = next !== before?.next
      if (side !== null) {
        if (isNewPhase || ships[0] !== before?.ships[0]) shipId.value = ships[0] ?? shipId.value
        return
      }
      const ours = ships.filter((id) => isPlayers(shipAt(timeline.scene, id).side))
      const isSpent = before?.ships.includes(shipId.value) && !ships.includes(shipId.value)
      if (isNewPhase || isSpent) shipId.value = ours[0] ?? shipId.value
    },
    { immediate: true },
  )

  return proxyRefs({
    agenda,
    ship,
    target,
    enemies,
    select(id: number): void {
      if (!isContact(timeline.scene, shipAt(timeline.scene, id))) shipId.value = id
    },
    aimAt,
    nextShip(by: number): void {
      const ids = selectable.value.filter(isLeader).map(({ id }) => id)
      shipId.value = cycled(ids, leaderOf(ship.value), by)
    },
    nextTarget(by: number): void {
      const ids = enemies.value.filter(isLeader).map(({ id }) => id)
      aimAt(cycled(ids, target.value ? leaderOf(target.value) : -1, by))
    },
  })
}
