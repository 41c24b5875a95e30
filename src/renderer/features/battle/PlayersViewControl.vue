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

const { timeline, seenBy } = useBattleContext()
const notices = useNotices()
const isAsking = shallowRef(false)

const views = computed(() =>
  timeline.scene.sides.map((_, side) => ({
    label: `Show only what ${sideName(timeline.scene, side)} can see`,
    run(): void {
      // A notice may name a fleet or a file.
      notices.shown = []
      timeline.at = Infinity
      seenBy.value = side
    },
  })),
)

/** No undo takes back what the players have seen, so this is the one step that asks first. */
function mayLeave(): boolean {
  isAsking.value = seenBy.value !== null
  return !isAsking.value
}

function leave(): void {
  isAsking.value = false
  seenBy.value = null
}

onBeforeRouteLeave(mayLeave)
onBeforeRouteUpdate(mayLeave)
offerActions(() => (seenBy.value === null ? views.value : []))
</script>

<template>
  <AppMenu v-if="seenBy === null" label="Players’ view" :actions="views">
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
