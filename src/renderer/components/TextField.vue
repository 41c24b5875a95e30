<script setup lang="ts">
import { TEXT_LIMITS } from '@shared/design/design'

/** With `rows` it takes paragraphs. `heading` makes it a page's title, edited in place. */
defineProps<{ label: string; rows?: number; most?: number; heading?: boolean }>()
const text = defineModel<string>({ required: true })
</script>

<template>
  <textarea
    v-if="rows"
    v-model="text"
    class="control"
    :rows="rows"
    :aria-label="label"
    :maxlength="most ?? TEXT_LIMITS.notes"
  />
  <input
    v-else
    v-model="text"
    class="control"
    :class="{ heading }"
    :aria-label="label"
    :maxlength="most ?? TEXT_LIMITS.name"
    spellcheck="false"
  />
</template>

<style scoped>
textarea {
  height: auto;
  padding: 6px 10px;
  resize: vertical;
}

.heading {
  min-width: 90px;
  max-width: 320px;
  height: 34px;
  margin-left: -8px;
  padding: 0 7px;
  border-color: transparent;
  background: none;
  font-size: 19px;
  font-weight: 600;
  letter-spacing: -0.01em;
  text-overflow: ellipsis;
  field-sizing: content;
}

.heading:hover {
  border-color: var(--line-strong);
}
</style>
