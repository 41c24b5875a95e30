<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import { choicesFrom } from '@renderer/components/choice'
import ClosingSpeedField from '@renderer/components/ClosingSpeedField.vue'
import { KM_FIELD } from '@renderer/components/figure-fields'
import FigureField from '@renderer/components/FigureField.vue'
import FormField from '@renderer/components/FormField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import SelectField from '@renderer/components/SelectField.vue'
import StepperField from '@renderer/components/StepperField.vue'
import TextField from '@renderer/components/TextField.vue'
import { useNotices } from '@renderer/stores/notices'
import type { Combatant } from '@shared/battle/battle'
import { centreOfHex, hexsideOf } from '@shared/battle/geometry/hexes'
import { distance, minus, ORIGIN } from '@shared/battle/geometry/space'
import { arrivalAt } from '@shared/battle/planet-arrival'
import type { Scene } from '@shared/battle/scene'
import type { Planet } from '@shared/battle/setup'
import { titleOf } from '@shared/design/design'
import { freeName } from '@shared/design/unique-names'
import { withStart } from '@shared/encounter/edits'
import { MOST_PLANETS, STARTS, type EncounterStart } from '@shared/encounter/encounter'
import { hexKm } from '@shared/flight/scales'
import { describeTerms } from '@shared/presentation/battle-terms'
import { required } from '@shared/required'
import { SETTING_LIMITS } from '@shared/rules/campaign'
import type { Vector } from '@shared/vector'
import { toRef } from 'vue'
import PlacementFields from '../PlacementFields.vue'
import { unitChoices, unitShown } from '../wording'
import { useEncounterEditor } from './editor'
import UnprotectedField from './UnprotectedField.vue'

const [editor, notices] = [useEncounterEditor(), useNotices()]
const [setup, start] = [toRef(() => editor.staging.setup), toRef(() => editor.staging.start)]
const planets = toRef(() => editor.fight.planets)

const changeStart = (changes: Partial<EncounterStart>): void =>
  editor.apply({ start: { ...editor.fight.start, ...changes } }, Object.keys(changes).join())

function addPlanet(): void {
  const placeInRow = (row: number): Vector => centreOfHex({ q: 3 * row, r: -6 * row })
  let row = 1
  while (planets.value.some(({ position }) => distance(position, placeInRow(row)) < 1)) row++
  const name = freeName('Planet', setup.value.planets.map(titleOf))
  const diameterKm = Math.round(3 * hexKm(setup.value.scale)) || 1
  editor.apply({ planets: [...planets.value, { name, position: placeInRow(row), diameterKm }] })
}

function change(place: number, changes: Partial<Planet>): void {
  const changed = planets.value.with(place, { ...required(planets.value[place]), ...changes })
  editor.apply({ planets: changed }, `planet ${place} ${Object.keys(changes).join()}`)
}

function arrive(scene: Scene, ship: Combatant, planet: Planet): void {
  const arrival = arrivalAt(scene, ship, planet, hexsideOf(minus(planet.position, ship.motion.position)))
  if (arrival.ok) editor.plan([ship.id], { placement: arrival.value })
  else notices.complain(arrival.message)
}
</script>

<template>
  <PanelSection title="How it starts">
    <SelectField
      label="Start"
      :choices="choicesFrom(STARTS)"
      :model-value="start.kind"
      @update:model-value="editor.apply(withStart(editor.encounter, $event))"
    />
    <div class="fields two">
      <FormField label="Hexes apart">
        <StepperField
          label="Hexes apart"
          v-bind="SETTING_LIMITS.hexesApart"
          :model-value="start.apartHexes"
          @update:model-value="changeStart({ apartHexes: $event })"
        />
      </FormField>
      <ClosingSpeedField
        :label="start.kind === 'chase' ? 'Drawing apart at' : undefined"
        :readout="{ units: editor.rules.campaign.units, scale: setup.scale }"
        :model-value="start.speedKms"
        @update:model-value="changeStart({ speedKms: $event })"
      />
    </div>
    <p v-if="editor.scene && !setup.mapless" class="hint">{{ describeTerms(setup, editor.rules) }}</p>
  </PanelSection>
  <template v-if="editor.scene && editor.chosen && !setup.mapless">
    <PanelSection title="Places" aside="or drag on the map">
      <SelectField
        label="Ship to place"
        :choices="
          unitChoices(
            editor.scene,
            editor.scene.ships.filter(({ carrier }) => carrier === null),
          )
        "
        :model-value="editor.chosen.id"
        @update:model-value="editor.choose"
      />
      <PlacementFields
        :model-value="required(setup.ships[editor.chosen.id]).placement"
        @update:model-value="editor.plan([editor.chosen.id], { placement: $event })"
      />
      <UnprotectedField label="Its crew starts unprotected" :ships="unitShown(editor.scene, editor.chosen)" />
      <SelectField
        v-if="setup.planets.length > 0"
        label="Arrive at a planet"
        prompt="Have it arrive at…"
        :choices="setup.planets.map((planet, value) => ({ value, label: titleOf(planet) }))"
        @update:model-value="arrive(editor.scene, editor.chosen, required(setup.planets[$event]))"
      />
    </PanelSection>
    <PanelSection title="Planets">
      <template #actions
        ><AppButton small :icon="Plus" :disabled="planets.length >= MOST_PLANETS" @click="addPlanet"
          >Add a planet</AppButton
        ></template
      >
      <div
        v-for="({ name, position, diameterKm }, place) in planets"
        :key="`${place} of ${planets.length}`"
        class="entry"
        role="group"
        :aria-label="`Planet ${place + 1}`"
      >
        <div class="row">
          <TextField
            class="grow"
            label="Name"
            :model-value="name"
            @update:model-value="change(place, { name: $event })"
          />
          <AppButton
            small
            look="quiet"
            :icon="X"
            label="Remove this planet"
            @click="editor.apply({ planets: planets.toSpliced(place, 1) })"
          />
        </div>
        <FigureField
          label="Diameter"
          v-bind="KM_FIELD"
          :model-value="diameterKm"
          @update:model-value="change(place, { diameterKm: $event })"
        />
        <PlacementFields
          fixed
          :model-value="{ position, velocity: ORIGIN, bow: ORIGIN, roll: 0 }"
          @update:model-value="change(place, { position: $event.position })"
        />
      </div>
    </PanelSection>
  </template>
</template>
