<script setup lang="ts">
import { ChevronDown, Printer, Swords } from '@lucide/vue'
import { historyActions } from '@renderer/action'
import AppButton from '@renderer/components/AppButton.vue'
import AppMenu from '@renderer/components/AppMenu.vue'
import HistoryButtons from '@renderer/components/HistoryButtons.vue'
import PageHeader from '@renderer/components/PageHeader.vue'
import SaveStatus from '@renderer/components/SaveStatus.vue'
import TextField from '@renderer/components/TextField.vue'
import { randomSeed } from '@renderer/random-seed'
import { offerActions } from '@renderer/stores/actions'
import { useBattles } from '@renderer/stores/battles'
import { useCampaigns } from '@renderer/stores/campaigns'
import { useEncounters } from '@renderer/stores/encounters'
import { useSaving } from '@renderer/stores/saving'
import { TEXT_LIMITS, titleOf } from '@shared/design/design'
import { NEW_ENCOUNTER_NAME } from '@shared/encounter/encounter'
import { battleOfEncounter } from '@shared/encounter/staging'
import { useEncounterEditor } from './editor'
import { useEncounterMenu } from './menu'
import type { TrialResults } from './trials'

defineProps<{ results?: TrialResults }>()

const [editor, menuOf] = [useEncounterEditor(), useEncounterMenu()]
const [battles, campaigns, saving] = [useBattles(), useCampaigns(), useSaving()]
const history = useEncounters().collection.historyOf(editor.record.id)

/** One that the GM has not named goes by its sides. */
function nameInUse(): string {
  const sides = editor.staging.setup.sides.map(titleOf).join(' against ').slice(0, TEXT_LIMITS.name)
  return ['', NEW_ENCOUNTER_NAME].includes(editor.encounter.name) ? sides : editor.encounter.name
}

function begin(): Promise<unknown> {
  const battle = battleOfEncounter(editor.encounter, campaigns.campaignOf(editor.record), randomSeed())
  return battles.begin({ ...battle, name: nameInUse() }, { beside: editor.record })
}

function print(): void {}

offerActions(() => [
  { label: 'Start the battle', icon: Swords, keys: ['N'], disabled: !!editor.fault, run: begin },
  {
    label: 'Print the packet…',
    icon: Printer,
    command: 'print',
    keys: ['Mod+P'],
    disabled: !!editor.fault,
    run: print,
  },
  ...menuOf(editor.record),
  ...historyActions(history),
])
</script>

<template>
  <PageHeader>
    <h1 class="unseen">{{ titleOf(editor.encounter) }}</h1>
    <TextField
      heading
      label="Encounter name"
      placeholder="Unnamed"
      :model-value="editor.encounter.name"
      @update:model-value="editor.apply({ name: $event }, 'name')"
    />
    <AppMenu label="Encounter menu" :actions="menuOf(editor.record)">
      <AppButton look="quiet" small :icon="ChevronDown" label="Encounter menu" />
    </AppMenu>
    <template #actions>
      <HistoryButtons :history />
      <SaveStatus v-if="editor.record.updatedAt" :state="saving.state" />
      <AppButton v-else look="quiet" @click="editor.keep">Keep it</AppButton>
      <AppButton :icon="Printer" :disabled="!!editor.fault" @click="print">Print the packet</AppButton>
      <AppButton look="primary" :icon="Swords" :disabled="!!editor.fault" @click="begin"
        >Start the battle</AppButton
      >
    </template>
  </PageHeader>
</template>
