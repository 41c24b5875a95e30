<script setup lang="ts">
import ChoiceField from '@renderer/components/ChoiceField.vue'
import FormField from '@renderer/components/FormField.vue'
import RuleLink from '@renderer/components/RuleLink.vue'
import StepperField from '@renderer/components/StepperField.vue'
import TitledPanel from '@renderer/components/TitledPanel.vue'
import { interceptionOdds } from '@shared/gunnery/interception'
import { callChances } from '@shared/gunnery/hit-location'
import { formatNumber, formatPercent } from '@shared/words'
import { computed } from 'vue'
import { useRollAttack } from './roll-attack'

const attackRoll = useRollAttack()

const marks = computed(() => [
  { value: '' as const, label: 'No system' },
  ...attackRoll.callable.map(({ mark, name }) => ({ value: mark, label: name })),
])
const call = computed(() => attackRoll.called && callChances(attackRoll.called.signature))
const isOnRadiators = computed(() => attackRoll.called?.mark === 'radiators')
const defence = computed(
  () => attackRoll.interceptors.length > 0 && interceptionOdds(attackRoll.interceptors, attackRoll.shots),
)
</script>

<template>
  <TitledPanel title="The volley">
    <div class="pair">
      <FormField :label="`Weapons firing, of ${attackRoll.mostWeapons}`">
        <StepperField
          label="Weapons firing"
          :least="1"
          :most="attackRoll.mostWeapons"
          :model-value="attackRoll.weapons"
          @update:model-value="attackRoll.wanted.weapons = $event"
        />
      </FormField>
      <ChoiceField
        label="Called shot"
        :choices="marks"
        :model-value="attackRoll.called?.mark ?? ''"
        @update:model-value="attackRoll.wanted.called = $event"
      />
      <FormField :label="`Weapons intercepting, of ${attackRoll.ratings.length}`">
        <StepperField
          label="Weapons intercepting"
          :most="attackRoll.ratings.length"
          :model-value="attackRoll.interceptors.length"
          @update:model-value="attackRoll.wanted.interceptors = $event"
        />
      </FormField>
    </div>
    <p v-if="call" class="label">
      A called hit strikes {{ isOnRadiators ? 'a radiator' : 'that system' }}
      {{ formatPercent(call.system) }} of the time, and misses the ship {{ formatPercent(call.miss) }} of the
      time. <RuleLink :rule="isOnRadiators ? 'G18' : 'G15'" />
    </p>
    <p v-if="defence" class="label">
      If every shot is true, the target stops {{ formatNumber(defence.meanStopped) }} on average, and all of
      them {{ formatPercent(defence.allStopped) }} of the time. <RuleLink rule="G17" />
    </p>
  </TitledPanel>
</template>
