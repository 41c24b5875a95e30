<script setup lang="ts">
import { Layers } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import StepperField from '@renderer/components/StepperField.vue'
import { offerActions } from '@renderer/stores/actions'
import { useDesigns } from '@renderer/stores/designs'
import { useFleets } from '@renderer/stores/fleets'
import { titleOf } from '@shared/design/design'
import { counted, quoted } from '@shared/words'
import { computedAsync } from '@vueuse/core'
import { useRouter } from 'vue-router'
import { MOST_ADDED_AT_ONCE } from './ships-to-add'

defineProps<{ hasChoice: boolean }>()
defineEmits<{ start: [] }>()
const count = defineModel<number>({ required: true })

const designs = useDesigns()
const fleets = useFleets()
const router = useRouter()

const what = computedAsync(async () => {
  if (fleets.recruits.length > 1) return `each of ${counted(fleets.recruits.length, 'design')}`
  const [design] = await designs.fetch(fleets.recruits)
  return design && quoted(titleOf(design.value))
})

offerActions(() => [{ label: 'Add to no fleet', keys: ['Escape'], run: router.back }])
</script>

<template>
  <section class="bar row" aria-label="Add to fleet">
    <Layers :size="16" aria-hidden="true" />
    <b>Add</b>
    <StepperField v-model="count" label="Number of ships" :least="1" :most="MOST_ADDED_AT_ONCE" />
    <p class="grow clipped">
      <b>of {{ what }}</b> to
      {{ hasChoice ? 'the fleet that you choose below.' : 'a new fleet.' }}
    </p>
    <AppButton @click="$emit('start')">Add to a new fleet</AppButton>
    <AppButton look="quiet" data-safe @click="router.back()">Cancel</AppButton>
  </section>
</template>

<style scoped>
.bar {
  padding: 8px 16px;
  border-bottom: 1px solid var(--line);
  background: var(--accent-wash);
}

.bar > svg {
  color: var(--accent);
}
</style>
