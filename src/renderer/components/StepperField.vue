<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { finishPendingTyping } from '@renderer/pending-typing'
import { parseNumber } from '@shared/quantities'
import { failure, type Result } from '@shared/result'
import { formatExact } from '@shared/words'
import { nextTick, useTemplateRef } from 'vue'
import { previewing, type ChoiceEvents } from './choice'
import { useTypedNumber } from './typed-number'

/** A whole number. Anything else that is typed is explained, and changes nothing. */
const {
  label,
  modelValue,
  least = 0,
  most,
  prefix = '',
} = defineProps<{
  label: string
  modelValue: number
  least?: number
  most: number
  prefix?: string
}>()
const emit = defineEmits<ChoiceEvents<number>>()

const shown = (value: number): string => prefix + formatExact(value)
const within = (value: number): number => Math.min(Math.max(value, least), most)

function set(value: number): void {
  if (within(value) !== modelValue) emit('update:modelValue', within(value))
}

function previewStep(by: number): Record<string, () => void> {
  return previewing(
    () => emit('preview', { value: within(modelValue + by), label: shown(within(modelValue + by)) }),
    () => emit('preview', null),
  )
}

function parse(text: string): Result<number> {
  const number = parseNumber(text.toUpperCase().replace(prefix.toUpperCase(), ''))
  const isAllowed = number.ok && Number.isInteger(number.value) && number.value === within(number.value)
  return isAllowed
    ? number
    : failure('refused', `Type a whole number from ${shown(least)} to ${shown(most)}.`)
}

const input = useTemplateRef('input')
const typed = useTypedNumber({ input, value: () => modelValue, set, parse, format: shown, waits: true })

/** There is no room for a message beside a stepper, so the browser shows it, and the refused text goes. */
async function settle(): Promise<void> {
  finishPendingTyping()
  const { error } = typed
  await nextTick()
  typed.reset()
  await nextTick()
  if (!error) return
  input.value?.setCustomValidity(error)
  input.value?.reportValidity()
}

async function step(by: number): Promise<void> {
  await settle()
  set(modelValue + by)
}
</script>

<template>
  <div class="stepper control" :class="{ refused: typed.error }" data-repeats>
    <button
      type="button"
      tabindex="-1"
      :aria-label="`Decrease ${label}`"
      :disabled="modelValue <= least"
      v-on="previewStep(-1)"
      @click="set(modelValue - 1)"
    >
      <Minus :size="14" aria-hidden="true" />
    </button>
    <input
      ref="input"
      role="spinbutton"
      inputmode="numeric"
      :aria-label="label"
      :aria-valuenow="modelValue"
      :aria-valuemin="least"
      :aria-valuemax="most"
      :aria-invalid="typed.error !== ''"
      :value="typed.text"
      v-on="typed.listeners"
      @change="settle"
      @focus="($event.target as HTMLInputElement).select()"
      @keydown.up.prevent="step(1)"
      @keydown.down.prevent="step(-1)"
    />
    <button
      type="button"
      tabindex="-1"
      :aria-label="`Increase ${label}`"
      :disabled="modelValue >= most"
      v-on="previewStep(1)"
      @click="set(modelValue + 1)"
    >
      <Plus :size="14" aria-hidden="true" />
    </button>
  </div>
</template>

<style scoped>
.stepper {
  display: inline-flex;
  flex: none;
  width: 112px;
  padding: 0;
}

.stepper.refused {
  border-color: var(--error);
}

button {
  display: grid;
  flex: none;
  place-items: center;
  width: 27px;
  color: var(--text-soft);
}

button:hover:enabled {
  color: var(--accent);
}

input {
  width: 100%;
  min-width: 0;
  padding: 0;
  border: solid var(--line);
  border-width: 0 1px;
  background: none;
  font-weight: 600;
  text-align: center;
}
</style>
