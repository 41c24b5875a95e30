<script setup lang="ts">
import { ChevronDown, LayoutGrid } from '@lucide/vue'
import { historyActions } from '@renderer/action'
import AppButton from '@renderer/components/AppButton.vue'
import AppMenu from '@renderer/components/AppMenu.vue'
import HistoryButtons from '@renderer/components/HistoryButtons.vue'
import PageHeader from '@renderer/components/PageHeader.vue'
import SaveStatus from '@renderer/components/SaveStatus.vue'
import SegmentedControl from '@renderer/components/SegmentedControl.vue'
import TextField from '@renderer/components/TextField.vue'
import { offerActions } from '@renderer/stores/actions'
import { useCampaigns } from '@renderer/stores/campaigns'
import { useSaving } from '@renderer/stores/saving'
import { titleOf } from '@shared/design/design'
import { computed, ref, useTemplateRef } from 'vue'
import { useCampaignActions } from './campaign-actions'
import ChangePanel from './ChangePanel.vue'
import { useDraft } from './draft'
import CatalogueForm from './forms/CatalogueForm.vue'
import FiguresForm from './forms/FiguresForm.vue'
import MembersForm from './forms/MembersForm.vue'
import NaviesForm from './forms/NaviesForm.vue'
import OptionsForm from './forms/OptionsForm.vue'
import SettingForm from './forms/SettingForm.vue'
import SampleFightPanel from './SampleFightPanel.vue'

const FORMS = {
  Setting: SettingForm,
  Options: OptionsForm,
  'Rule values': FiguresForm,
  Catalogue: CatalogueForm,
  Navies: NaviesForm,
  Ships: MembersForm,
} as const
const TABS = (Object.keys(FORMS) as (keyof typeof FORMS)[]).map((value) => ({ value, label: value }))

const draft = useDraft()
const campaigns = useCampaigns()
const saving = useSaving()
const { actionsFor } = useCampaignActions()
const nameField = useTemplateRef('name')
const form = ref<keyof typeof FORMS>('Setting')

const actions = computed(() => campaigns.listed.filter(({ id }) => id === draft.id).flatMap(actionsFor))

offerActions(() => [
  ...actions.value,
  { label: 'Rename this campaign', keys: ['F2'], run: () => nameField.value?.$el.select() },
  ...TABS.map(({ value }) => ({
    label: `Open the ${value.toLowerCase()} form`,
    run: () => (form.value = value),
  })),
  ...historyActions(draft.history),
])
</script>

<template>
  <PageHeader>
    <h1 class="unseen">{{ titleOf(draft.applied) }}</h1>
    <div class="row name">
      <TextField
        ref="name"
        heading
        label="Campaign name"
        placeholder="Unnamed"
        :model-value="draft.applied.name"
        @update:model-value="draft.describe('name', $event)"
      />
      <AppMenu label="Campaign menu" :actions="actions">
        <AppButton look="quiet" small :icon="ChevronDown" label="Campaign menu" />
      </AppMenu>
    </div>
    <SegmentedControl v-model="form" label="Forms" :choices="TABS" />
    <template #actions>
      <HistoryButtons :history="draft.history" />
      <SaveStatus :state="saving.state" />
      <AppButton
        :icon="LayoutGrid"
        data-safe
        label="All campaigns"
        collapsible
        @click="$router.push('/campaign/all')"
      />
    </template>
  </PageHeader>
  <div class="campaign">
    <div :key="form" class="form stack">
      <SampleFightPanel v-if="form === 'Setting'" /><component :is="FORMS[form]" />
    </div>
    <ChangePanel />
  </div>
</template>

<style scoped>
.name {
  gap: 0;
}

.campaign {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(304px, 25vw, 400px);
  min-height: 0;
}

.form {
  position: relative;
  gap: 12px;
  padding: 14px 16px;
  overflow-y: auto;
}
</style>
