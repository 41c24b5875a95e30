<script setup lang="ts" generic="T extends string">
import type { Choice } from '@renderer/components/choice'
import FormField from '@renderer/components/FormField.vue'
import SelectField from '@renderer/components/SelectField.vue'
import { computed } from 'vue'

/** One setting of several ships, which says "Mixed" unless their `values` agree. */
const props = defineProps<{ label: string; choices: readonly Choice<T>[]; values: readonly T[] }>()
const emit = defineEmits<{ choose: [value: T] }>()

// By place, because the empty value that stands for "none" here is also the prompt's.
const places = computed(() => props.choices.map((choice, value) => ({ ...choice, value })))
const place = computed(() =>
  props.choices.findIndex(({ value }) => props.values.every((other) => other === value)),
)

function choose(at: number): void {
  const choice = props.choices[at]
  if (choice) emit('choose', choice.value)
}
</script>

<template>
  <FormField :label="label">
    <SelectField
      :label="label"
      :choices="places"
      :prompt="place < 0 ? 'Mixed' : undefined"
      :model-value="place < 0 ? undefined : place"
      @update:model-value="choose"
    />
  </FormField>
</template>
