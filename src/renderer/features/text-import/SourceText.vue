<script setup lang="ts">
import { useDebounceFn, useEventListener } from '@vueuse/core'
import { onBeforeUnmount, onMounted, ref, useTemplateRef, watch } from 'vue'

const props = defineProps<{ text: string }>()
const emit = defineEmits<{ change: [text: string, wasPasted: boolean] }>()

const PAUSE_MS = 250
const EXAMPLE = `Heron-class courier (TL10)
SM+7 streamlined hull

Front Hull
[1] Nanocomposite armour
[2-3] Cargo holds
[core] Control room
…`

const field = useTemplateRef('field')
const draft = ref(props.text)

function report(wasPasted = false): void {
  if (draft.value !== props.text) emit('change', draft.value, wasPasted)
}

/** A long text is read again when the typing pauses, not at every key. */
const reportSoon = useDebounceFn(report, PAUSE_MS)

function onInput(event: Event): void {
  if ((event as InputEvent).inputType?.startsWith('insertFrom')) report(true)
  else void reportSoon()
}

watch(
  () => props.text,
  (text) => (draft.value = text),
)
onMounted(() => field.value?.focus())
// The last keys before the pause must not be lost.
onBeforeUnmount(report)
useEventListener('pagehide', () => report())
</script>

<template>
  <div class="source stack">
    <p>
      Paste one ship or many, from a forum, a blog or a PDF, or drop a text file here. You see what was read
      before anything is added.
    </p>
    <textarea
      ref="field"
      v-model="draft"
      class="control"
      aria-label="Posted text"
      spellcheck="false"
      :placeholder="EXAMPLE"
      @input="onInput"
      @blur="report()"
    />
  </div>
</template>

<style scoped>
.source {
  flex: 1;
  padding: 16px;
}

p {
  color: var(--text-soft);
}

textarea {
  flex: 1;
  padding: 12px 14px;
  border-radius: var(--radius-large);
  background: var(--panel);
  line-height: 1.6;
  resize: none;
}
</style>
