<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { parseNumber } from '@shared/quantities'
import { formatExact } from '@shared/words'
import { nextTick } from 'vue'
import { previewing, type ChoiceEvents } from './choice'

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

async function read({ target }: Event): Promise<void> {
  const input = target as HTMLInputElement
  const typed = parseNumber(input.value.toUpperCase().replace(prefix.toUpperCase(), ''))
  const isAllowed = typed.ok && Number.isInteger(typed.value) && typed.value === within(typed.value)
  input.setCustomValidity(isAllowed ? '' : `Type a whole number from ${shown(least)} to ${shown(most)}.`)
  if (isAllowed) set(typed.value)
  else input.reportValidity()
  await nextTick()
  input.value = shown(modelValue)
}
</script>

<template>
  <div class="stepper control">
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
      role="spinbutton"
      inputmode="numeric"
      :aria-label="label"
      :aria-valuenow="modelValue"
      :aria-valuemin="least"
      :aria-valuemax="most"
      :value="shown(modelValue)"
      @change="read"
      @focus="($event.target as HTMLInputElement).select()"
      @keydown.up.prevent="set(modelValue + 1)"
      @keydown.down.prevent="set(modelValue - 1)"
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
