<script setup lang="ts">
import { ArrowLeftRight, Dices } from '@lucide/vue'
import type { Question } from '@renderer/components/answer'
import AppButton from '@renderer/components/AppButton.vue'
import HouseRulesStrip from '@renderer/components/HouseRulesStrip.vue'
import PageHeader from '@renderer/components/PageHeader.vue'
import SegmentedControl from '@renderer/components/SegmentedControl.vue'
import UnitsControl from '@renderer/components/UnitsControl.vue'
import { offerActions } from '@renderer/stores/actions'
import { usePreferences } from '@renderer/stores/preferences'
import { catalogueEntriesOf } from '@shared/presentation/campaign-changes'
import { required } from '@shared/required'
import { computed, ref, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import ArcsQuestion from './ArcsQuestion.vue'
import CollisionQuestion from './CollisionQuestion.vue'
import DamageQuestion from './DamageQuestion.vue'
import { useGunnery } from './gunnery'
import { useRollAttack } from './roll-attack'
import RollQuestion from './RollQuestion.vue'
import SureRangeQuestion from './SureRangeQuestion.vue'
import ToHitQuestion from './ToHitQuestion.vue'

const QUESTIONS: readonly Question[] = [
  { label: 'Damage', action: 'See damage against range', view: DamageQuestion },
  { label: 'To hit', action: 'Compare the ways of rolling to hit', view: ToHitQuestion },
  { label: 'Sure ranges', action: 'Find the reach of projectiles and packs', view: SureRangeQuestion },
  { label: 'Collisions', action: 'Work out a ram, a plume or an impactor', view: CollisionQuestion },
  { label: 'Arcs', action: 'See what bears in each direction', view: ArcsQuestion },
  { label: 'Roll', action: 'Set up a roll', view: RollQuestion },
]

const gunnery = useGunnery()
const { settings } = gunnery
const rolling = useRollAttack()
const preferences = usePreferences()
const route = useRoute()
const router = useRouter()
const isLoaded = ref(false)
const isReady = computed(() => isLoaded.value && gunnery.hasShips)
const question = computed(
  () => QUESTIONS.find(({ label }) => label === settings.question) ?? required(QUESTIONS[0]),
)
const entries = computed(() => [
  ...new Set(
    [gunnery.attacker, gunnery.target].flatMap(({ vessel }) => catalogueEntriesOf(vessel.assessment)),
  ),
])

watch(
  () => route.query,
  async ({ subject, target }) => {
    await gunnery.load()
    // Another screen is asking about a subject: see `askAbout`.
    if (typeof subject === 'string') {
      await gunnery.choose(subject, typeof target === 'string' ? target : settings.target)
      await router.replace('/gunnery')
    }
    isLoaded.value = true
  },
  { immediate: true },
)

function roll(): void {
  settings.question = 'Roll'
  rolling.roll()
}

offerActions(() => [
  {
    label: 'Roll it',
    icon: Dices,
    keys: ['Alt+R'],
    disabled: !isReady.value || !gunnery.firing.ok,
    run: roll,
  },
  {
    label: 'Swap attacker and target',
    icon: ArrowLeftRight,
    keys: ['Alt+X'],
    disabled: !isReady.value,
    run: () => gunnery.choose(gunnery.target.key, gunnery.attacker.key),
  },
  ...QUESTIONS.map(({ label, action }) => ({ label: action, run: () => (settings.question = label) })),
])
</script>

<template>
  <PageHeader title="Gunnery">
    <SegmentedControl
      label="Question"
      :choices="QUESTIONS.map(({ label, action }) => ({ value: label, label, hint: action }))"
      :model-value="question.label"
      @update:model-value="settings.question = $event"
    />
    <template v-if="isReady" #actions>
      <UnitsControl
        :readout="gunnery.readout"
        :scales="gunnery.rules.flight.scales"
        @units="preferences.units = $event"
        @scale="preferences.scaleId = $event"
      />
      <AppButton look="primary" :icon="Dices" :disabled="!gunnery.firing.ok" @click="roll">Roll it</AppButton>
    </template>
  </PageHeader>
  <component :is="question.view" v-if="isReady" />
  <HouseRulesStrip v-if="isReady" :rules="gunnery.rules" :entries="entries" />
</template>
