<script setup lang="ts">
import { Dices, Play, X } from '@lucide/vue'
import AnswerLayout from '@renderer/components/AnswerLayout.vue'
import AppButton from '@renderer/components/AppButton.vue'
import JobProgress from '@renderer/components/JobProgress.vue'
import SelectField from '@renderer/components/SelectField.vue'
import StepperField from '@renderer/components/StepperField.vue'
import { offerActions } from '@renderer/stores/actions'
import { MAX_SEED } from '@shared/generator/choosing'
import { MOST_RUNS } from '@shared/simulation/matchup'
import { CAVEAT } from '@shared/simulation/verdict'
import { counted, formatExact } from '@shared/words'
import { computed, defineAsyncComponent } from 'vue'
import { answerOf } from './answer'
import ReplayPanel from './ReplayPanel.vue'
import SideResults from './SideResults.vue'
import type { Trials } from './trials'

const { trials } = defineProps<{ trials: Trials }>()

// The first figures do not wait for the library of charts.
const SpreadCharts = defineAsyncComponent(() => import('./SpreadCharts.vue'))
const RUN_CHOICES = [100, 1000, 10_000, MOST_RUNS].map((value) => ({ value, label: formatExact(value) }))

const { settings } = trials
const done = computed(() => trials.current?.tally.runs ?? 0)
const nextSeed = (): void => void (settings.seed = (settings.seed + 1) % MAX_SEED)

offerActions(() => [
  { label: 'Fight again with new dice', icon: Dices, keys: ['Alt+R'], run: nextSeed },
  { label: 'Cancel the battles', icon: X, disabled: !trials.isRunning, run: trials.cancel },
])
</script>

<template>
  <AnswerLayout :answer="answerOf(trials)">
    <div v-if="trials.matchup" class="buttons row">
      <SelectField v-model="settings.runs" label="Battles" :choices="RUN_CHOICES" />
      <span class="label">battles, with seed</span>
      <StepperField v-model="settings.seed" label="Seed" :most="MAX_SEED" />
      <AppButton :icon="Dices" @click="nextSeed">New dice</AppButton>
      <JobProgress
        v-if="trials.isRunning"
        label="Battles fought"
        :done="done / settings.runs"
        @cancel="trials.cancel"
      >
        {{ formatExact(done) }} of {{ formatExact(settings.runs) }}
      </JobProgress>
      <template v-else>
        <span class="label" role="status" aria-label="Battles fought">
          {{ done < settings.runs ? 'Stopped after' : 'From' }} {{ counted(done, 'battle') }}
        </span>
        <AppButton v-if="done < settings.runs" :icon="Play" @click="trials.restart">Start again</AppButton>
      </template>
    </div>
    <div v-if="trials.results" class="results">
      <SideResults v-for="(side, place) in trials.results.odds.sides" :key="place" :side />
      <SpreadCharts :odds="trials.results.odds" />
    </div>
    <ReplayPanel v-if="trials.current" :results="trials.current" />
    <p class="hint">{{ CAVEAT }}</p>
  </AnswerLayout>
</template>

<style scoped>
.results {
  display: grid;
  flex: 1 0 auto;
  grid-template-columns: repeat(auto-fit, minmax(max(300px, 34%), 1fr));
  gap: 10px;
}
</style>
