<script setup lang="ts">
import CheckField from '@renderer/components/CheckField.vue'
import TextField from '@renderer/components/TextField.vue'
import TitledPanel from '@renderer/components/TitledPanel.vue'
import { TOPICS } from '@shared/rules/editable/house-figures'
import { matching, searchable } from '@shared/search'
import { computed, ref, shallowRef } from 'vue'
import { useDraft } from '../draft'
import FieldRows from './FieldRows.vue'

const draft = useDraft()
const query = ref('')
/** As they were when the box was ticked, so that a figure does not vanish while it is being typed. */
const only = shallowRef<readonly string[] | null>(null)

const topics = computed(() => {
  const matches = matching(query.value)
  return TOPICS.map(({ rule, title, fields }) => {
    const labels = fields
      .filter(({ path }) => only.value?.includes(path) ?? true)
      .filter(({ label, cell }) => matches(searchable(`${rule} ${title} ${label} ${cell}`)))
      .map(({ label }) => label)
    return { rule, title, fields: fields.filter(({ label }) => labels.includes(label)) }
  }).filter(({ fields }) => fields.length > 0)
})
</script>

<template>
  <div class="row bar">
    <TextField
      v-model="query"
      class="grow"
      type="search"
      label="Search figures"
      placeholder="Search by name or rule"
    />
    <CheckField
      label="Only those changed"
      :model-value="only !== null"
      @update:model-value="only = $event ? Object.keys(draft.campaign.figures) : null"
    />
  </div>
  <TitledPanel v-for="{ rule, title, fields } in topics" :key="rule" :title="title" :rule="rule" form>
    <FieldRows :fields="fields" />
  </TitledPanel>
  <p v-if="topics.length === 0" class="label">
    No figure here matches. The figures of systems and weapons are under Catalogue.
  </p>
</template>

<style scoped>
.bar {
  gap: 14px;
}
</style>
