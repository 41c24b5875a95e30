<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import CheckField from '@renderer/components/CheckField.vue'
import { choicesFrom } from '@renderer/components/choice'
import ChoiceField from '@renderer/components/ChoiceField.vue'
import CountField from '@renderer/components/CountField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import SubjectChooser from '@renderer/components/SubjectChooser.vue'
import { editable } from '@renderer/editable'
import { useSubjects } from '@renderer/stores/subjects'
import { keyShipOf } from '@shared/battle/setup'
import { titleOf } from '@shared/design/design'
import { withForceAdded, withKeyShip, withSide } from '@shared/encounter/edits'
import { isTimed, MOST_FORCES, OBJECTIVES } from '@shared/encounter/encounter'
import { required } from '@shared/required'
import { doctrineFollowed, DOCTRINES, doctrinesOpenTo } from '@shared/simulation/doctrines'
import { computed } from 'vue'
import SideMark from '../SideMark.vue'
import { useEncounterEditor } from './editor'
import ForceFields from './ForceFields.vue'
import { forceAt, sourceOptions } from './sources'
import UnprotectedField from './UnprotectedField.vue'
import { describeWorth } from './worth'

const { side } = defineProps<{ side: number }>()

const editor = useEncounterEditor()
void useSubjects().load([])

const plan = editable(
  () => required(editor.fight.sides[side]),
  (changes) => editor.apply(withSide(editor.encounter, side, changes)),
)
const isDisguised = computed({ get: () => plan.isDisguised ?? false, set: (is) => (plan.isDisguised = is) })
const ships = computed(() => editor.scene?.ships.filter((ship) => ship.side === side) ?? [])
const staged = computed(() => required(editor.staging.setup.sides[side]))
const doctrine = computed({
  get: () => doctrineFollowed(staged.value, plan.doctrine),
  set: (chosen) => (plan.doctrine = chosen),
})
const doctrines = computed(() =>
  doctrinesOpenTo(staged.value).map((value) => ({ value, label: DOCTRINES[value].name })),
)
const keyShip = computed<number>({
  get: () => keyShipOf(staged.value) ?? -1,
  set: (ship) =>
    editor.apply(withKeyShip(editor.encounter, editor.addressOf(ship), editor.addressOf(keyShip.value))),
})
const keyShips = computed(() =>
  editor.staging.setup.ships.flatMap((ship, value) =>
    (ship.side === side) === (plan.objective === 'protect') ? { value, label: titleOf(ship) } : [],
  ),
)
const remove = (): void => editor.apply({ sides: editor.fight.sides.toSpliced(side, 1) })

async function add(key: string): Promise<void> {
  const source = await forceAt(key, editor.record)
  if (source) editor.apply(withForceAdded(editor.encounter, side, source.force))
}
</script>

<template>
  <PanelSection :title="staged.name" :aria-label="`Side ${side + 1}`" :aside="side === 0 ? 'the party' : ''">
    <template #actions>
      <SideMark :side :colour="staged.colour" />
      <AppButton
        v-if="editor.fight.sides[2]"
        small
        look="quiet"
        :icon="X"
        label="Remove this side"
        @click="remove"
      />
    </template>
    <p v-if="plan.forces[0]" class="hint" title="Battle value is a guide: the odds are the test.">
      {{ describeWorth(editor.staging.setup, side, editor.rules) }}
    </p>
    <ForceFields v-for="(force, place) in plan.forces" :key="place" :side :place :force />
    <SubjectChooser
      v-if="plan.forces.length < MOST_FORCES"
      label="Add ships"
      :candidates="() => sourceOptions(editor.record)"
      @choose="add"
    >
      <Plus :size="14" aria-hidden="true" /> Add a fleet, squadron or ship
    </SubjectChooser>
    <div class="fields two">
      <ChoiceField v-model="plan.objective" label="Objective" :choices="choicesFrom(OBJECTIVES)" />
      <ChoiceField
        v-model="doctrine"
        label="Orders"
        :choices="doctrines"
        :title="DOCTRINES[doctrine].summary"
      />
      <ChoiceField v-if="keyShip >= 0" v-model="keyShip" label="Which ship" :choices="keyShips" />
      <CountField
        v-if="isTimed(plan.objective)"
        v-model="plan.rounds"
        label="For rounds"
        v-bind="editor.rounds"
      />
    </div>
    <div class="fields two">
      <CheckField v-model="plan.isPlayed" label="Run by a player" />
      <CheckField v-model="plan.surprised" label="Surprised" />
      <CheckField v-if="side > 0" v-model="isDisguised" label="Poses as a friend" />
    </div>
    <CheckField
      v-if="plan.isPlayed"
      v-model="plan.assignsInterception"
      label="Its player chooses what to intercept"
    />
    <UnprotectedField label="Its crews start unprotected" :ships />
  </PanelSection>
</template>
