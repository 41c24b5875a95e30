<script setup lang="ts">
import AppButton from '@renderer/components/AppButton.vue'
import { storyOf } from '@shared/battle/story/story'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { useBattleContext } from './battle-context'
import LogPassage from './LogPassage.vue'

const ROUNDS_A_PAGE = 5

/** `seenBy` is the side whose players are looking, or null for the GM. */
const { seenBy = null } = defineProps<{ seenBy?: number | null }>()

const { timeline } = useBattleContext()
const scroller = useTemplateRef('scroller')
const mostRounds = shallowRef(ROUNDS_A_PAGE)

const rounds = computed(() => {
  const { history, at, scene } = timeline
  const count = Math.min(mostRounds.value, scene.round)
  return Array.from({ length: count }, (_, place) => scene.round - count + 1 + place).map((round) => ({
    round,
    story: storyOf(history, at, round, seenBy),
  }))
})

watch(
  [() => timeline.scene, () => seenBy, scroller],
  () => scroller.value?.scrollTo(0, scroller.value.scrollHeight),
  { flush: 'post' },
)
</script>

<template>
  <div ref="scroller" class="log" role="log" aria-label="Log" tabindex="0">
    <AppButton
      v-if="timeline.scene.round > mostRounds"
      small
      look="quiet"
      @click="mostRounds += ROUNDS_A_PAGE"
      >Show earlier rounds</AppButton
    >
    <div v-for="{ round, story } in rounds" :key="`${round} ${seenBy}`">
      <b class="round">Round {{ round }}</b>
      <LogPassage
        v-for="passage in story"
        :key="passage.key"
        :passage
        :sides="timeline.scene.setup.sides"
        :links-rules="seenBy === null"
        :is-latest="passage.orderCount === timeline.at"
      />
      <p v-if="round === 1 && story.length === 0" class="hint">
        Each round is told here. Open a sentence to see the dice behind it.
      </p>
    </div>
  </div>
</template>

<style scoped>
.log {
  flex: none;
  height: clamp(132px, 24vh, 280px);
  padding: 2px 12px 6px;
  overflow: auto;
  background: var(--panel);
  outline-offset: -2px;
  contain: strict;
  container-type: inline-size;
}

.round {
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 5px 0 2px;
  color: var(--text-soft);
  font-size: 11.5px;
  font-weight: 600;
}

.round::after {
  content: '';
  flex: 1;
  border-top: 1px solid var(--line);
}
</style>
