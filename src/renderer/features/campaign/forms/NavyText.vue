<script setup lang="ts">
import FormField from '@renderer/components/FormField.vue'
import TextField from '@renderer/components/TextField.vue'
import { nextTick, ref, watch } from 'vue'

/** Text that is saved on leaving the field, since half a name may be another navy's. `save` gives any refusal. */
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

function showSaved(): void {
  text.value = props.saved
  fault.value = ''
}

async function commit(): Promise<void> {
  fault.value = props.save(text.value)
  await nextTick()
  if (!fault.value) showSaved()
}

watch(() => props.saved, showSaved)
</script>

<template>
  <FormField :label="label" :aside="aside">
    <TextField
      v-model="text"
      :label="label"
      :rows="rows"
      :most="most"
      :aria-invalid="fault !== ''"
      @change="commit"
    />
    <p v-if="fault" class="hint error" role="alert">{{ fault }}</p>
  </FormField>
</template>
