<script setup lang="ts">
import { legsOf } from '@shared/flight/trip-legs'
import type { Trip } from '@shared/flight/trip'
import { formatDistance } from '@shared/magnitudes'
import { capitalised, formatDuration } from '@shared/words'
import { computed } from 'vue'

const props = defineProps<{ trip: Trip }>()

const legs = computed(() => legsOf(props.trip))
</script>

<template>
  <div class="bar" aria-hidden="true">
    <span
      v-for="({ kind, seconds }, index) in legs"
      :key="index"
      :class="kind"
      :style="{ flexGrow: (1000 * seconds) / trip.seconds }"
    />
  </div>
  <ol class="plain-list" aria-label="Legs">
    <li v-for="({ kind, seconds, distanceKm }, index) in legs" :key="index">
      <span class="row label"><span class="key" :class="kind" />{{ capitalised(kind) }}</span>
      <b>{{ formatDuration(seconds) }}</b> <span class="hint">{{ formatDistance(distanceKm) }}</span>
    </li>
  </ol>
</template>

<style scoped>
.bar {
  display: flex;
  gap: 2px;
  height: 14px;
  margin: 4px 0 2px;
}

.bar span,
.key {
  flex: 0 0 6px;
  border-radius: 3px;
}

.key {
  flex-basis: 9px;
  height: 9px;
}

.burn {
  background: var(--drive);
}

.coast {
  background: var(--line-strong);
}

.brake {
  background: var(--weapons);
}

ol {
  display: flex;
  justify-content: space-between;
  gap: 12px;
}

li {
  display: grid;
}
</style>
