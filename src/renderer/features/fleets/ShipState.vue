<script setup lang="ts">
import { titleOf } from '@shared/design/design'
import type { Vessel } from '@shared/fleet/assessed-ships'
import { computed } from 'vue'
import { currentFigures } from './current-figures'
import DamageDrawing from './DamageDrawing.vue'

const props = defineProps<{ vessel: Vessel }>()

const figures = computed(() => currentFigures(props.vessel))
</script>

<template>
  <section class="state" aria-label="Current figures">
    <div class="row">
      <h2 class="clipped">{{ titleOf(vessel.ship) }}</h2>
      <span v-if="vessel.assessment.installedSystems.length > 0" class="hint grow"
        >Click a system to disable it, again to destroy it, again to mend it.</span
      >
    </div>
    <DamageDrawing :vessel="vessel" />
    <dl>
      <div v-for="{ label, now, whole } in figures" :key="label" class="row" :data-figure="label">
        <dt class="label">{{ label }}</dt>
        <dd :class="{ warning: now !== whole }">
          <s v-if="now !== whole" class="hint clipped" :title="whole">{{ whole }}</s> {{ now }}
        </dd>
      </div>
    </dl>
  </section>
</template>

<style scoped>
.state {
  display: grid;
  grid-template: 28px minmax(0, 1fr) / minmax(0, 1fr) clamp(200px, 24cqw, 270px);
  column-gap: 12px;
  height: 100%;
  padding: 6px 14px;
}

dl {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  grid-area: 1 / 2 / 3;
  padding-left: 14px;
  border-left: 1px solid var(--line);
}

dt {
  flex: none;
}

dd {
  display: flex;
  align-items: baseline;
  min-width: 0;
  margin-left: auto;
  font-size: 12.5px;
  font-weight: 600;
  white-space: nowrap;
}

s {
  margin-right: 6px;
  font-weight: 400;
}
</style>
