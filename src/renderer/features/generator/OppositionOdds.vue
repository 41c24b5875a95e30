<script setup lang="ts">
import { DIFFICULTIES, type Difficulty } from '@shared/simulation/difficulty'
import type { Opposition } from '@shared/simulation/opposition'
import { formatChance, formatInterval } from '@shared/simulation/statistics'
import { CAVEAT, verdictOf } from '@shared/simulation/verdict'
import { counted, inSentence } from '@shared/words'
import { computed } from 'vue'
import OrderWarning from './OrderWarning.vue'

const props = defineProps<{ opposition: Opposition; difficulty: Difficulty }>()

const players = computed(() => props.opposition.odds.sides[0])
const verdict = computed(() => verdictOf(props.opposition.matchup, props.opposition.odds))
const miss = computed(
  () =>
    `No fleet was found that makes the fight ${inSentence(DIFFICULTIES[props.difficulty].name)}. This is the nearest. Try another fleet, role, tech level or doctrine.`,
)
</script>

<template>
  <OrderWarning v-if="!opposition.isInBand" :messages="[miss]" />
  <section class="odds" aria-label="Checked odds">
    <p class="chances">
      <b>{{ players.name }} wins {{ formatChance(players.wins.share) }}</b>
      (likely {{ formatInterval(players.wins) }}), draws {{ formatChance(opposition.odds.draws.share) }} and
      loses {{ formatChance(opposition.odds.sides[1].wins.share) }}.
    </p>
    <p>{{ verdict.causes.join(' ') }}</p>
    <p class="hint">Checked over {{ counted(opposition.odds.runs, 'battle') }} on fresh dice. {{ CAVEAT }}</p>
  </section>
</template>

<style scoped>
.odds {
  display: grid;
  flex: none;
  gap: 3px;
  padding: 10px 16px;
  border-bottom: 1px solid var(--line);
  overflow-wrap: anywhere;
}

.chances {
  font-size: 14.5px;
}
</style>
