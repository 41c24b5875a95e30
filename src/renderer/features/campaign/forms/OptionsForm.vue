<script setup lang="ts">
import CheckField from '@renderer/components/CheckField.vue'
import RuleLink from '@renderer/components/RuleLink.vue'
import TitledPanel from '@renderer/components/TitledPanel.vue'
import { withOptionsSet } from '@shared/rules/campaign-edits'
import { OPTIONS } from '@shared/rules/editable/terms'
import { DEFAULT_OPTIONS } from '@shared/rules/options'
import { useDraft } from '../draft'

const draft = useDraft()
</script>

<template>
  <TitledPanel title="Options" form>
    <ul class="plain-list">
      <li v-for="({ label, rule, effect }, name) in OPTIONS" :key="name" class="row">
        <CheckField
          class="grow"
          :label="label"
          :hint="effect"
          :model-value="draft.rules.options[name]"
          @update:model-value="draft.edit(withOptionsSet(draft.campaign, { [name]: $event }))"
        />
        <span v-if="draft.rules.options[name] !== DEFAULT_OPTIONS[name]" class="badge">changed</span>
        <RuleLink :rule="rule" />
      </li>
    </ul>
  </TitledPanel>
</template>

<style scoped>
li {
  gap: 12px;
  padding: 8px 0;
  border-top: 1px solid var(--line);
}
</style>
