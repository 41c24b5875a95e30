<script setup lang="ts">
import { Eye, EyeOff } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import AppDialog from '@renderer/components/AppDialog.vue'
import AppMenu from '@renderer/components/AppMenu.vue'
import { offerActions } from '@renderer/stores/actions'
import { useNotices } from '@renderer/stores/notices'
import { sideName } from '@shared/battle/agenda'
import { computed, shallowRef } from 'vue'
import { onBeforeRouteLeave, onBeforeRouteUpdate } from 'vue-router'
import { useBattleContext } from './battle-context'
import { waitsForGm } from './gm-turn'
import type { PlayersView } from './kept-view'

const { record, timeline, view } = useBattleContext()
const notices = useNotices()
const isAsking = shallowRef(false)

function turnTo(next: PlayersView): void {
  // A notice may name a fleet or a file.
  notices.shown = []
  timeline.at = Infinity
  view.value = next
}

const views = computed(() => {
  const { trueScene: scene, isLive } = timeline
  const { round, phase } = scene
  const passing = phase === 'fire' ? 'Hold fire' : 'Give no more orders'
  const sides = [...scene.sides.keys()]
  const waiting = sides.filter((side) => isLive && waitsForGm(scene, record.value.captains, { side }))
  const only = (side: number): string => `only what ${sideName(scene, side)} can see`
  return [
    ...sides.map((side) => ({ label: `Show ${only(side)}`, run: () => turnTo({ side }) })),
    ...waiting.map((side) => ({
      label: `${passing}, and show ${only(side)}`,
      run: () => turnTo({ side, passed: { round, phase } }),
    })),
  ]
})

/** No undo takes back what the players have seen, so this is the one step that asks first. */
function mayLeave(): boolean {
  isAsking.value = view.value !== null
  return !isAsking.value
}

function leave(): void {
  isAsking.value = false
  view.value = null
}

onBeforeRouteLeave(mayLeave)
onBeforeRouteUpdate(mayLeave)
offerActions(() => (view.value === null ? views.value : []))
</script>

<template>
  <AppMenu v-if="view === null" label="Players’ view" :actions="views">
    <AppButton :icon="Eye">Players’ view</AppButton>
  </AppMenu>
  <AppButton v-else :icon="EyeOff" @click="mayLeave">Back to the GM’s view</AppButton>
  <AppDialog v-if="isAsking" title="Leave the players’ view?" :width="440" @close="isAsking = false">
    <p>The GM’s view shows every ship, name and note. Turn the screen away from the players first.</p>
    <template #actions>
      <AppButton autofocus @click="isAsking = false">Stay</AppButton>
      <AppButton look="warning" @click="leave">Show everything</AppButton>
    </template>
  </AppDialog>
</template>
