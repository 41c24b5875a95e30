<script setup lang="ts">
import type { Question } from '@renderer/components/answer'
import HouseRulesStrip from '@renderer/components/HouseRulesStrip.vue'
import PageHeader from '@renderer/components/PageHeader.vue'
import SegmentedControl from '@renderer/components/SegmentedControl.vue'
import UnitsControl from '@renderer/components/UnitsControl.vue'
import { offerActions } from '@renderer/stores/actions'
import { usePreferences } from '@renderer/stores/preferences'
import { required } from '@shared/required'
import { computed, ref, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import ChaseQuestion from './ChaseQuestion.vue'
import ConvertQuestion from './ConvertQuestion.vue'
import CrewQuestion from './CrewQuestion.vue'
import { useFlight } from './flight'
import OrbitQuestion from './OrbitQuestion.vue'
import ProfileQuestion from './ProfileQuestion.vue'
import StopQuestion from './StopQuestion.vue'
import TripQuestion from './TripQuestion.vue'

const QUESTIONS: readonly Question[] = [
  { label: 'Trip', action: 'Plan a trip', view: TripQuestion },
  { label: 'Profiles', action: 'Compare acceleration profiles', view: ProfileQuestion },
  { label: 'Crew', action: 'See what the crew feels', view: CrewQuestion },
  { label: 'Orbit', action: 'Work out a launch or an orbit', view: OrbitQuestion },
  { label: 'Stopping', action: 'Find a stopping distance', view: StopQuestion },
  { label: 'Chase', action: 'Work out a chase or a pass', view: ChaseQuestion },
  { label: 'Convert', action: 'Convert units', view: ConvertQuestion },
]

const flight = useFlight()
const { settings } = flight
const preferences = usePreferences()
const route = useRoute()
const router = useRouter()
const isLoaded = ref(false)
const question = computed(
  () => QUESTIONS.find(({ label }) => label === settings.question) ?? required(QUESTIONS[0]),
)

watch(
  () => route.query.subject,
  async (subject) => {
    await flight.load()
    // Another screen is asking about a subject: see `askAbout`.
    if (typeof subject === 'string') await flight.add(subject).then(() => router.replace('/flight'))
    isLoaded.value = true
  },
  { immediate: true },
)

offerActions(() =>
  QUESTIONS.map(({ label, action }) => ({ label: action, run: () => (settings.question = label) })),
)
</script>

<template>
  <PageHeader title="Flight">
    <SegmentedControl
      label="Question"
      :choices="QUESTIONS.map(({ label, action }) => ({ value: label, label, hint: action }))"
      :model-value="question.label"
      @update:model-value="settings.question = $event"
    />
    <template v-if="isLoaded && flight.flyers.length > 0" #actions>
      <UnitsControl
        :readout="flight.readout"
        :scales="flight.flyer.rules.flight.scales"
        @units="preferences.units = $event"
        @scale="preferences.scaleId = $event"
      />
    </template>
  </PageHeader>
  <component :is="question.view" v-if="isLoaded && flight.flyers.length > 0" />
  <HouseRulesStrip
    v-if="isLoaded && flight.flyers.length > 0"
    :rules="flight.flyer.rules"
    :entries="(flight.flyer.drives ?? []).map(({ system }) => system)"
  />
</template>
