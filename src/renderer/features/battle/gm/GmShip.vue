<script setup lang="ts">
import AppButton from '@renderer/components/AppButton.vue'
import CheckField from '@renderer/components/CheckField.vue'
import { choicesFrom } from '@renderer/components/choice'
import ChoiceField from '@renderer/components/ChoiceField.vue'
import CountField from '@renderer/components/CountField.vue'
import FormField from '@renderer/components/FormField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import SelectField from '@renderer/components/SelectField.vue'
import StepperField from '@renderer/components/StepperField.vue'
import { canHarmCrew } from '@shared/battle/crew-harm'
import { FATES } from '@shared/battle/fates'
import type { Placement } from '@shared/battle/movement/movement-system'
import { placementOf } from '@shared/battle/movement/movement-systems'
import type { Overruling } from '@shared/battle/orders'
import { figuresAt, statsNow } from '@shared/battle/scene'
import { nameOfAll, systemsBySlot } from '@shared/design/build'
import { SECTIONS, slotName, type SectionId } from '@shared/design/slots'
import { rearmed, refuelled, repaired, withSystemState } from '@shared/ship/condition'
import { CREW_SCORE_RANGE } from '@shared/fleet/fleet'
import { bluntAttack } from '@shared/gunnery/attack'
import { capitalised } from '@shared/words'
import { computed, reactive, shallowRef, watch } from 'vue'
import PlacementFields from '../PlacementFields.vue'
import { useBattleContext } from '../battle-context'

const STATES = choicesFrom({ working: 'Working', disabled: 'Disabled', destroyed: 'Destroyed' })
const RESTORES = { Repair: repaired, Refuel: refuelled, Rearm: rearmed }

const { timeline, commands, selection } = useBattleContext()
const ship = computed(() => selection.ship)
const figures = computed(() => figuresAt(timeline.scene, ship.value.id))
const fates = computed(() =>
  choicesFrom(FATES).filter(
    ({ value }) => (value !== 'aboard' && value !== 'awaited') || value === ship.value.fate,
  ),
)
const blow = reactive({ dice: 3, multiplier: 10, section: 'front' as SectionId })

/** Put right in the fields first, and then all at once: hexes would swallow a facing that changes by degrees. */
const placement = shallowRef<Placement>(ship.value.motion)
watch(
  () => ship.value.motion,
  (motion) => (placement.value = placementOf(timeline.scene.context.movementSystem, motion)),
  { immediate: true },
)

const overrule = (change: Overruling): void =>
  commands.give({ kind: 'overrule', ship: ship.value.id, change })

function strike(): void {
  const { dice, multiplier, section } = blow
  commands.give({
    kind: 'strike',
    target: ship.value.id,
    attack: bluntAttack({ dice, multiplier }, 1),
    section,
  })
}
</script>

<template>
  <PanelSection title="Overrule this ship">
    <div class="fields two">
      <CountField
        label="Hit points"
        :least="-100 * figures.hp.value"
        :most="figures.hp.value"
        :model-value="statsNow(timeline.scene, ship).hp"
        @update:model-value="
          overrule({ condition: { ...ship.condition, hpLost: figures.hp.value - $event } })
        "
      />
      <ChoiceField
        label="Fate"
        :choices="fates"
        :model-value="ship.fate"
        @update:model-value="$event !== 'aboard' && $event !== 'awaited' && overrule({ fate: $event })"
      />
      <FormField label="Crew score">
        <StepperField
          label="Crew score"
          v-bind="CREW_SCORE_RANGE"
          :model-value="ship.crewScore"
          @update:model-value="overrule({ crewScore: $event })"
        />
      </FormField>
      <CountField
        label="Initiative"
        :least="-99"
        :most="99"
        :model-value="Math.floor(ship.initiative)"
        @update:model-value="overrule({ initiative: $event })"
      />
    </div>
    <CheckField
      label="Fleeing"
      :model-value="ship.fleeing"
      @update:model-value="overrule({ fleeing: $event })"
    />
    <CheckField
      v-if="ship.unprotectedSeconds || canHarmCrew(timeline.scene, ship)"
      label="Crew unprotected"
      :model-value="Boolean(ship.unprotectedSeconds)"
      @update:model-value="overrule({ unprotected: $event })"
    />
    <CheckField
      label="About to blow up"
      :model-value="ship.explodesAfter !== null"
      @update:model-value="overrule({ explodesAfter: $event ? timeline.scene.round : null })"
    />
    <div class="buttons">
      <AppButton
        v-for="(restore, label) in RESTORES"
        :key="label"
        small
        @click="overrule({ condition: restore(ship.condition) })"
        >{{ label }}</AppButton
      >
      <AppButton small @click="overrule({ reloaded: true })">Let it fire again</AppButton>
    </div>
    <details v-if="figures.installedSystems.length > 0">
      <summary>Systems</summary>
      <div class="stack">
        <div v-for="{ slot, systems } in systemsBySlot(figures)" :key="slot" class="row">
          <span class="grow clipped" :title="nameOfAll(systems)"
            ><span class="hint">{{ slotName(slot) }}</span> {{ nameOfAll(systems) }}</span
          >
          <SelectField
            :label="`State of ${slotName(slot)}`"
            :choices="STATES"
            :model-value="ship.condition.systems[slot] ?? 'working'"
            @update:model-value="
              overrule({
                condition: withSystemState(ship.condition, slot, $event === 'working' ? null : $event),
              })
            "
          />
        </div>
      </div>
    </details>
    <details v-if="!timeline.scene.setup.mapless">
      <summary>Place</summary>
      <div class="stack">
        <PlacementFields v-model="placement" />
        <AppButton @click="overrule({ placement })">Put it there</AppButton>
      </div>
    </details>
    <details>
      <summary>A hit from anything else</summary>
      <div class="stack">
        <div class="fields">
          <CountField v-model="blow.dice" label="Dice" :least="1" :most="100" />
          <CountField v-model="blow.multiplier" label="Times" :least="1" :most="100000" />
          <ChoiceField
            v-model="blow.section"
            label="Section"
            :choices="SECTIONS.map((value) => ({ value, label: capitalised(value) }))"
          />
        </div>
        <AppButton look="warning" @click="strike">Deal the hit</AppButton>
      </div>
    </details>
  </PanelSection>
</template>
