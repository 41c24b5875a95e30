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
import { usePrintStore } from '@renderer/stores/print'
import { useSaving } from '@renderer/stores/saving'
import { titleOf } from '@shared/design/design'
import { battleOfEncounter } from '@shared/encounter/staging'
import { until } from '@vueuse/core'
import { computed, nextTick } from 'vue'
import { useEncounterEditor } from './editor'
import { useEncounterMenu } from './menu'
import type { EnemySearch } from './search'
import type { Trials } from './trials'

const { trials, search } = defineProps<{ trials: Trials; search: EnemySearch }>()

/** The packet waits so long for the odds, and then takes those of the battles fought so far. */
const ODDS_WAIT_MS = 3000

const [editor, menuOf] = [useEncounterEditor(), useEncounterMenu()]
const [battles, campaigns, printing, saving] = [useBattles(), useCampaigns(), usePrintStore(), useSaving()]
const history = useEncounters().collection.historyOf(editor.record.id)
const campaign = computed(() => campaigns.campaignOf(editor.record))
const disabled = computed(() => editor.fault !== undefined)

const begin = (): Promise<unknown> =>
  battles.begin(battleOfEncounter(editor.encounter, campaign.value, randomSeed()), { beside: editor.record })

async function print(): Promise<void> {
  search.cancel()
  await nextTick()
  await until(() => trials.isRunning).toBe(false, { timeout: ODDS_WAIT_MS })
  const { encounter } = editor
  printing.open({ name: titleOf(encounter), encounter, campaign: campaign.value, odds: trials.current })
}

offerActions(() => [
  { label: 'Start the battle', icon: Swords, keys: ['N'], disabled: disabled.value, run: begin },
  { label: 'Print the packet', command: 'print', keys: ['Mod+P'], disabled: disabled.value, run: print },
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
      <AppButton v-else look="quiet" @click="editor.keep">Save it</AppButton>
      <AppButton :icon="Printer" :disabled @click="print">Print the packet</AppButton>
      <AppButton look="primary" :icon="Swords" :disabled @click="begin">Start the battle</AppButton>
    </template>
  </PageHeader>
</template>
