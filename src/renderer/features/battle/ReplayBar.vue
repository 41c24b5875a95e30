<script setup lang="ts">
import { Pause, Play, SkipBack, StepBack, StepForward } from '@lucide/vue'
import type { Action } from '@renderer/action'
import AppButton from '@renderer/components/AppButton.vue'
import { offerActions } from '@renderer/stores/actions'
import { useIntervalFn } from '@vueuse/core'
import { computed } from 'vue'
import { useBattleContext } from './battle-context'

const STEP_MS = 450

const { timeline } = useBattleContext()
const first = computed(() => timeline.history.first)
const last = computed(() => timeline.history.last)
const player = useIntervalFn(() => ++timeline.at >= last.value && player.pause(), STEP_MS, {
  immediate: false,
})

function toggle(): void {
  if (player.isActive.value) return player.pause()
  if (timeline.at === last.value) timeline.at = first.value
  player.resume()
}

const actions = computed((): Action[] => [
  {
    label: 'Go to the start',
    icon: SkipBack,
    disabled: timeline.at === first.value,
    run: () => (timeline.at = first.value),
  },
  {
    label: 'One order back',
    icon: StepBack,
    keys: [','],
    disabled: timeline.at === first.value,
    run: () => timeline.at--,
  },
  {
    ...(player.isActive.value
      ? { label: 'Pause the replay', icon: Pause }
      : { label: 'Play the replay', icon: Play }),
    keys: ['P'],
    disabled: last.value === first.value,
    run: toggle,
  },
  {
    label: 'One order on',
    icon: StepForward,
    keys: ['.'],
    disabled: timeline.at === last.value,
    run: () => timeline.at++,
  },
])
offerActions(() => [
  ...actions.value,
  { label: 'Go to the end', keys: ['End'], run: () => (timeline.at = Infinity) },
])
</script>

<template>
  <div class="replay row" data-repeats>
    <AppButton
      v-for="({ label, icon, disabled, run }, place) in actions"
      :key="place"
      small
      look="quiet"
      :icon
      :label
      :disabled
      @click="run"
    />
    <input
      class="grow"
      type="range"
      aria-label="Replay"
      :min="first"
      :max="last"
      :value="timeline.at"
      @input="timeline.at = ($event.target as HTMLInputElement).valueAsNumber"
    />
    <span class="hint">Order {{ timeline.at }} of {{ last }}</span>
  </div>
</template>

<style scoped>
.replay {
  flex: none;
  gap: 2px;
  padding: 2px 12px 2px 6px;
  border-bottom: 1px solid var(--line);
  background: var(--panel);
}

input {
  margin: 0 10px;
}
</style>
