<script setup lang="ts">
import type { Choice } from '@renderer/components/choice'
import SelectField from '@renderer/components/SelectField.vue'
import { AS_CUSTOM, AS_NOTE, LEFT_OUT, type Doubt } from '@shared/formats/text-import/findings'
import { featureName } from '@shared/formats/text-import/ship-features'
import type { Rules } from '@shared/rules/rules'
import { computed } from 'vue'

const props = defineProps<{ doubt: Doubt; rules: Rules }>()
const emit = defineEmits<{ answer: [answer: string] }>()

const KEEP_AS_NOTE = { value: AS_NOTE, label: 'Keep it in the notes' }
const LEAVE_OUT = { value: LEFT_OUT, label: 'Leave it out' }

const offered = computed(() => featureName(props.doubt.nearest[0] ?? '', props.rules))
const choices = computed((): Choice<string>[] => {
  const { subject, nearest } = props.doubt
  if (subject === 'note') return [KEEP_AS_NOTE, { ...LEAVE_OUT, label: 'Keep only the system' }]
  if (subject === 'feature')
    return [LEAVE_OUT, { value: nearest[0] ?? '', label: `Fit it: ${offered.value}` }]
  const catalogue = subject === 'weapon' ? props.rules.weaponTypes : props.rules.systems
  const all = [...catalogue.values()].map(({ id, name }) => ({ value: id, label: name }))
  return [
    ...nearest.flatMap((id, at) =>
      all
        .filter(({ value }) => value === id)
        .map((choice) => ({ ...choice, hint: at === 0 ? 'nearest' : 'near' })),
    ),
    subject === 'line' ? KEEP_AS_NOTE : { value: AS_CUSTOM, label: `Keep it as a custom ${subject}` },
    LEAVE_OUT,
    ...all.filter(({ value }) => !nearest.includes(value)).sort((a, b) => a.label.localeCompare(b.label)),
  ]
})
</script>

<template>
  <li class="doubt">
    <p class="posted">
      <span class="hint">Line {{ doubt.line }}</span> {{ doubt.text }}
    </p>
    <p class="label">{{ doubt.message }}</p>
    <SelectField
      v-if="doubt.subject !== 'detail'"
      :label="
        doubt.subject === 'feature'
          ? `Settle “${offered}” on line ${doubt.line}`
          : `Settle line ${doubt.line}`
      "
      :choices
      :model-value="doubt.answer"
      @update:model-value="emit('answer', $event)"
    />
  </li>
</template>

<style scoped>
.doubt {
  display: grid;
  gap: 6px;
  padding: 9px 10px 10px;
  border: 1px solid var(--line);
  border-left: 2px solid var(--warning);
  border-radius: var(--radius);
  overflow-wrap: anywhere;
}

.hint {
  margin-right: 6px;
}

.posted {
  max-height: 12lh;
  overflow: hidden;
}
</style>
