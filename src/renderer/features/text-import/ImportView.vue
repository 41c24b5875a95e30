<script setup lang="ts">
import { FileQuestion, FolderOpen, Layers, Plus, ScrollText, Telescope } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import { choicesFrom } from '@renderer/components/choice'
import EmptyState from '@renderer/components/EmptyState.vue'
import PageHeader from '@renderer/components/PageHeader.vue'
import SegmentedControl from '@renderer/components/SegmentedControl.vue'
import { offerActions } from '@renderer/stores/actions'
import { useCampaigns } from '@renderer/stores/campaigns'
import { useFiles } from '@renderer/stores/files'
import { titleOf } from '@shared/design/design'
import { counted } from '@shared/words'
import { computed, ref, watch } from 'vue'
import CandidateList from './CandidateList.vue'
import HullAnswers from './HullAnswers.vue'
import { usePreview } from './preview'
import ShipPreview from './ShipPreview.vue'
import SourceText from './SourceText.vue'

const VIEWS = choicesFrom({ ship: 'As read', text: 'Text' })
const WHOLE_FILES = {
  fleet: {
    icon: Layers,
    title: 'This is a fleet file',
    text: 'It is added beside your other fleets, with its own designs. If it is one ship that you have already, you see what has changed first.',
  },
  encounter: {
    icon: Telescope,
    title: 'This is an encounter file',
    text: 'It is added beside your other encounters, with its own ships. Nothing is replaced.',
  },
  'house-rules': {
    icon: ScrollText,
    title: 'This is a house rules file',
    text: 'It is added as a campaign. If you have one of that name, you are asked what to do.',
  },
}
const ADDING = {
  ship: 'Add to my designs',
  fleet: 'Add the fleet',
  encounter: 'Add the encounter',
  'house-rules': 'Add the house rules',
}

const campaigns = useCampaigns()
const files = useFiles()
const preview = usePreview()
const chosen = ref(0)
const view = ref<'ship' | 'text'>('ship')

const shown = computed(() => preview.candidates[chosen.value] ?? preview.candidates[0])
const adding = computed(() => {
  const { length } = preview.wanted
  return length > 1
    ? `Add ${counted(length, preview.wanted.every(({ reading }) => reading) ? 'ship' : 'item')}`
    : ADDING[preview.wanted[0]?.kind ?? 'ship']
})

function rewrite(text: string, wasPasted: boolean): void {
  const source = shown.value?.found.source
  if (!source) view.value = wasPasted ? 'ship' : 'text'
  preview.rewrite(source, text)
}

// What is pasted onto a preview joins it, and is shown.
watch(
  () => files.pasted.length,
  (count, before) => {
    if (before === 0 || count < before) return
    chosen.value = preview.candidates.findIndex(({ found }) => found.source === files.pasted[before])
    view.value = 'ship'
  },
)
offerActions(() => [
  {
    label: adding.value,
    icon: Plus,
    keys: ['Mod+Enter'],
    disabled: preview.wanted.length === 0,
    run: preview.add,
  },
])
</script>

<template>
  <PageHeader title="Paste a design">
    <SegmentedControl v-if="shown" v-model="view" label="View" :choices="VIEWS" />
    <span class="badge clipped" title="The campaign that it joins">{{
      titleOf(campaigns.campaignOf())
    }}</span>
    <template #actions>
      <AppButton look="quiet" @click="preview.discard">Cancel</AppButton>
      <AppButton :icon="FolderOpen" @click="files.choose">Open file</AppButton>
      <AppButton look="primary" :icon="Plus" :disabled="preview.wanted.length === 0" @click="preview.add">{{
        adding
      }}</AppButton>
    </template>
  </PageHeader>
  <CandidateList
    v-if="preview.candidates.length > 1"
    v-model="chosen"
    :candidates="preview.candidates"
    @want="preview.want"
  />
  <SourceText v-if="!shown || view === 'text'" :text="shown?.found.source.text ?? ''" @change="rewrite" />
  <EmptyState v-else-if="shown.kind !== 'ship'" v-bind="WHOLE_FILES[shown.kind]" />
  <ShipPreview
    v-else-if="shown.reading?.ok"
    :key="chosen"
    :reading="shown.reading.value"
    :rules="shown.rules"
    @answer="preview.answer(shown, $event)"
  />
  <EmptyState
    v-else-if="shown.reading"
    :icon="FileQuestion"
    :title="`${shown.name} gives no ship to add`"
    :text="shown.reading.message"
  >
    <HullAnswers
      v-if="shown.reading.code === 'no-sm'"
      :unstated="['sm']"
      @answer="preview.answer(shown, $event)"
    />
    <AppButton @click="view = 'text'">Edit the text</AppButton>
  </EmptyState>
</template>
