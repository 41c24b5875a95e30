<script setup lang="ts">
import { ArrowUp } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import CheckField from '@renderer/components/CheckField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import { lostShare } from '@shared/battle/morale'
import { figuresAt, standingNow } from '@shared/battle/scene'
import { slotName } from '@shared/design/slots'
import { consumersOf } from '@shared/fleet/power'
import { describeArcs, describeWeapon } from '@shared/gunnery/weapons'
import { capitalised, counted, formatPercent } from '@shared/words'
import { computed } from 'vue'
import { useTable } from '../table'

const { timeline, commands, attention } = useTable()

const figures = computed(() => figuresAt(timeline.scene, attention.ship.id))
const standing = computed(() => standingNow(timeline.scene, attention.ship))
const consumers = computed(() => {
  const { condition, nextPower } = attention.ship
  return consumersOf(figures.value, { ...condition, powerOrder: nextPower ?? condition.powerOrder })
})
const lost = computed(() =>
  lostShare(
    timeline.scene,
    timeline.scene.ships.filter(({ side }) => side === attention.ship.side),
  ),
)

function promote(place: number): void {
  const order = consumers.value.toSpliced(
    place - 1,
    2,
    ...consumers.value.slice(place - 1, place + 1).reverse(),
  )
  commands.give({ kind: 'power', ship: attention.ship.id, slots: order.flatMap(({ slots }) => slots) })
}
</script>

<template>
  <PanelSection title="Damage" :aside="figures.screen ? `Screen ${standing.screenPoints}` : undefined">
    <p
      v-for="{ slot, system } in figures.parts.filter((part) => standing.outages.has(part.slot))"
      :key="slot"
      class="row"
    >
      <span class="grow">{{ slotName(slot) }}: {{ system.name }}</span>
      <span class="warning">{{ capitalised(standing.outages.get(slot) ?? '') }}</span>
    </p>
    <p v-if="standing.outages.size === 0" class="label">Every system works.</p>
  </PanelSection>
  <PanelSection v-if="standing.weapons.length > 0" title="Weapons">
    <p v-for="{ weapon, arcs, shotsLeft, outage } in standing.weapons" :key="weapon.id">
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
    :aside="`${standing.power.made} PP${attention.ship.nextPower ? ' · this order from next round' : ''}`"
  >
    <div v-for="({ name, slots: [slot], wants }, place) in consumers" :key="slot" class="row">
      <span class="grow"
        >{{ name }} <span v-if="slot" class="hint">{{ slotName(slot) }}</span></span
      >
      <span v-if="slot" class="label">{{ standing.power.given.get(slot) ?? 0 }} of {{ wants }}</span>
      <AppButton
        small
        look="quiet"
        :icon="ArrowUp"
        :label="`Power ${name}${slot ? `, ${slotName(slot)},` : ''} sooner`"
        :disabled="place === 0"
        @click="promote(place)"
      />
    </div>
  </PanelSection>
  <PanelSection title="Morale" :aside="`Its side has lost ${formatPercent(lost)} of its value`">
    <div class="fields two">
      <AppButton @click="commands.give({ kind: 'flee', ships: [attention.ship.id] })">Flee</AppButton>
      <AppButton @click="commands.give({ kind: 'surrender', ships: [attention.ship.id] })"
        >Surrender</AppButton
      >
    </div>
  </PanelSection>
  <PanelSection title="Interception">
    <CheckField
      label="This side’s player assigns it"
      :model-value="timeline.scene.sides[attention.ship.side]?.assignsInterception ?? false"
      @update:model-value="
        commands.give({ kind: 'assign-interception', side: attention.ship.side, byPlayer: $event })
      "
    />
  </PanelSection>
</template>
