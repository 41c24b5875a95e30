<script setup lang="ts">
import { Plus } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import ChoiceField from '@renderer/components/ChoiceField.vue'
import FormField from '@renderer/components/FormField.vue'
import TextField from '@renderer/components/TextField.vue'
import { withCustomEntry } from '@shared/rules/campaign-edits'
import {
  newCustomEntry,
  CUSTOM_ENTRY_LIMITS,
  customEntriesOf,
  MOST_CUSTOM_ENTRIES,
  nameFor,
  PATTERNS,
  type CustomEntry,
} from '@shared/rules/editable/custom-entries'
import { inSentence } from '@shared/words'
import { ref } from 'vue'
import { useDraft } from '../draft'

const props = defineProps<{ copied?: CustomEntry }>()
const emit = defineEmits<{ made: [id: string] }>()

const KINDS = (Object.keys(PATTERNS) as (keyof typeof PATTERNS)[]).map((value) => ({ value, label: value }))

const draft = useDraft()
const name = ref('')
const kind = ref<keyof typeof PATTERNS>('Armour')
const fault = ref('')

function make(): void {
  const others = customEntriesOf(draft.campaign)
  const named = nameFor(name.value, others)
  if (others.length >= MOST_CUSTOM_ENTRIES)
    fault.value = `A campaign can have ${MOST_CUSTOM_ENTRIES} of its own at most.`
  else if (!named.ok) fault.value = named.message
  else {
    const customEntry = newCustomEntry(named.value, props.copied ?? PATTERNS[kind.value], others)
    draft.edit(withCustomEntry(draft.campaign, customEntry))
    emit('made', customEntry.id)
  }
}
</script>

<template>
  <form class="stack" aria-labelledby="new-entry" @submit.prevent="make">
    <h2 id="new-entry">{{ copied ? `Make a variant of ${inSentence(copied.name)}` : 'Make your own' }}</h2>
    <p class="label">
      Name it, and its figures come next. To ban something that is already in the catalogue, or to change its
      figures, pick it from the list.
    </p>
    <FormField label="Name">
      <TextField v-model="name" label="Name" placeholder="Grav sail" :most="CUSTOM_ENTRY_LIMITS.name" />
    </FormField>
    <ChoiceField v-if="!copied" v-model="kind" label="Kind" :choices="KINDS" />
    <p v-if="fault" class="hint error" role="alert">{{ fault }}</p>
    <div><AppButton type="submit" :icon="Plus">Add to the catalogue</AppButton></div>
  </form>
</template>

<style scoped>
form {
  max-width: 420px;
}
</style>
