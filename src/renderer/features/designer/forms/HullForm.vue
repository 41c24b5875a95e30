<script setup lang="ts">
import AppPopover from '@renderer/components/AppPopover.vue'
import CheckField from '@renderer/components/CheckField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import StatDetails from '@renderer/components/StatDetails.vue'
import { isBookBuilt } from '@shared/design/book-built'
import { amountGiven } from '@shared/design/build'
import { setReinforced } from '@shared/design/edits/hull'
import { FRAMES, REINFORCEMENT, reinforcementsOf } from '@shared/design/frame'
import { SECTIONS, sectionOf } from '@shared/design/slots'
import { statsOf } from '@shared/presentation/stat-line'
import { required } from '@shared/required'
import { capitalised, formatExact } from '@shared/words'
import { computed } from 'vue'
import { useDesigner } from '../designer'
import ProblemsHere from '../ProblemsHere.vue'
import BookConversion from './BookConversion.vue'
import ComplementForm from './ComplementForm.vue'
import FeatureList from './FeatureList.vue'
import ShapeField from './ShapeField.vue'

const designer = useDesigner()
const ship = computed(() => designer.ship)
const reinforced = computed(() => reinforcementsOf(ship.value).map(({ slot }) => sectionOf(slot)))
const addedHp = computed(() =>
  amountGiven({ system: required(ship.value.rules.systems.get(REINFORCEMENT)), hull: ship.value.hull }, 'hp'),
)
const stats = computed(() =>
  statsOf(ship.value, [
    'ht',
    'handling',
    'initiative',
    'air',
    'ground',
    'ftl',
    'spinUp',
    'thrustPoints',
    'sensors',
    'complexity',
    'crew',
    'occupancy',
    'load',
    'gmRules',
  ]),
)
</script>

<template>
  <BookConversion v-if="isBookBuilt(ship)" />
  <PanelSection title="Structural reinforcement" :aside="`${FRAMES[ship.frame].name} frame`">
    <div class="sections row">
      <CheckField
        v-for="section in SECTIONS"
        :key="section"
        :label="capitalised(section)"
        :model-value="reinforced.includes(section)"
        v-on="designer.choice((wanted: boolean) => setReinforced(ship.design, section, wanted, ship.rules))"
      />
    </div>
    <p class="hint">Each takes a slot and adds {{ formatExact(addedHp) }} HP.</p>
  </PanelSection>
  <ShapeField />
  <ComplementForm />
  <FeatureList />
  <ProblemsHere
    :belongs="({ place, code }) => place === 'features' || code === 'reinforcement' || code === 'light-frame'"
  />
  <PanelSection title="Stat line">
    <div>
      <AppPopover
        v-for="stat in stats"
        :key="stat.label"
        class="stat row"
        :label="stat.label"
        :disabled="!stat.figure"
      >
        <template #button
          ><span class="label grow">{{ stat.label }}</span> {{ stat.text }}</template
        >
        <StatDetails :stats="[stat]" />
      </AppPopover>
    </div>
  </PanelSection>
</template>

<style scoped>
.sections {
  justify-content: space-between;
}

:deep(.stat) {
  width: 100%;
  min-height: 24px;
  opacity: 1;
  font-size: 12.5px;
}

:deep(.stat:enabled:hover) {
  color: var(--accent);
}
</style>
