<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import CheckField from '@renderer/components/CheckField.vue'
import { choicesFrom } from '@renderer/components/choice'
import FormField from '@renderer/components/FormField.vue'
import SelectField from '@renderer/components/SelectField.vue'
import StepperField from '@renderer/components/StepperField.vue'
import SubjectChooser from '@renderer/components/SubjectChooser.vue'
import { useSubjects } from '@renderer/stores/subjects'
import { titleOf } from '@shared/design/design'
import { withForceAdded, withKeyShip, withSide } from '@shared/encounter/edits'
import { isTimed, MOST_FORCES, OBJECTIVES, type EncounterSide } from '@shared/encounter/encounter'
import { required } from '@shared/required'
import { DOCTRINE_IDS, DOCTRINES } from '@shared/simulation/doctrines'
import { computed } from 'vue'
import SideMark from '../SideMark.vue'
import { useEncounterEditor } from './editor'
import ForceFields from './ForceFields.vue'
import { sourceAt, sourceOptions } from './sources'
import UnprotectedField from './UnprotectedField.vue'
import { describeWorth } from './worth'

const { side, plan } = defineProps<{ side: number; plan: EncounterSide }>()

const ORDERS = DOCTRINE_IDS.map((value) => ({ value, label: DOCTRINES[value].name }))
const SWITCHES = { isPlayed: 'Run by a player', surprised: 'Surprised' } as const
const editor = useEncounterEditor()
void useSubjects().load([])

const staged = computed(() => required(editor.staging.setup.sides[side]))
const keyShips = computed(() =>
  editor.staging.setup.ships.flatMap((ship, value) =>
    (ship.side === side) === (plan.objective === 'protect') && ship.carrier === null
      ? { value, label: titleOf(ship) }
      : [],
  ),
)
const change = (changes: Partial<EncounterSide>): void =>
  editor.apply(withSide(editor.encounter, side, changes))

async function add(key: string): Promise<void> {
  const source = await sourceAt(key, editor.record)
  if (source) editor.apply(withForceAdded(editor.encounter, side, source.force))
}
</script>

<template>
  <section class="stack" :aria-label="`Side ${side + 1}`">
    <div class="row">
      <SideMark :side :colour="staged.colour" />
      <div class="grow">
        <h2 class="clipped">{{ staged.name }}</h2>
        <p v-if="plan.forces.length > 0" class="hint">
          {{ describeWorth(editor.staging.setup, side, editor.rules) }}
        </p>
      </div>
      <span v-if="side === 0" class="badge">The party</span>
      <AppButton
        v-if="editor.fight.sides.length > 2"
        small
        look="quiet"
        :icon="X"
        label="Remove this side"
        @click="editor.apply({ sides: editor.fight.sides.toSpliced(side, 1) })"
      />
    </div>
    <ForceFields
      v-for="(force, place) in plan.forces"
      :key="place"
      :side
      :place
      :force
      @withdraw="change({ forces: plan.forces.toSpliced(place, 1) })"
    />
    <SubjectChooser
      v-if="plan.forces.length < MOST_FORCES"
      label="Add ships"
      :candidates="() => sourceOptions(editor.record)"
      @choose="add"
    >
      <Plus :size="14" aria-hidden="true" /> Add a fleet, squadron or ship
    </SubjectChooser>
    <div class="fields two">
      <FormField label="Objective">
        <SelectField
          label="Objective"
          :choices="choicesFrom(OBJECTIVES)"
          :model-value="plan.objective"
          @update:model-value="change({ objective: $event })"
        />
      </FormField>
      <FormField label="Captains’ orders" :title="DOCTRINES[plan.doctrine].summary">
        <SelectField
          label="Captains’ orders"
          :choices="ORDERS"
          :model-value="plan.doctrine"
          @update:model-value="change({ doctrine: $event })"
        />
      </FormField>
      <FormField
        v-if="staged.objective && 'ship' in staged.objective && keyShips.length > 0"
        label="Which ship"
      >
        <SelectField
          label="Which ship"
          :choices="keyShips"
          :model-value="staged.objective.ship"
          @update:model-value="
            editor.apply(withKeyShip(editor.encounter, required(editor.staging.addresses[$event])))
          "
        />
      </FormField>
      <FormField v-if="isTimed(plan.objective)" label="For rounds">
        <StepperField
          label="For rounds"
          :least="1"
          :most="editor.rules.battle.mostRounds"
          :model-value="plan.rounds"
          @update:model-value="change({ rounds: $event })"
        />
      </FormField>
    </div>
    <div class="fields two">
      <CheckField
        v-for="(label, key) in SWITCHES"
        :key
        :label
        :model-value="plan[key]"
        @update:model-value="change({ [key]: $event })"
      />
    </div>
    <CheckField
      v-if="plan.isPlayed"
      label="Its player assigns interception"
      :model-value="plan.assignsInterception"
      @update:model-value="change({ assignsInterception: $event })"
    />
    <UnprotectedField
      label="Its crews start unprotected"
      :ships="editor.scene?.ships.filter((ship) => ship.side === side) ?? []"
    />
  </section>
</template>

<style scoped>
section {
  gap: 6px;
  padding: 10px 16px;
  border-bottom: 1px solid var(--line);
}
</style>
