// What every part of an encounter's screen shares: the encounter, the set-up that it comes to, and its edits.
import { stableComputed } from '@renderer/stable-computed'
import { useEncounters } from '@renderer/stores/encounters'
import { useRules } from '@renderer/stores/rules'
import { sizeFault } from '@shared/battle/forces'
import { sceneOf } from '@shared/battle/scene'
import { layOut, planetFault } from '@shared/battle/start'
import { withShipPlan, type ShipAddress } from '@shared/encounter/edits'
import type { Encounter, ShipPlan } from '@shared/encounter/encounter'
import { stagingOf } from '@shared/encounter/staging'
import { required } from '@shared/required'
import type { Stored } from '@shared/stored'
import { createInjectionState } from '@vueuse/core'
import { dequal } from 'dequal/lite'
import { computed, proxyRefs, shallowRef, type Ref } from 'vue'
import { useRouter } from 'vue-router'

const [provideEditor, injectEditor] = createInjectionState((record: Readonly<Ref<Stored<Encounter>>>) => {
  const [{ collection, asItStands }, { rulesFor }, router] = [useEncounters(), useRules(), useRouter()]
  const encounter = computed(() => asItStands(record.value.value))
  /** Without its words, so that typing them restages nothing. */
  const fight = stableComputed(() => ({ ...encounter.value, name: '', briefing: '', gmNotes: '' }))
  const rules = computed(() => rulesFor(record.value))
  const rounds = computed(() => ({ least: 1, most: rules.value.battle.mostRounds }))
  const staging = computed(() => stagingOf(fight.value, rules.value))
  const layout = computed(
    () => sizeFault(staging.value.addresses.length) ?? layOut(staging.value.setup, rules.value),
  )
  /** What there is to draw, which may yet have a `fault` that the map can mend. */
  const scene = computed(() => (layout.value.ok ? sceneOf(layout.value.value, rules.value) : undefined))
  const fault = computed(() =>
    layout.value.ok ? planetFault(layout.value.value, rules.value) : layout.value,
  )
  // The ship that is being placed goes by its address, since its number changes with the forces.
  const chosenAt = shallowRef<ShipAddress>()
  const addressOf = (ship: number): ShipAddress => required(staging.value.addresses[ship])
  const placed = computed(() => scene.value?.ships.filter(({ carrier }) => carrier === null) ?? [])
  const chosen = computed(
    () => placed.value.find(({ id }) => dequal(addressOf(id), chosenAt.value)) ?? placed.value[0],
  )
  const choose = (ship: number): void => void (chosenAt.value = addressOf(ship))

  /** Stores a new encounter, as its first edit does. */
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

  const state = { record, encounter, fight, rules, rounds, staging, scene, fault, placed, chosen }
  return proxyRefs({ ...state, addressOf, choose, keep, apply, plan })
})

export type EncounterEditor = ReturnType<typeof provideEditor>
export const provideEncounterEditor = provideEditor
export const useEncounterEditor = (): EncounterEditor => required(injectEditor())
