<script setup lang="ts">
import { choicesFrom } from '@renderer/components/choice'
import AppPopover from '@renderer/components/AppPopover.vue'
import SegmentedControl from '@renderer/components/SegmentedControl.vue'
import SelectField from '@renderer/components/SelectField.vue'
import { nextPaint } from '@renderer/components/next-paint'
import { usePreferences } from '@renderer/stores/preferences'
import { isJet } from '@shared/design/engines'
import { roleTraitsOf } from '@shared/design/roles'
import { speedUnit, UNIT_SYSTEMS } from '@shared/flight/readout'
import { dequal } from 'dequal/lite'
import { computed, defineAsyncComponent, ref, shallowRef, watch } from 'vue'
import { useDesigner } from './designer'
import { profileFacts, speedCurves } from './profile'

const LineChart = defineAsyncComponent(() => import('@renderer/charts/LineChart.vue'))

const designer = useDesigner()
const preferences = usePreferences()
const chosenId = ref('')

const drives = computed(() => designer.ship.drives.filter((drive) => !isJet(drive)))
const drive = computed(() => drives.value.find(({ id }) => id === chosenId.value) ?? designer.ship.mainDrive)
const readout = computed(() => preferences.readoutFor(designer.ship.rules))
const facts = computed(() => (drive.value ? profileFacts(drive.value, designer.ship, readout.value) : []))
const scales = computed(() =>
  designer.ship.rules.flight.scales.map(({ id, name }) => ({ value: id, label: name })),
)

function plot(): InstanceType<typeof LineChart>['$props'] | null {
  if (!drive.value) return null
  const { series, unit, span } = speedCurves(drive.value, designer.ship, readout.value)
  const label = `Speed against time: ${series.map((curve) => curve.label).join('; ')}`
  return {
    label,
    series,
    x: { name: 'Time', unit: unit.name, max: span },
    y: { name: 'Speed', unit: speedUnit(readout.value) },
  }
}

/** Most edits leave the curves as they were. When one does not, the chart follows a frame behind the figures. */
const curves = computed(plot)
const chart = shallowRef(curves.value)
watch(curves, async () => {
  await nextPaint()
  if (!dequal(chart.value, curves.value)) chart.value = curves.value
})
</script>

<template>
  <section class="profile panel" aria-label="Acceleration profile">
    <div class="about stack">
      <slot><h2>Acceleration profile</h2></slot>
      <SelectField
        v-if="drives.length > 1"
        label="Drive shown"
        :choices="drives.map(({ id, name }) => ({ value: id, label: name }))"
        :model-value="drive?.id"
        @update:model-value="chosenId = $event"
      />
      <p v-else class="hint">{{ drive?.name ?? 'No drive' }}</p>
      <SegmentedControl
        :model-value="readout.units"
        label="Units"
        :choices="choicesFrom(UNIT_SYSTEMS)"
        @update:model-value="preferences.units = $event"
      />
      <SelectField
        v-if="readout.units === 'hexes'"
        label="Map scale"
        :choices="scales"
        :model-value="readout.scale.id"
        @update:model-value="preferences.scaleId = $event"
      />
    </div>
    <template v-if="chart">
      <LineChart v-bind="chart" />
      <div class="facts">
        <AppPopover
          v-for="({ label, text, why }, index) in facts"
          :key="index"
          class="fact"
          :label="label"
          above
        >
          <template #button
            ><span class="hint">{{ label }}</span> <b>{{ text }}</b></template
          >
          <p>
            <b>{{ label }}: {{ text }}.</b> {{ why }}
          </p>
        </AppPopover>
      </div>
    </template>
    <p v-else-if="!roleTraitsOf(designer.ship.design).travels" class="hint none">
      A station stays where it is put, and needs no drive.
    </p>
    <p v-else class="hint none">Add a drive, and its speed, burn time and trips are drawn here.</p>
  </section>
</template>

<style scoped>
.profile {
  display: grid;
  flex: none;
  grid-template: minmax(150px, 1fr) / 172px minmax(0, 1fr) auto;
  gap: 8px 18px;
  min-height: min(16vh, 200px);
  padding: 10px 14px 8px 12px;
}

.about {
  justify-content: center;
  gap: 5px;
}

.none {
  place-self: center;
}

.facts {
  display: grid;
  grid-column: 3;
  grid-template-columns: repeat(3, auto);
  align-content: center;
  align-items: start;
  gap: 10px 18px;
  padding-left: 18px;
  border-left: 1px solid var(--line);
}

.facts :deep(.fact) {
  display: grid;
  max-width: 116px;
}

.facts :deep(.fact:hover) {
  color: var(--accent);
}

@container (width < 900px) {
  .facts {
    grid-column: 1 / -1;
    grid-template-columns: repeat(6, auto);
    padding: 8px 0 0;
    border-top: 1px solid var(--line);
    border-left: 0;
  }
}
</style>
