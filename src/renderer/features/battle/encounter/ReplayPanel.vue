<script setup lang="ts">
import { Play } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import StepperField from '@renderer/components/StepperField.vue'
import TitledPanel from '@renderer/components/TitledPanel.vue'
import { offerActions } from '@renderer/stores/actions'
import { useBattles } from '@renderer/stores/battles'
import { useCampaigns } from '@renderer/stores/campaigns'
import { sideName } from '@shared/battle/agenda'
import { withoutNotes } from '@shared/rules/campaign'
import { ordersOfRun, setupOfRun } from '@shared/simulation/matchup'
import { computed, ref } from 'vue'
import { useEncounterEditor } from './editor'
import type { TrialResults } from './trials'

const { results } = defineProps<{ results: TrialResults }>()

const [battles, campaigns, editor] = [useBattles(), useCampaigns(), useEncounterEditor()]
const wanted = ref(1)
const number = computed(() => Math.min(wanted.value, results.tally.runs))

function replay(run: number): Promise<unknown> {
  const { matchup } = results
  const record = {
    name: `${sideName(matchup, 0)} against ${sideName(matchup, 1)}, battle ${run + 1}`,
    setup: setupOfRun(matchup, run),
    orders: ordersOfRun(matchup, run),
    campaign: withoutNotes(campaigns.campaignOf(editor.record)),
  }
  return battles.begin(record, { replay: true, beside: editor.record })
}

const examples = computed(() =>
  [...results.odds.sides.keys(), null].map((winner) => {
    const run = results.tally.examples.get(winner)
    const what = winner === null ? 'draw' : `win for ${sideName(results.matchup, winner)}`
    return {
      what,
      label: `Replay a ${what}`,
      icon: Play,
      disabled: run === undefined,
      run: () => replay(run ?? 0),
    }
  }),
)

offerActions(() => examples.value)
</script>

<template>
  <TitledPanel title="Replay on the map">
    <div class="buttons">
      <AppButton v-for="{ what, label, disabled, run } in examples" :key="label" :label :disabled @click="run"
        >A {{ what }}</AppButton
      >
      <StepperField
        label="Battle to replay"
        :model-value="number"
        :least="1"
        :most="results.tally.runs"
        @update:model-value="wanted = $event"
      />
      <AppButton :icon="Play" @click="replay(number - 1)">This battle</AppButton>
    </div>
  </TitledPanel>
</template>
