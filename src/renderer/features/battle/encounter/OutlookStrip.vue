<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { describeObjective } from '@shared/battle/objective-words'
import { warningsOf } from '@shared/encounter/warnings'
import { formatChance } from '@shared/simulation/statistics'
import { counted } from '@shared/words'
import { computed } from 'vue'
import { useEncounterEditor } from './editor'
import ShareBar from './ShareBar.vue'
import type { Trials } from './trials'

/** The party's chance and the warnings. Its height is fixed, or the map would change size in the middle of a drag. */
const { trials } = defineProps<{ trials: Trials; hasEnemy: boolean }>()

const editor = useEncounterEditor()
const odds = computed(() => trials.results?.odds)
const shares = computed(
  () => odds.value?.sides.map(({ wins, colour }) => ({ share: wins.share, colour })) ?? [],
)
const warnings = computed(() => (trials.matchup ? warningsOf(trials.matchup, trials.current?.odds) : []))
</script>

<template>
  <section class="outlook" aria-label="Outlook" :aria-busy="trials.isRunning">
    <div data-stat="The party’s chance">
      <p class="label">The party’s chance</p>
      <p class="row">
        <b class="value grow">{{ shares[0] ? formatChance(shares[0].share) : '–' }}</b>
        <span v-if="odds" class="label">about {{ counted(odds.rounds.median, 'round') }}</span>
      </p>
      <ShareBar :parts="shares" />
      <p v-if="odds" class="hint">from {{ counted(odds.runs, 'battle') }}</p>
      <p v-else-if="trials.matchup" class="hint">not yet fought</p>
    </div>
    <div class="words" tabindex="0" role="group" aria-label="Warnings">
      <p v-if="!hasEnemy">
        <b>There is no enemy yet.</b> Use one that is found for you, or add your own under Sides.
      </p>
      <p v-else-if="trials.refusal" class="warning" role="alert">{{ trials.refusal }}</p>
      <p v-else>
        <b>{{ describeObjective(editor.staging.setup, 0) }}</b>
      </p>
      <p v-for="warning in warnings" :key="warning" class="row warning">
        <TriangleAlert :size="13" aria-hidden="true" />{{ warning }}
      </p>
    </div>
  </section>
</template>

<style scoped>
.outlook {
  display: grid;
  flex: none;
  grid-template: 84px / clamp(168px, 15vw, 220px) 1fr;
  gap: 16px;
  padding: 9px 8px 9px 16px;
  border-bottom: 1px solid var(--line);
}

.value {
  font-size: 28px;
}

.words {
  align-content: safe center;
  padding-left: 16px;
  overflow: auto;
  border-left: 1px solid var(--line);
  font-size: clamp(12px, 1vw, 13px);
  line-height: 16.5px;
}
</style>
