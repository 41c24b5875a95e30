<script setup lang="ts" generic="T">
import { previewing, type Choice, type ChoiceEvents } from './choice'

defineProps<{ label: string; choices: readonly Choice<T>[]; modelValue: T }>()
const emit = defineEmits<ChoiceEvents<T>>()

function step({ target }: KeyboardEvent, side: 'nextElementSibling' | 'previousElementSibling'): void {
  const neighbour = (target as Element)[side]
  if (neighbour instanceof HTMLElement) neighbour.focus()
}
</script>

<template>
  <div
    class="segments"
    role="group"
    :aria-label="label"
    @keydown.right.prevent="step($event, 'nextElementSibling')"
    @keydown.left.prevent="step($event, 'previousElementSibling')"
  >
    <button
      v-for="choice in choices"
      :key="choice.label"
      type="button"
      :aria-pressed="choice.value === modelValue"
      :title="choice.hint"
      v-on="
        previewing(
          () => emit('preview', choice),
          () => emit('preview', null),
        )
      "
      @click="emit('update:modelValue', choice.value)"
    >
      {{ choice.label }}
    </button>
  </div>
</template>

<style scoped>
.segments {
  display: inline-flex;
  flex: none;
  height: 30px;
  padding: 2px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--panel);
}

button {
  flex: auto;
  padding: 0 10px;
  border-radius: 5px;
  color: var(--text-soft);
  text-align: center;
  white-space: nowrap;
}

button:hover {
  color: var(--text);
}

button[aria-pressed='true'] {
  background: var(--chosen);
  color: var(--text);
  font-weight: 600;
}
</style>
