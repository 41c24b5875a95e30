<script setup lang="ts">
import type { Result } from '@shared/result'
import { computed } from 'vue'
import QuantityField from './QuantityField.vue'

const STEPS = 100

/** A figure to drag or to type. Typing may go past the slider's ends. */
const props = defineProps<{
  label: string
  modelValue: number
  most: number
  /** It runs from −most, and not from 0. */
  signed?: boolean
  /** Without this it moves finely near 0 and coarsely far from it. */
  even?: boolean
  parse: (text: string) => Result<number>
  format: (value: number) => string
}>()
const emit = defineEmits<{ 'update:modelValue': [value: number] }>()

const bent = (share: number, power: number): number =>
  props.even ? share : Math.sign(share) * Math.abs(share) ** power
const position = computed(() => Math.round(bent(props.modelValue / props.most, 1 / 2) * STEPS))

function slide({ target }: Event): void {
  const value = bent((target as HTMLInputElement).valueAsNumber / STEPS, 2) * props.most
  emit('update:modelValue', Number(value.toPrecision(3)))
}
</script>

<template>
  <div class="slider">
    <span class="label" aria-hidden="true">{{ label }}</span>
    <QuantityField
      class="typed"
      :label="label"
      :model-value="modelValue"
      :parse="parse"
      :format="format"
      @update:model-value="emit('update:modelValue', $event)"
    />
    <input
      type="range"
      :min="signed ? -STEPS : 0"
      :max="STEPS"
      :value="position"
      :aria-label="label"
      :aria-valuetext="format(modelValue)"
      @input="slide"
    />
  </div>
</template>

<style scoped>
.slider {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 148px;
  align-items: center;
  gap: 0 8px;
}

.slider .typed {
  display: contents;
}

.typed :deep(p),
[type='range'] {
  grid-column: 1 / -1;
}

[type='range'] {
  height: 24px;
  margin: 0;
  appearance: none;
  background: linear-gradient(var(--line-strong) 0 0) center / 100% 3px no-repeat;
  cursor: pointer;
}

[type='range']::-webkit-slider-thumb {
  width: 14px;
  height: 14px;
  border-radius: 50%;
  appearance: none;
  background: var(--accent);
}
</style>
