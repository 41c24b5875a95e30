<script setup lang="ts">
import { Copy, RotateCcw, Trash2 } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import CheckField from '@renderer/components/CheckField.vue'
import FormField from '@renderer/components/FormField.vue'
import SystemBadge from '@renderer/components/SystemBadge.vue'
import TextField from '@renderer/components/TextField.vue'
import { sourceOf } from '@shared/design/build'
import { SOURCES } from '@shared/figure'
import { withBans, withCustomEntry, withoutFigures, withoutCustomEntry } from '@shared/rules/campaign-edits'
import { coreRules } from '@shared/rules/core'
import { fieldsOf, type PlacedEntry } from '@shared/rules/editable/editable'
import {
  canBeCopied,
  CUSTOM_ENTRY_LIMITS,
  customEntriesOf,
  nameFor,
  type CustomEntry,
} from '@shared/rules/editable/custom-entries'
import type { Glyph } from '@shared/rules/glyphs'
import { computed, ref, watch } from 'vue'
import { useDraft } from '../draft'
import FieldRows from './FieldRows.vue'

const props = defineProps<{ placed: PlacedEntry; glyph: Glyph }>()
defineEmits<{ copy: [pattern: CustomEntry] }>()

const draft = useDraft()
const entry = computed(() => props.placed.entry)
const customEntry = computed(() => customEntriesOf(draft.campaign).find(({ id }) => id === entry.value.id))
/** What may be set goes by the core's row, so that a change cannot take its own field away. */
const fields = computed(() => {
  const { table } = props.placed
  return fieldsOf({ table, entry: coreRules[table].get(entry.value.id) ?? entry.value })
})

/** As typed. While it will not do, the name from before the typing stands. */
const name = ref(entry.value.name)
let nameBefore = name.value
const named = computed(() =>
  nameFor(
    name.value,
    customEntriesOf(draft.campaign).filter((other) => other !== customEntry.value),
  ),
)
const nameMeant = (): string => (named.value.ok ? named.value.value : nameBefore)
watch(
  () => entry.value.name,
  (current) => current !== nameMeant() && (name.value = nameBefore = current),
)

function describe(field: 'name' | 'note', text: string): void {
  if (customEntry.value)
    draft.edit(withCustomEntry(draft.campaign, { ...customEntry.value, [field]: text }), field)
}

function rename(text: string): void {
  name.value = text
  if (nameMeant() !== entry.value.name) describe('name', nameMeant())
}
</script>

<template>
  <section class="stack" :aria-label="entry.name">
    <div class="row heading">
      <SystemBadge :glyph="glyph" large />
      <div class="grow">
        <h2 class="clipped">{{ entry.name }}</h2>
        <p class="hint">{{ SOURCES[sourceOf(entry)] }}</p>
      </div>
      <AppButton
        v-if="entry.changed"
        look="quiet"
        :icon="RotateCcw"
        label="Reset every figure"
        @click="draft.edit(withoutFigures(draft.campaign, `${placed.table}.${entry.id}`))"
      />
      <AppButton
        v-if="canBeCopied(entry)"
        look="quiet"
        :icon="Copy"
        label="Make a variant"
        @click="$emit('copy', entry)"
      />
      <AppButton
        v-if="customEntry"
        look="quiet"
        :icon="Trash2"
        label="Remove from the catalogue"
        @click="draft.edit(withoutCustomEntry(draft.campaign, entry.id))"
      />
    </div>
    <template v-if="customEntry">
      <FormField label="Name">
        <TextField
          label="Name"
          :most="CUSTOM_ENTRY_LIMITS.name"
          :aria-invalid="!named.ok"
          :model-value="name"
          @update:model-value="rename"
          @focus="nameBefore = entry.name"
        />
        <p v-if="!named.ok" class="hint error" role="alert">{{ named.message }}</p>
      </FormField>
      <FormField label="Note" aside="shown in the designer">
        <TextField
          label="Note"
          :most="CUSTOM_ENTRY_LIMITS.note"
          :model-value="entry.note"
          @update:model-value="describe('note', $event)"
        />
      </FormField>
    </template>
    <p v-else class="label">{{ entry.note }}</p>
    <CheckField
      label="Banned"
      hint="A ship that has it is illegal. Its figures stay as they are."
      :model-value="entry.barred === 'banned'"
      @update:model-value="draft.edit(withBans(draft.campaign, [entry.id], $event))"
    />
    <FieldRows :fields="fields" />
  </section>
</template>

<style scoped>
.heading {
  gap: 4px;
}

.heading > .grow {
  margin-left: 6px;
}
</style>
