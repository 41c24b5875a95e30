<script setup lang="ts">
import { ChevronDown, Plus, Printer } from '@lucide/vue'
import { historyActions } from '@renderer/action'
import AppButton from '@renderer/components/AppButton.vue'
import AppMenu from '@renderer/components/AppMenu.vue'
import CampaignField from '@renderer/components/CampaignField.vue'
import HistoryButtons from '@renderer/components/HistoryButtons.vue'
import PageHeader from '@renderer/components/PageHeader.vue'
import SaveStatus from '@renderer/components/SaveStatus.vue'
import TextField from '@renderer/components/TextField.vue'
import { offerActions } from '@renderer/stores/actions'
import { useCampaigns } from '@renderer/stores/campaigns'
import { useFleets } from '@renderer/stores/fleets'
import { useSaving } from '@renderer/stores/saving'
import { titleOf } from '@shared/design/design'
import { computed, onMounted, useTemplateRef } from 'vue'
import { useFleetEditor } from './editor'
import { useFleetActions } from './fleet-actions'

defineEmits<{ add: [] }>()

const editor = useFleetEditor()
const campaigns = useCampaigns()
const fleets = useFleets()
const saving = useSaving()
const actionsFor = useFleetActions()
const nameField = useTemplateRef('name')

const actions = computed(() => actionsFor(editor.record))
const print = computed(() => actions.value.find(({ command }) => command === 'print'))

function rename(): void {
  nameField.value?.$el.select()
}

offerActions(() => [
  ...actions.value,
  { label: 'Rename this fleet', keys: ['F2'], run: rename },
  ...historyActions(editor.history),
])
onMounted(() => editor.vessels.length === 0 && rename())
</script>

<template>
  <PageHeader>
    <h1 class="unseen">{{ titleOf(editor.fleet) }}</h1>
    <span class="colour" :style="{ background: editor.fleet.colour }" />
    <div class="row name">
      <TextField
        ref="name"
        heading
        label="Fleet name"
        placeholder="Unnamed"
        :model-value="editor.fleet.name"
        @update:model-value="editor.apply({ ...editor.fleet, name: $event }, 'name')"
      />
      <AppMenu label="Fleet menu" :actions="actions"
        ><AppButton look="quiet" small :icon="ChevronDown" label="Fleet menu"
      /></AppMenu>
    </div>
    <span v-if="editor.fleet.faction" class="badge clipped">{{ editor.fleet.faction }}</span>
    <template #actions>
      <CampaignField
        :record="editor.record"
        :choices="campaigns.choicesFor(editor.record)"
        @move="fleets.collection.move([editor.record.id], $event, editor.history)"
      />
      <HistoryButtons :history="editor.history" />
      <SaveStatus :state="saving.state" />
      <AppButton
        :icon="Printer"
        label="Print fleet"
        collapsible
        :disabled="print?.disabled"
        @click="print?.run()"
      />
      <AppButton look="primary" :icon="Plus" @click="$emit('add')">Add ships</AppButton>
    </template>
  </PageHeader>
</template>

<style scoped>
.colour {
  flex: none;
  width: 12px;
  height: 12px;
  margin-right: 4px;
  border-radius: 4px;
}

.name {
  gap: 0;
  min-width: 0;
}
</style>
