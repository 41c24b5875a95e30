<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import TextField from '@renderer/components/TextField.vue'
import TitledPanel from '@renderer/components/TitledPanel.vue'
import { exact } from '@shared/figure'
import { describeTrip } from '@shared/presentation/campaign-changes'
import { parseDistance } from '@shared/quantities'
import { SETTING_LIMITS, type NamedTrip } from '@shared/rules/campaign'
import { withTrip } from '@shared/rules/campaign-edits'
import { KM_PER } from '@shared/units'
import { ref } from 'vue'
import { useDraft } from '../draft'

const draft = useDraft()
const name = ref('')
const distance = ref('')
const fault = ref('')

function inFittingUnit(km: number): NamedTrip['distance'] {
  const unit = (['ly', 'au'] as const).find((large) => km >= 0.1 * KM_PER[large]) ?? 'km'
  return { amount: exact(km / KM_PER[unit]), unit }
}

function add(): void {
  const km = parseDistance(distance.value, SETTING_LIMITS.tripKm)
  const added = km.ok ? withTrip(draft.campaign, name.value, inFittingUnit(km.value)) : km
  fault.value = added.ok ? '' : added.message
  if (!added.ok) return
  draft.edit(added.value)
  name.value = distance.value = ''
}

function remove(trip: NamedTrip): void {
  draft.set(
    'trips',
    draft.campaign.trips.filter((other) => other !== trip),
  )
}
</script>

<template>
  <TitledPanel title="Named trips" rule="F7" form>
    <p class="label">The trip planner offers these beside its own, which run from the Moon to Tau Ceti.</p>
    <ul v-if="draft.campaign.trips.length > 0" class="plain-list">
      <li v-for="trip in draft.campaign.trips" :key="trip.name" class="row">
        <span class="grow clipped">{{ trip.name }}</span>
        <b>{{ describeTrip(trip) }}</b>
        <AppButton look="quiet" small :icon="X" :label="`Remove ${trip.name}`" @click="remove(trip)" />
      </li>
    </ul>
    <form class="row" @submit.prevent="add">
      <TextField
        v-model="name"
        class="grow"
        label="Trip name"
        placeholder="Ceres to Vesta"
        :most="SETTING_LIMITS.tripName"
      />
      <TextField v-model="distance" label="Trip distance" placeholder="1.2 AU" />
      <AppButton type="submit" :icon="Plus">Add trip</AppButton>
    </form>
    <p v-if="fault" class="hint error" role="alert">{{ fault }}</p>
  </TitledPanel>
</template>

<style scoped>
li {
  padding: 3px 0;
  border-top: 1px solid var(--line);
}
</style>
