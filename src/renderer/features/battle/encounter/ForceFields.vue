<script setup lang="ts">
import { X } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import CountField from '@renderer/components/CountField.vue'
import StepperField from '@renderer/components/StepperField.vue'
import { useEncounters } from '@renderer/stores/encounters'
import { useFleets } from '@renderer/stores/fleets'
import { useRules } from '@renderer/stores/rules'
import { withForce, withSide } from '@shared/encounter/edits'
import type { EncounterForce } from '@shared/encounter/encounter'
import { classDialsOf } from '@shared/encounter/class-dials'
import { computed } from 'vue'
import { useEncounterEditor } from './editor'
import { nameOfForce } from './sources'

const { side, place, force } = defineProps<{ side: number; place: number; force: EncounterForce }>()

const [editor, encounters, fleets, rules] = [useEncounterEditor(), useEncounters(), useFleets(), useRules()]
const stored = computed(() => encounters.fleetAt(force.fleetId))
const name = computed(() => nameOfForce(force))
const classes = computed(() => (stored.value ? [] : classDialsOf(force, editor.rules)))
const arrives = computed({
  get: () => force.arrives ?? 1,
  set: (round) => change({ arrives: round > 1 ? round : undefined }),
})

function change(changes: Partial<EncounterForce>): void {
  editor.apply(withForce(editor.encounter, side, place, { fleetId: stored.value?.id, ...changes }))
}

const keep = (): void => change({ fleetId: fleets.collection.create([force.fleet], editor.record)[0] })
const withdraw = (): void =>
  editor.apply(
    withSide(editor.encounter, side, { forces: editor.fight.sides[side]?.forces.toSpliced(place, 1) }),
  )
</script>

<template>
  <div class="entry" role="group" :aria-label="name">
    <div class="row">
      <RouterLink v-if="stored" class="grow clipped" :to="`/fleets/${stored.id}`">{{ name }}</RouterLink>
      <span v-else class="grow clipped">{{ name }}</span>
      <AppButton v-if="!stored" small look="quiet" @click="keep">Save as a fleet</AppButton>
      <AppButton small look="quiet" :icon="X" :label="`Withdraw ${name}`" @click="withdraw" />
    </div>
    <p v-if="stored && rules.rulesFor(stored) !== editor.rules" class="hint warning">
      It is played by “{{ rules.rulesFor(stored).campaign.name }}”, but fights here by the encounter’s rules.
    </p>
    <div
      v-for="({ title, dials }, index) in classes"
      :key="index"
      class="fields"
      role="group"
      :aria-label="title"
    >
      <b v-if="!name.endsWith(title)" class="label whole">{{ title }}</b>
      <CountField
        v-for="{ label, value, range, set } in dials"
        :key="label"
        :label
        v-bind="range"
        :model-value="value"
        @update:model-value="change({ fleet: set($event) })"
      />
    </div>
    <div v-if="place > 0 || force.arrives" class="fields two">
      <span class="label row" aria-hidden="true">Arrives in round</span>
      <StepperField v-model="arrives" label="Arrives in round" v-bind="editor.rounds" />
    </div>
  </div>
</template>
