<script setup lang="ts">
import { CircleCheck, TriangleAlert } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import AppPopover from '@renderer/components/AppPopover.vue'
import StatusBar from '@renderer/components/StatusBar.vue'
import { offerActions } from '@renderer/stores/actions'
import { counted } from '@shared/words'
import { computed } from 'vue'
import type { FleetWarning } from './warnings'

const props = defineProps<{ warnings: readonly FleetWarning[]; state: string }>()

const first = computed(() => props.warnings[0])

offerActions(() => (first.value ? [{ ...first.value.remedy, keys: ['Mod+.'] }] : []))
</script>

<template>
  <StatusBar label="Warnings" :state="state">
    <template v-if="first">
      <AppPopover class="tally row warning" label="All warnings" above>
        <template #button>
          <TriangleAlert :size="16" aria-hidden="true" /> {{ counted(warnings.length, 'warning') }}
        </template>
        <div class="stack">
          <div v-for="({ message, remedy }, index) in warnings" :key="index" class="row">
            <p class="grow message">{{ message }}</p>
            <AppButton look="warning" class="warning" small @click="remedy.run()">{{
              remedy.label
            }}</AppButton>
          </div>
        </div>
      </AppPopover>
      <p class="clipped" :title="first.message">{{ first.message }}</p>
      <AppButton look="warning" class="warning" small @click="first.remedy.run()">{{
        first.remedy.label
      }}</AppButton>
    </template>
    <p v-else class="row"><CircleCheck class="good" :size="16" aria-hidden="true" /> All in order.</p>
  </StatusBar>
</template>

<style scoped>
.message {
  overflow-wrap: anywhere;
}
</style>
