<script setup lang="ts">
import { choicesFrom } from '@renderer/components/choice'
import ChoiceField from '@renderer/components/ChoiceField.vue'
import CountField from '@renderer/components/CountField.vue'
import type { Aiming } from '@shared/battle/orders'
import type { CallableMark } from '@shared/ship/damage/apply-hits'
import { computed } from 'vue'

const props = defineProps<{ callable: readonly CallableMark[]; hasModifier: boolean }>()
const aiming = defineModel<Aiming>({ required: true })

const ROUNDS = choicesFrom({ guided: 'Guided', unguided: 'Unguided' })
const PLACES = choicesFrom({ best: 'Whichever is better', end: 'End of its move', pass: 'Its closest pass' })

const calls = computed(() => [
  { value: 'none' as const, label: 'None' },
  ...props.callable.map(({ mark, name }) => ({ value: mark, label: name })),
])
const change = (changes: Aiming): void => void (aiming.value = { ...aiming.value, ...changes })
</script>

<template>
  <div class="fields two">
    <ChoiceField
      label="Called shot"
      :choices="calls"
      :model-value="aiming.called ?? 'none'"
      @update:model-value="change({ called: $event === 'none' ? undefined : $event })"
    />
    <CountField
      v-if="hasModifier"
      label="GM’s modifier"
      :least="-100"
      :most="100"
      :model-value="aiming.modifier ?? 0"
      @update:model-value="change({ modifier: $event })"
    />
    <ChoiceField
      label="Ammunition"
      :choices="ROUNDS"
      :model-value="aiming.round ?? 'guided'"
      @update:model-value="change({ round: $event === 'guided' ? undefined : $event })"
    />
    <ChoiceField
      v-if="!aiming.sighting"
      label="Fire from"
      :choices="PLACES"
      :model-value="aiming.at ?? 'best'"
      @update:model-value="change({ at: $event === 'best' ? undefined : $event })"
    />
  </div>
</template>
