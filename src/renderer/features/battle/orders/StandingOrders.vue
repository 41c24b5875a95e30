<script setup lang="ts">
import { ArrowUp } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import CheckField from '@renderer/components/CheckField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import { lostShare } from '@shared/battle/morale'
import { figuresAt, statsNow } from '@shared/battle/scene'
import { slotName } from '@shared/design/slots'
import { consumersOf } from '@shared/ship/power-sharing'
import { slotOutagesOf } from '@shared/ship/system-status'
import { describeArcs, describeWeapon } from '@shared/gunnery/weapons'
import { capitalised, counted, formatFraction, formatPercent } from '@shared/words'
import { computed } from 'vue'
import { useBattleContext } from '../battle-context'
import StationOrders from './StationOrders.vue'

const { timeline, commands, selection, seenBy } = useBattleContext()

const figures = computed(() => figuresAt(timeline.scene, selection.ship.id))
const stats = computed(() => statsNow(timeline.scene, selection.ship))
const outages = computed(() => slotOutagesOf(figures.value, selection.ship.condition))
const consumers = computed(() => {
  const { condition, nextPower } = selection.ship
  return consumersOf(figures.value, { ...condition, powerOrder: nextPower ?? condition.powerOrder })
})
const lost = computed(() =>
  lostShare(
    timeline.scene,
    timeline.scene.ships.filter(({ side }) => side === selection.ship.side),
  ),
)

function promote(place: number): void {
  const order = consumers.value.toSpliced(
    place - 1,
    2,
    ...consumers.value.slice(place - 1, place + 1).reverse(),
  )
  commands.give({ kind: 'power', ship: selection.ship.id, slots: order.map(({ id }) => id) })
}
</script>

<template>
  <PanelSection title="Damage" :aside="figures.screen ? `Screen ${stats.screenPoints}` : undefined">
    <p v-for="{ slot, installed, outage } in outages" :key="slot" class="row">
      <span class="grow">{{ slotName(slot) }}: {{ installed.name }}</span>
      <span class="warning">{{ capitalised(outage) }}</span>
    </p>
    <p v-if="outages.length === 0" class="label">Every system works.</p>
  </PanelSection>
  <StationOrders />
  <PanelSection v-if="stats.weapons.length > 0" title="Weapons">
    <p v-for="{ weapon, arcs, shotsLeft, outage } in stats.weapons" :key="weapon.id">
      {{ describeWeapon(weapon) }}
      <span class="hint">{{
        [describeArcs(arcs), shotsLeft !== null && `${counted(shotsLeft, 'shot')} left`, outage]
          .filter(Boolean)
          .join(' · ')
      }}</span>
    </p>
  </PanelSection>
  <PanelSection
    v-if="consumers.length > 0"
    title="Power priority"
    :aside="
      selection.ship.nextPower ? 'Changes next round' : `Power Points: ${formatFraction(stats.power.made)}`
    "
  >
    <div v-for="({ id, slot, name, wants }, place) in consumers" :key="id" class="row">
      <span class="grow"
        >{{ name }} <span class="hint">{{ slotName(slot) }}</span></span
      >
      <span class="label"
        >{{ formatFraction(stats.power.given.get(id) ?? 0) }} of {{ formatFraction(wants) }}</span
      >
      <AppButton
        small
        look="quiet"
        :icon="ArrowUp"
        :label="`Power ${name}, ${slotName(slot)}, sooner`"
        :disabled="place === 0"
        @click="promote(place)"
      />
    </div>
  </PanelSection>
  <PanelSection title="Morale" :aside="`Its side has lost ${formatPercent(lost)} of its value`">
    <div class="fields two">
      <AppButton
        v-if="selection.ship.fleeing && seenBy === null"
        title="Its enemies give up the chase"
        @click="commands.give({ kind: 'let-go', ships: [selection.ship.id] })"
        >Let it go</AppButton
      >
      <AppButton
        v-else
        :disabled="selection.ship.fleeing"
        @click="commands.give({ kind: 'flee', ships: [selection.ship.id] })"
        >Flee</AppButton
      >
      <AppButton @click="commands.give({ kind: 'surrender', ships: [selection.ship.id] })"
        >Surrender</AppButton
      >
    </div>
  </PanelSection>
  <PanelSection title="Interception">
    <CheckField
      label="Ask this side which weapons shoot at incoming fire"
      :model-value="timeline.scene.sides[selection.ship.side]?.assignsInterception ?? false"
      @update:model-value="
        commands.give({ kind: 'assign-interception', side: selection.ship.side, byPlayer: $event })
      "
    />
  </PanelSection>
</template>
