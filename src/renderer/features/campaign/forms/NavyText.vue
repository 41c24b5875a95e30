<script setup lang="ts">
import FormField from '@renderer/components/FormField.vue'
import TextField from '@renderer/components/TextField.vue'
import { useFocus } from '@vueuse/core'
import { ref, useTemplateRef, watch } from 'vue'

/** Text that is saved as it is typed, whenever it can be. `save` gives any refusal. */
const props = defineProps<{
  label: string
  saved: string
  save: (text: string) => string
  aside?: string
  rows?: number
  most?: number
}>()

const text = ref(props.saved)
const fault = ref('')
const { focused } = useFocus(useTemplateRef('field'))

function type(typed: string): void {
  text.value = typed
  fault.value = props.save(typed)
}

// While it is being typed in, tidying would take away the comma before the next name.
watch([() => props.saved, focused], ([saved], [before]) => {
  if (focused.value || (fault.value && saved === before)) return
  text.value = saved
  fault.value = ''
})
</script>

<template>
  <FormField :label="label" :aside="aside">
    <TextField
      ref="field"
      :model-value="text"
      :label="label"
      :rows="rows"
      :most="most"
      :aria-invalid="fault !== ''"
      @update:model-value="type"
    />
    <p v-if="fault" class="hint error" role="alert">{{ fault }}</p>
  </FormField>
</template>
