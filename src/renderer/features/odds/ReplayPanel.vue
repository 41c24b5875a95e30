<script setup lang="ts">
import { Play } from '@lucide/vue'
import type { Action } from '@renderer/action'
import AppButton from '@renderer/components/AppButton.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import StepperField from '@renderer/components/StepperField.vue'
import { offerActions } from '@renderer/stores/actions'
import { useBattles } from '@renderer/stores/battles'
import { useCampaigns } from '@renderer/stores/campaigns'
import { sideName } from '@shared/battle/agenda'
import { withoutNotes } from '@shared/rules/campaign'
import { ordersOfRun, setupOfRun } from '@shared/simulation/matchup'
import type { BattleOutcome } from '@shared/simulation/tally'
import type { InCampaign } from '@shared/stored'
import { computed, ref } from 'vue'
import type { TrialResults } from './trials'

const props = defineProps<{ results: TrialResults; beside?: InCampaign }>()

const battles = useBattles()
const campaigns = useCampaigns()
const wanted = ref(1)
const number = computed(() => Math.min(wanted.value, props.results.tally.runs))

function replay(run: number): Promise<unknown> {
  const { matchup } = props.results
  const record = {
    name: `${sideName(matchup, 0)} against ${sideName(matchup, 1)}, battle ${run + 1}`,
    setup: setupOfRun(matchup, run),
    orders: ordersOfRun(matchup, run),
    campaign: withoutNotes(campaigns.campaignOf(props.beside)),
  }
  return battles.begin(record, { replay: true, beside: props.beside })
}

const examples = computed(() => {
  const { matchup, tally } = props.results
  const example = (outcome: BattleOutcome, word: string, what: string): Action & { word: string } => {
    const run = tally.examples.get(outcome)
    return {
      word,
      label: `Replay ${what}`,
      icon: Play,
      disabled: run === undefined,
      run: () => replay(run ?? 0),
    }
  }
  return [
    example('a', 'A win', `a win for ${sideName(matchup, 0)}`),
    example('draw', 'A draw', 'a draw'),
    example('b', 'A loss', `a loss to ${sideName(matchup, 1)}`),
  ]
})

offerActions(() => examples.value)
</script>

<template>
  <PanelSection title="Replay on the map">
    <div class="pair">
      <AppButton
        v-for="{ word, label, disabled, run } in examples"
        :key="word"
        :label="label"
        :disabled="disabled"
        @click="run"
      >
        {{ word }}
      </AppButton>
    </div>
    <div class="pair">
      <StepperField
        label="Battle to replay"
        :model-value="number"
        :least="1"
        :most="results.tally.runs"
        @update:model-value="wanted = $event"
      />
      <AppButton :icon="Play" @click="replay(number - 1)">This battle</AppButton>
    </div>
  </PanelSection>
</template>
