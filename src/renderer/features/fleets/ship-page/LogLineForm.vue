<script setup lang="ts">
import AppButton from '@renderer/components/AppButton.vue'
import SegmentedControl from '@renderer/components/SegmentedControl.vue'
import TextField from '@renderer/components/TextField.vue'
import { PAPERS_LIMITS, type ShipLogEntry } from '@shared/fleet/ships-papers'
import { computed, ref, useTemplateRef, watch } from 'vue'
import MoneyField from '../MoneyField.vue'

const DIRECTIONS = [
  { value: false, label: 'Out' },
  { value: true, label: 'In' },
]

/** A line that is being written or corrected. The log does not change until it is saved. */
const props = defineProps<{ line: ShipLogEntry; verb: string; disabled?: boolean }>()
const emit = defineEmits<{ save: [line: ShipLogEntry]; type: [line: ShipLogEntry] }>()

const form = useTemplateRef('form')
const entry = useTemplateRef('entry')
const date = ref(props.line.date)
const text = ref(props.line.text)
const dollars = ref(props.line.paid && Math.abs(props.line.paid))
const isIncome = ref((props.line.paid ?? 0) < 0)
const typed = computed(() => {
  const paid = dollars.value ? dollars.value * (isIncome.value ? -1 : 1) : undefined
  return { ...props.line, date: date.value.trim(), text: text.value.trim(), paid }
})
watch(typed, (line) => emit('type', line))

function save(): void {
  if (props.disabled || !(text.value.trim() || dollars.value) || !form.value?.reportValidity()) return
  emit('save', typed.value)
}

defineExpose({ focus: () => entry.value?.$el.focus() })
</script>

<template>
  <form ref="form" @submit.prevent>
    <TextField v-model="date" label="Date" :most="PAPERS_LIMITS.date" />
    <TextField
      ref="entry"
      v-model="text"
      label="Entry"
      placeholder="What happened?"
      :rows="1"
      :most="PAPERS_LIMITS.entry"
      @keydown.enter.exact.prevent="save"
    />
    <MoneyField
      v-model="dollars"
      label="Money"
      placeholder="Money"
      :least="0"
      @keydown.enter.prevent="save"
    />
    <SegmentedControl v-model="isIncome" label="Money goes" :choices="DIRECTIONS" />
    <AppButton :disabled="disabled || !(text.trim() || dollars)" @click="save">{{ verb }}</AppButton>
  </form>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: 98px minmax(0, 1fr) 92px auto auto;
  align-items: start;
  gap: 6px;
}

form textarea {
  min-height: 30px;
  max-height: 84px;
  padding-block: 5px;
  resize: none;
  field-sizing: content;
}
</style>
