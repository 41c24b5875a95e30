// What every part of an encounter's screen shares: the encounter, the set-up that it comes to, and its edits.
import { stableComputed } from '@renderer/stable-computed'
import { useEncounters } from '@renderer/stores/encounters'
import { useRules } from '@renderer/stores/rules'
import type { Combatant } from '@shared/battle/battle'
import { sizeFault } from '@shared/battle/forces'
import { sceneOf, type Scene } from '@shared/battle/scene'
import { layOut, planetFault } from '@shared/battle/start'
import { withShipPlan, type ShipAddress } from '@shared/encounter/edits'
import type { Encounter, ShipPlan } from '@shared/encounter/encounter'
import { stagingOf, type Staging } from '@shared/encounter/staging'
import { required } from '@shared/required'
import type { Failure } from '@shared/result'
import type { Rules } from '@shared/rules/rules'
import type { Stored } from '@shared/stored'
import { dequal } from 'dequal/lite'
import { computed, inject, provide, proxyRefs, shallowRef, type InjectionKey, type Ref } from 'vue'
import { useRouter } from 'vue-router'

export interface EncounterEditor {
  readonly record: Stored<Encounter>
  /** With its fleets as they stand. */
  readonly encounter: Encounter
  /** The same without its words, so that typing them restages nothing. */
  readonly fight: Encounter
  readonly rules: Rules
  readonly staging: Staging
  /** What there is to draw, which may yet have a fault that the map can mend. */
  readonly scene: Scene | null
  /** Why the battle cannot start. */
  readonly fault: Failure | undefined
  /** The ship that is being placed. */
  readonly chosen: Combatant | undefined
  choose(ship: number): void
  /** Stores a new encounter, as its first edit does. */
  keep(): void
  apply(changes: Partial<Encounter>, mergeKey?: string): void
  plan(ships: readonly number[], plan: ShipPlan, mergeKey?: string): void
}

const EDITOR: InjectionKey<EncounterEditor> = Symbol('encounter')

export function provideEncounterEditor(record: Readonly<Ref<Stored<Encounter>>>): EncounterEditor {
  const [{ collection, asItStands }, { rulesFor }, router] = [useEncounters(), useRules(), useRouter()]
  const encounter = computed(() => asItStands(record.value.value))
  const fight = stableComputed(() => ({ ...encounter.value, name: '', briefing: '', gmNotes: '' }))
  const rules = computed(() => rulesFor(record.value))
  const staging = computed(() => stagingOf(fight.value, rules.value))
  const layout = computed(
    () => sizeFault(staging.value.addresses.length) ?? layOut(staging.value.setup, rules.value),
  )
  const scene = computed(() => (layout.value.ok ? sceneOf(layout.value.value, rules.value) : null))
  const fault = computed(() =>
    layout.value.ok ? planetFault(layout.value.value, rules.value) : layout.value,
  )
  // By address, since a ship's number in the set-up changes with the forces.
  const chosenAt = shallowRef<ShipAddress>()
  const addressOf = (ship: number): ShipAddress => required(staging.value.addresses[ship])
  const chosen = computed(() => {
    const placed = scene.value?.ships.filter(({ carrier }) => carrier === null)
    return placed?.find(({ id }) => dequal(addressOf(id), chosenAt.value)) ?? placed?.[0]
  })
  const choose = (ship: number): void => void (chosenAt.value = addressOf(ship))

  function keep(): void {
    if (collection.records.has(record.value.id)) return
    collection.adopt(record.value)
    void router.replace(`/encounters/${record.value.id}`)
  }

  function apply(changes: Partial<Encounter>, mergeKey?: string): void {
    const next = { ...encounter.value, ...changes }
    if (dequal(next, encounter.value)) return
    keep()
    collection.edit(record.value.id, next, mergeKey)
  }

  function plan(ships: readonly number[], changes: ShipPlan, mergeKey?: string): void {
    const planned = ships.reduce((sofar, id) => withShipPlan(sofar, addressOf(id), changes), encounter.value)
    apply(planned, mergeKey)
  }

  const state = { record, encounter, fight, rules, staging, scene, fault, chosen }
  const editor = proxyRefs({ ...state, choose, keep, apply, plan })
  provide(EDITOR, editor)
  return editor
}

export function useEncounterEditor(): EncounterEditor {
  return required(inject(EDITOR))
}
