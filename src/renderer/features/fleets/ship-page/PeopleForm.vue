<script setup lang="ts">
import { Plus, RotateCcw, X } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import RuleLink from '@renderer/components/RuleLink.vue'
import StepperField from '@renderer/components/StepperField.vue'
import TextField from '@renderer/components/TextField.vue'
import type { Vessel } from '@shared/fleet/assessed-ships'
import { CREW_SCORE_RANGE } from '@shared/fleet/fleet'
import { MOST_GUNNERS, withoutPerson, withPerson, type Person } from '@shared/fleet/people'
import { STATION_ROLL, stationLinesOf, type StationLine } from '@shared/presentation/stations'
import { capitalised } from '@shared/words'
import { computed } from 'vue'
import { useFleetEditor } from '../editor'

const props = defineProps<{ vessel: Vessel }>()

const editor = useFleetEditor()
const lines = computed(() => stationLinesOf(props.vessel.ship, props.vessel.assessment))
const gunners = computed(() => lines.value.filter(({ station }) => station === 'gunner').length)

function set({ station, place, name, skill, hasOwnSkill }: StationLine, change: Partial<Person>): void {
  const person = { station, name, skill: hasOwnSkill ? skill : undefined, ...change }
  editor.changeSelected(
    withPerson(props.vessel.ship, person, place),
    `${station} ${place} ${Object.keys(change).join()}`,
  )
}

function addGunner(): void {
  editor.changeSelected(withPerson(props.vessel.ship, { station: 'gunner', name: '' }, gunners.value))
}
</script>

<template>
  <PanelSection title="People">
    <template #actions
      ><AppButton look="quiet" small :icon="Plus" :disabled="gunners >= MOST_GUNNERS" @click="addGunner"
        >Add a gunner</AppButton
      ><RuleLink rule="B22"
    /></template>
    <div v-for="line in lines" :key="`${line.station} ${line.place}`" class="station">
      <div class="row post">
        <h3>{{ line.title }}</h3>
        <span class="hint grow clipped">{{ line.roll }}</span>
        <AppButton
          v-if="line.station === 'gunner' && gunners > 1"
          look="quiet"
          small
          :icon="X"
          :label="`Remove ${line.title}`"
          @click="editor.changeSelected(withoutPerson(vessel.ship, 'gunner', line.place))"
        />
        <AppButton
          v-if="line.hasOwnSkill"
          look="quiet"
          small
          :icon="RotateCcw"
          :label="`${line.title}: use the crew’s score`"
          @click="set(line, { skill: undefined })"
        />
      </div>
      <TextField
        :label="line.title"
        placeholder="One of the crew"
        :model-value="line.name"
        @update:model-value="set(line, { name: $event })"
      />
      <StepperField
        v-bind="CREW_SCORE_RANGE"
        :label="`${line.title} skill`"
        :model-value="line.skill"
        @update:model-value="set(line, { skill: $event })"
      />
      <p v-if="line.effect" class="hint">{{ capitalised(line.effect) }}.</p>
    </div>
    <p class="hint">
      {{
        editor.rules.options.crewRolls
          ? STATION_ROLL
          : 'Nobody rolls at a station unless her campaign has the option Crew rolls.'
      }}
      Anyone without a skill uses the crew’s score, {{ vessel.ship.crewScore }}.
    </p>
  </PanelSection>
</template>

<style scoped>
.station {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 2px 6px;
  margin-top: -4px;
}

.post,
.station p {
  grid-column: 1 / -1;
}

.post {
  gap: 0;
  height: 24px;
}

h3 {
  margin-right: 8px;
}
</style>
