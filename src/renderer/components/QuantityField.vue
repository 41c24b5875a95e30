<script setup lang="ts">
import type { Result } from '@shared/result'
import { ref, useId, watch } from 'vue'

/** A figure as people type it. While the text cannot be read it says why, and the last good value stands. */
const props = defineProps<{
  label: string
  modelValue: number
  parse: (text: string) => Result<number>
  format: (value: number) => string
  placeholder?: string
}>()
const emit = defineEmits<{ 'update:modelValue': [value: number] }>()

const faultId = useId()
const text = ref(props.format(props.modelValue))
const fault = ref('')
const isTyping = ref(false)

watch(
  () => props.format(props.modelValue),
  (shown) => {
    if (isTyping.value) return
    text.value = shown
    fault.value = ''
  },
)

function read(): void {
  isTyping.value = true
  const typed = props.parse(text.value)
  fault.value = typed.ok ? '' : typed.message
  if (typed.ok) emit('update:modelValue', typed.value)
}
</script>

<template>
  <div class="quantity">
    <input
      v-model="text"
      class="control"
      spellcheck="false"
      :placeholder="placeholder"
      :aria-label="label"
      :aria-invalid="fault !== ''"
      :aria-describedby="faultId"
      @input="read"
      @blur="isTyping = false"
    />
    <p :id="faultId" class="hint error" aria-live="polite">{{ fault }}</p>
  </div>
</template>

<style scoped>
.quantity {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  min-width: 0;
}

.error {
  color: var(--error);
}

.error:not(:empty) {
  margin-top: 3px;
}
</style>
