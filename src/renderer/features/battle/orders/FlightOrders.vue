<script setup lang="ts">
import AppButton from '@renderer/components/AppButton.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import SelectField from '@renderer/components/SelectField.vue'
import { offerActions } from '@renderer/stores/actions'
import { unitName } from '@shared/battle/agenda'
import { isFighting } from '@shared/battle/battle'
import type { Mission } from '@shared/battle/orders'
import { flightFault } from '@shared/battle/flights'
import { hangarsOf } from '@shared/battle/hangars'
import { figuresAt, shipNameOf, shipAt, unitOf } from '@shared/battle/scene'
import { counted, formatTons } from '@shared/words'
import { computed } from 'vue'
import { useBattleContext } from '../battle-context'
import { unitChoices } from '../wording'
import StationOrders from './StationOrders.vue'

const { timeline, commands, selection } = useBattleContext()

const ship = computed(() => selection.ship.id)
const hangars = computed(() => hangarsOf(timeline.scene, selection.ship))
const isCraft = (id: number): boolean => !flightFault([figuresAt(timeline.scene, id)])
const idsOf = (id: number): number[] =>
  unitOf(timeline.scene, shipAt(timeline.scene, id)).map((craft) => craft.id)

const choices = computed(() => {
  const { scene } = timeline
  const own = idsOf(ship.value)
  const friends = unitChoices(
    scene,
    scene.ships.filter(
      (other) => other.side === selection.ship.side && isFighting(other) && !own.includes(other.id),
    ),
  )
  return {
    friends,
    craft: friends.filter(({ value }) => isCraft(value)),
    aboard: hangars.value.aboard.map(({ id }) => ({ value: id, label: shipNameOf(scene, id) })),
    quarries: unitChoices(
      scene,
      selection.enemies.filter(({ flight }) => flight),
    ),
  }
})

const launch = (craft?: number[]): void =>
  commands.give({ kind: 'launch', ship: ship.value, ...(craft && { craft }) })
const assign = (mission: Mission | null): void =>
  commands.give({ kind: 'mission', ship: ship.value, mission })
const form = (ships: number[]): void => commands.give({ kind: 'form-flight', ships })

offerActions(() => [
  { label: 'Launch craft', keys: ['L'], disabled: hangars.value.aboard.length === 0, run: () => launch() },
])
</script>

<template>
  <PanelSection
    v-if="hangars.tonsPerMinute > 0 || hangars.aboard.length > 0"
    title="Hangars"
    :aside="`${counted(hangars.aboard.length, 'craft', 'craft')} aboard · ${formatTons(hangars.freeTons)} free`"
  >
    <template v-if="hangars.aboard.length > 0">
      <AppButton look="primary" @click="launch()">Launch all that can go</AppButton>
      <SelectField
        label="Launch one craft"
        prompt="Launch one craft…"
        :choices="choices.aboard"
        @update:model-value="launch([$event])"
      />
    </template>
    <SelectField
      v-if="choices.friends.length > 0"
      label="Recover"
      prompt="Recover…"
      :choices="choices.friends"
      @update:model-value="commands.give({ kind: 'recover', ship, craft: idsOf($event) })"
    />
  </PanelSection>
  <PanelSection v-if="isCraft(ship)" title="Flight">
    <template v-if="selection.ship.flight">
      <p v-if="selection.ship.mission" class="row">
        <span class="grow"
          >{{ selection.ship.mission.kind === 'patrol' ? 'Guarding' : 'Intercepting' }}
          {{ unitName(timeline.scene, selection.ship.mission.target) }}</span
        >
        <AppButton small @click="assign(null)">Cancel</AppButton>
      </p>
      <SelectField
        v-if="choices.friends.length > 0"
        label="Patrol"
        prompt="Patrol around…"
        :choices="choices.friends"
        @update:model-value="assign({ kind: 'patrol', target: $event })"
      />
      <SelectField
        v-if="choices.quarries.length > 0"
        label="Intercept"
        prompt="Intercept…"
        :choices="choices.quarries"
        @update:model-value="assign({ kind: 'intercept', target: $event })"
      />
      <AppButton @click="form([ship])">Leave the flight</AppButton>
    </template>
    <SelectField
      v-if="choices.craft.length > 0"
      label="Form a flight"
      prompt="Form a flight with…"
      :choices="choices.craft"
      @update:model-value="form([...idsOf(ship), ...idsOf($event)])"
    />
    <p v-else-if="!selection.ship.flight" class="hint">Its side has no other craft to fly with.</p>
  </PanelSection>
  <StationOrders />
  <PanelSection title="Before initiative">
    <p class="label">
      Launch or recover craft now, and give flights their orders. A change of power priority, in the Ship
      panel, takes effect at once. Then roll initiative: the lowest roll moves first.
    </p>
  </PanelSection>
</template>
