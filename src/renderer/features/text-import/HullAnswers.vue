<script setup lang="ts">
import SelectField from '@renderer/components/SelectField.vue'
import type { ImportAnswers } from '@shared/formats/text-import/findings'
import { SM_RANGE, TL_RANGE } from '@shared/rules/ranges'
import { formatSm } from '@shared/words'

/** A picker for each figure of the hull that the post does not state. */
defineProps<{ unstated: readonly ('sm' | 'tl')[]; hull?: Pick<ImportAnswers, 'sm' | 'tl'> }>()
const emit = defineEmits<{ answer: [answers: ImportAnswers] }>()

const FIELDS = {
  sm: { label: 'Hull size', range: SM_RANGE, format: formatSm },
  tl: { label: 'Tech level', range: TL_RANGE, format: (tl: number) => `TL${tl}` },
}

function choicesFor(key: keyof typeof FIELDS): { value: number; label: string }[] {
  const { range, format } = FIELDS[key]
  return Array.from({ length: range.most - range.least + 1 }, (_, step) => ({
    value: range.least + step,
    label: format(range.least + step),
  }))
}
</script>

<template>
  <SelectField
    v-for="key in unstated"
    :key="key"
    :label="FIELDS[key].label"
    :choices="choicesFor(key)"
    :model-value="hull?.[key]"
    :prompt="hull ? undefined : 'Choose its size'"
    @update:model-value="emit('answer', { [key]: $event })"
  />
</template>
