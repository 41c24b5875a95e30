<script setup lang="ts">
import type { InCampaign } from '@shared/stored'
import type { Choice } from './choice'
import SelectField from './SelectField.vue'

/** Says which campaign a record is under, and moves it. The core rules are the choice with no id. */
const { label = 'Campaign' } = defineProps<{
  label?: string
  record: InCampaign
  choices: readonly Choice<string>[]
}>()
defineEmits<{ move: [beside: InCampaign] }>()
</script>

<template>
  <SelectField
    v-if="choices.length > 1"
    class="campaign"
    :label="label"
    :title="label"
    :choices="choices"
    :model-value="record.campaignId ?? ''"
    @update:model-value="$emit('move', $event ? { campaignId: $event } : {})"
  />
</template>

<style scoped>
.campaign {
  flex: none;
  width: 156px;
}
</style>
