<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import { choicesFrom } from '@renderer/components/choice'
import ClosingSpeedField from '@renderer/components/ClosingSpeedField.vue'
import CountField from '@renderer/components/CountField.vue'
import { KM_FIELD } from '@renderer/components/figure-fields'
import FigureField from '@renderer/components/FigureField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import SelectField from '@renderer/components/SelectField.vue'
import TextField from '@renderer/components/TextField.vue'
import { editable } from '@renderer/editable'
import { useNotices } from '@renderer/stores/notices'
import { centreOfHex, hexsideOf } from '@shared/battle/geometry/hexes'
import { distance, minus, ORIGIN } from '@shared/battle/geometry/space'
import { arrivalAt } from '@shared/battle/planet-arrival'
import { titleOf } from '@shared/design/design'
import { freeName } from '@shared/design/unique-names'
import { withStart } from '@shared/encounter/edits'
import { MOST_PLANETS, STARTS } from '@shared/encounter/encounter'
import { hexKm } from '@shared/flight/scales'
import { describeTerms } from '@shared/presentation/battle-terms'
import { required } from '@shared/required'
import { SETTING_LIMITS } from '@shared/rules/campaign'
import type { Vector } from '@shared/vector'
import { computed } from 'vue'
import PlacementFields from '../PlacementFields.vue'
import { unitChoices, unitShown } from '../wording'
import { useEncounterEditor } from './editor'
import UnprotectedField from './UnprotectedField.vue'

const [editor, notices] = [useEncounterEditor(), useNotices()]
const setup = computed(() => editor.staging.setup)
const start = editable(
  () => editor.staging.start,
  ({ kind, ...changes }, field) =>
    kind
      ? editor.apply(withStart(editor.encounter, kind))
      : editor.apply({ start: { ...editor.fight.start, ...changes } }, field),
)
const planets = computed(() =>
  editor.fight.planets.map((planet, place, all) =>
    editable(
      () => planet,
      (changes, field) =>
        editor.apply({ planets: all.with(place, { ...planet, ...changes }) }, field + place),
    ),
  ),
)
const remove = (place: number): void => editor.apply({ planets: editor.fight.planets.toSpliced(place, 1) })

function addPlanet(): void {
  const placeInRow = (row: number): Vector => centreOfHex({ q: 3 * row, r: -6 * row })
  let row = 1
  while (planets.value.some(({ position }) => distance(position, placeInRow(row)) < 1)) row++
  const name = freeName('Planet', setup.value.planets.map(titleOf))
  const diameterKm = Math.round(3 * hexKm(setup.value.scale)) || 1
  editor.apply({ planets: [...editor.fight.planets, { name, position: placeInRow(row), diameterKm }] })
}

function arrive(place: number): void {
  const [scene, ship, planet] = [
    required(editor.scene),
    required(editor.chosen),
    required(setup.value.planets[place]),
  ]
  const arrival = arrivalAt(scene, ship, planet, hexsideOf(minus(planet.position, ship.motion.position)))
  if (arrival.ok) editor.plan([ship.id], { placement: arrival.value })
  else notices.complain(arrival.message)
}
</script>

<template>
  <PanelSection title="How it starts">
    <SelectField v-model="start.kind" label="Start" :choices="choicesFrom(STARTS)" />
    <div class="fields two">
      <CountField v-model="start.apartHexes" label="Hexes apart" v-bind="SETTING_LIMITS.hexesApart" />
      <ClosingSpeedField
        v-model="start.speedKms"
        :label="start.kind === 'chase' ? 'Drawing apart at' : undefined"
        :readout="{ units: editor.rules.campaign.units, scale: setup.scale }"
      />
    </div>
    <p v-if="editor.scene && !setup.mapless" class="hint">{{ describeTerms(setup, editor.rules) }}</p>
  </PanelSection>
  <template v-if="editor.scene && editor.chosen && !setup.mapless">
    <PanelSection title="Places" aside="or drag on the map">
      <SelectField
        label="Ship to place"
        :choices="unitChoices(editor.scene, editor.placed)"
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
        @update:model-value="arrive"
      />
    </PanelSection>
    <PanelSection title="Planets">
      <div
        v-for="(planet, place) in planets"
        :key="`${place}/${planets.length}`"
        class="entry"
        role="group"
        :aria-label="`Planet ${place + 1}`"
      >
        <div class="row">
          <TextField v-model="planet.name" class="grow" label="Name" />
          <AppButton small look="quiet" :icon="X" label="Remove this planet" @click="remove(place)" />
        </div>
        <FigureField v-model="planet.diameterKm" label="Diameter" v-bind="KM_FIELD" />
        <PlacementFields
          fixed
          :model-value="{ position: planet.position, velocity: ORIGIN, bow: ORIGIN, roll: 0 }"
          @update:model-value="planet.position = $event.position"
        />
      </div>
      <AppButton :icon="Plus" :disabled="planets.length >= MOST_PLANETS" @click="addPlanet"
        >Add a planet</AppButton
      >
    </PanelSection>
  </template>
</template>
