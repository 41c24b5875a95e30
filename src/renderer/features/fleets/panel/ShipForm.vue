<script setup lang="ts">
import AppButton from '@renderer/components/AppButton.vue'
import { choicesFrom } from '@renderer/components/choice'
import FormField from '@renderer/components/FormField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import SelectField from '@renderer/components/SelectField.vue'
import StepperField from '@renderer/components/StepperField.vue'
import TextField from '@renderer/components/TextField.vue'
import { TEXT_LIMITS, titleOf } from '@shared/design/design'
import { CREW_SCORE_RANGE, ourShipOf, STATUSES, type Ship } from '@shared/fleet/fleet'
import { moveShips } from '@shared/fleet/squadrons'
import { capitalised, quoted } from '@shared/words'
import { computed } from 'vue'
import { useFleetEditor } from '../editor'
import { stableComputed } from '@renderer/stable-computed'
import CarryingForm from './CarryingForm.vue'
import RefitOffer from './RefitOffer.vue'
import SharedField from './SharedField.vue'
import { squadronChoices } from './squadron-choices'

const STATUS_CHOICES = choicesFrom(STATUSES)

const editor = useFleetEditor()
const ship = computed(() => editor.single?.ship)
const isOurs = computed(() => ourShipOf(editor.fleet) !== undefined)
/** The name of her design, which a ship that has no sisters may as well bear. */
const ownName = computed(() => {
  if (!editor.single) return ''
  const { ship, assessment } = editor.single
  const name = titleOf(assessment.design)
  const isTaken = editor.fleet.ships.some(
    (other) => other.name === name || (other !== ship && other.design === ship.design),
  )
  return isTaken ? '' : name
})
const squadrons = stableComputed(() => squadronChoices(editor.fleet))
const grades = computed(() =>
  Object.entries(editor.rules.gunnery.crewScores).map(([grade, value]) => ({
    value,
    label: capitalised(grade),
    hint: String(value),
  })),
)
const grade = computed(() =>
  grades.value.find(({ value }) => editor.selection.every(({ ship }) => ship.crewScore === value)),
)

const drifting = computed(() => {
  const selected = new Set(editor.selection)
  return editor.classes.flatMap(({ key, assessment, drift, vessels }) => {
    const among = vessels.filter((vessel) => selected.has(vessel))
    const isDecided = !drift?.undecided.some((vessel) => selected.has(vessel))
    return drift && among.length > 0
      ? { key, isDecided, offer: { built: assessment, drift, vessels: among } }
      : []
  })
})

function valuesOf<Field extends keyof Ship>(field: Field): Ship[Field][] {
  return editor.selection.map((vessel) => vessel.ship[field])
}

function type<Field extends keyof Ship>(field: Field, value: Ship[Field]): void {
  editor.changeSelected({ [field]: value }, field)
}
</script>

<template>
  <PanelSection
    v-for="{ key, offer } in drifting.filter(({ isDecided }) => !isDecided)"
    :key="key"
    :title="`Refit of ${titleOf(offer.built.design)}`"
  >
    <RefitOffer v-bind="offer" />
  </PanelSection>
  <section class="fields" aria-label="Particulars">
    <template v-if="ship">
      <FormField label="Name">
        <TextField
          id="ship-name"
          data-first
          label="Ship name"
          :model-value="ship.name"
          @update:model-value="type('name', $event)"
        />
      </FormField>
      <FormField label="Hull number">
        <TextField
          label="Hull number"
          :most="TEXT_LIMITS.tag"
          :model-value="ship.hullNumber"
          @update:model-value="type('hullNumber', $event)"
        />
      </FormField>
      <AppButton v-if="ownName" class="wide" small @click="editor.changeSelected({ name: ownName })"
        ><span class="clipped">Call her {{ quoted(ownName) }}</span></AppButton
      >
      <FormField class="wide" label="Captain">
        <TextField
          label="Captain"
          :model-value="ship.captain"
          @update:model-value="type('captain', $event)"
        />
      </FormField>
    </template>
    <FormField label="Crew" :class="{ wide: !ship }">
      <SelectField
        label="Crew quality"
        :choices="grades"
        :prompt="grade ? undefined : 'Other'"
        :model-value="grade?.value"
        @update:model-value="editor.changeSelected({ crewScore: $event })"
      />
    </FormField>
    <FormField v-if="ship" label="Crew score">
      <StepperField
        v-bind="CREW_SCORE_RANGE"
        class="score"
        label="Crew score"
        :model-value="ship.crewScore"
        @update:model-value="type('crewScore', $event)"
      />
    </FormField>
    <SharedField
      v-if="!isOurs"
      label="Squadron"
      :choices="squadrons"
      :values="valuesOf('squadron')"
      @choose="editor.apply(moveShips(editor.fleet, editor.selectedIds, $event))"
    />
    <SharedField
      label="Status"
      :choices="STATUS_CHOICES"
      :values="valuesOf('status')"
      @choose="editor.changeSelected({ status: $event })"
    />
  </section>
  <CarryingForm />
  <PanelSection v-if="ship && !isOurs" title="GM notes" aside="Left off players’ handouts">
    <TextField
      label="GM notes"
      :rows="4"
      :model-value="ship.gmNotes"
      @update:model-value="type('gmNotes', $event)"
    />
  </PanelSection>
  <PanelSection
    v-for="{ key, offer } in drifting.filter(({ isDecided }) => isDecided)"
    :key="key"
    :title="`Refit of ${titleOf(offer.built.design)}`"
  >
    <RefitOffer v-bind="offer" />
  </PanelSection>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 124px;
  gap: 8px;
  padding: 12px 16px 14px;
  border-bottom: 1px solid var(--line);
}

.wide {
  grid-column: 1 / -1;
}

.fields .score {
  width: auto;
}
</style>
