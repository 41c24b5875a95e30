<script setup lang="ts">
import { X } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import FormField from '@renderer/components/FormField.vue'
import StepperField from '@renderer/components/StepperField.vue'
import { useEncounters } from '@renderer/stores/encounters'
import { useFleets } from '@renderer/stores/fleets'
import { useRules } from '@renderer/stores/rules'
import { withForce } from '@shared/encounter/edits'
import type { EncounterForce } from '@shared/encounter/encounter'
import { classDialsOf } from '@shared/encounter/class-dials'
import { computed } from 'vue'
import { useEncounterEditor } from './editor'
import { nameOfForce } from './sources'

const { side, place, force } = defineProps<{ side: number; place: number; force: EncounterForce }>()
defineEmits<{ withdraw: [] }>()

const [editor, encounters, fleets, rules] = [useEncounterEditor(), useEncounters(), useFleets(), useRules()]
const stored = computed(() => encounters.fleetAt(force.fleetId))
const change = (changes: Partial<EncounterForce>): void =>
  editor.apply(withForce(editor.encounter, side, place, changes))
const keep = (): void =>
  change({ fleetId: fleets.collection.create([force.fleet], editor.record).join(), isSuggested: undefined })
</script>

<template>
  <div class="entry" role="group" :aria-label="nameOfForce(force)">
    <div class="row">
      <RouterLink v-if="stored" class="grow clipped" :to="`/fleets/${stored.id}`">{{
        nameOfForce(force)
      }}</RouterLink>
      <template v-else>
        <span class="grow clipped">{{ nameOfForce(force) }}</span>
        <AppButton small look="quiet" @click="keep">Keep as a fleet</AppButton>
      </template>
      <AppButton
        small
        look="quiet"
        :icon="X"
        :label="`Withdraw ${nameOfForce(force)}`"
        @click="$emit('withdraw')"
      />
    </div>
    <p v-if="stored && rules.rulesFor(stored) !== editor.rules" class="hint warning">
      It is played by “{{ rules.rulesFor(stored).campaign.name }}”, but fights here by “{{
        editor.rules.campaign.name
      }}”.
    </p>
    <div
      v-for="(dials, index) in stored ? [] : classDialsOf(force, editor.rules)"
      :key="index"
      class="fields"
    >
      <FormField v-for="{ label, set, ...range } in dials" :key="label" :label>
        <StepperField
          :label
          :least="range.least"
          :most="range.most"
          :model-value="range.value"
          @update:model-value="change({ fleet: set($event), fleetId: undefined })"
        />
      </FormField>
    </div>
    <div v-if="place > 0 || force.arrives" class="fields two">
      <span class="label row" aria-hidden="true">Arrives in round</span>
      <StepperField
        label="Arrives in round"
        :least="1"
        :most="editor.rules.battle.mostRounds"
        :model-value="force.arrives ?? 1"
        @update:model-value="change({ arrives: $event > 1 ? $event : undefined })"
      />
    </div>
  </div>
</template>
