<script setup lang="ts">
import { Layers, Play, Scale, SearchX } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import EmptyState from '@renderer/components/EmptyState.vue'
import FormField from '@renderer/components/FormField.vue'
import JobProgress from '@renderer/components/JobProgress.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import SegmentedControl from '@renderer/components/SegmentedControl.vue'
import SelectField from '@renderer/components/SelectField.vue'
import { useFleets } from '@renderer/stores/fleets'
import { useRules } from '@renderer/stores/rules'
import { titleOf } from '@shared/design/design'
import { DIFFICULTIES, type Difficulty } from '@shared/simulation/difficulty'
import { DOCTRINE_IDS, DOCTRINES } from '@shared/simulation/doctrines'
import type { OppositionOrder } from '@shared/simulation/opposition'
import { formatChance } from '@shared/simulation/statistics'
import { counted } from '@shared/words'
import { computed } from 'vue'
import FleetModeField from './FleetModeField.vue'
import LevelFields from './LevelFields.vue'
import { useLibraryPool } from './library-pool'
import LibraryPicks from './LibraryPicks.vue'
import GeneratedFleet from './GeneratedFleet.vue'
import { useOppositionForm, useOppositionSearch } from './opposition'
import OppositionOdds from './OppositionOdds.vue'
import OrderFrame from './OrderFrame.vue'
import { DESIGN_SOURCES, useOrders } from './orders'
import OrderWarning from './OrderWarning.vue'
import RoleField from './RoleField.vue'

const LEVELS = (Object.keys(DIFFICULTIES) as Difficulty[]).map((value) => ({
  value,
  label: DIFFICULTIES[value].name,
}))
const DOCTRINE_CHOICES = DOCTRINE_IDS.filter((id) => id !== 'flee').map((value) => ({
  value,
  label: DOCTRINES[value].name,
}))

const fleets = useFleets()
const { rulesFor } = useRules()
const orders = useOrders()
const enemy = orders.fleet
const form = useOppositionForm()
const { picked, designs } = useLibraryPool()
void form.load()

const fleetChoices = computed(() =>
  form.withShips.map(({ id, value }) => ({
    value: id,
    label: titleOf(value),
    hint: counted(value.ships.length, 'ship'),
  })),
)
const band = computed(() => DIFFICULTIES[form.difficulty])
const otherRules = computed(() => {
  const own = form.players && rulesFor(form.players)
  return (
    own &&
    own !== orders.rules &&
    `The players’ fleet is played by “${own.campaign.name}”, but here both sides fight by “${orders.rules.campaign.name}”.`
  )
})

const order = computed((): OppositionOrder | undefined => {
  const { players, difficulty, playersDoctrine, enemyDoctrine } = form
  const { role, seed } = enemy
  const from = enemy.from === 'new' ? orders.level : designs.value && { library: designs.value }
  return (
    players &&
    from && {
      players: players.value,
      difficulty,
      doctrines: [playersDoctrine, enemyDoctrine],
      role,
      seed,
      from,
    }
  )
})
const { progress, found, restart, cancel } = useOppositionSearch(order)
</script>

<template>
  <OrderFrame v-model:seed="enemy.seed" title="Fleets to order" list="fleets" again="Another fleet">
    <template #form>
      <PanelSection title="The fleet">
        <FleetModeField />
        <FormField label="The players’ fleet">
          <SelectField
            label="The players’ fleet"
            prompt="None yet"
            :choices="fleetChoices"
            :model-value="form.players?.id"
            @update:model-value="form.choose"
          />
        </FormField>
        <SegmentedControl v-model="form.difficulty" label="Difficulty" :choices="LEVELS" />
        <p class="hint">
          The players win {{ formatChance(band.least) }} to {{ formatChance(band.most) }} of the time, with a
          draw as half a win.
        </p>
        <RoleField v-model="enemy.role" label="Led by" />
      </PanelSection>
      <PanelSection title="Doctrines">
        <FormField label="The players">
          <SegmentedControl
            v-model="form.playersDoctrine"
            label="The players’ doctrine"
            :choices="DOCTRINE_CHOICES"
          />
        </FormField>
        <FormField label="The enemy">
          <SegmentedControl
            v-model="form.enemyDoctrine"
            label="The enemy’s doctrine"
            :choices="DOCTRINE_CHOICES"
          />
        </FormField>
      </PanelSection>
      <PanelSection title="Built from">
        <SegmentedControl v-model="enemy.from" label="Source of designs" :choices="DESIGN_SOURCES" />
        <LevelFields v-if="enemy.from === 'new' || picked.length === 0" />
      </PanelSection>
      <LibraryPicks v-if="enemy.from === 'library'" v-model="enemy.designIds" :picked="picked" />
    </template>
    <GeneratedFleet v-if="found?.ok" :fleet="found.value.fleet" :rules="orders.rules">
      <OrderWarning v-if="otherRules" :messages="[otherRules]" />
      <OppositionOdds :opposition="found.value" :difficulty="form.difficulty" />
    </GeneratedFleet>
    <EmptyState v-else-if="found" role="alert" :icon="SearchX" title="No such fleet" :text="found.message" />
    <EmptyState
      v-else-if="progress"
      :icon="Scale"
      title="Looking for a match"
      text="Each fleet is built and then fought against the players, until the odds suit."
    >
      <JobProgress label="Search" :done="progress.done" @cancel="cancel">{{ progress.words }}</JobProgress>
    </EmptyState>
    <EmptyState
      v-else-if="order"
      :icon="Scale"
      title="Search cancelled"
      text="Change the order, or start again."
    >
      <AppButton look="primary" :icon="Play" @click="restart">Start again</AppButton>
    </EmptyState>
    <EmptyState
      v-else-if="fleets.isListed && !form.players"
      :icon="Layers"
      title="The players need a fleet"
      text="Put their ships in a fleet, and an enemy can be built to match it."
    >
      <AppButton look="primary" @click="$router.push('/fleets')">Go to Fleets</AppButton>
    </EmptyState>
  </OrderFrame>
</template>
