<script setup lang="ts">
import { choicesFrom } from '@renderer/components/choice'
import SegmentedControl from '@renderer/components/SegmentedControl.vue'
import SelectField from '@renderer/components/SelectField.vue'
import { offerActions } from '@renderer/stores/actions'
import { unitName } from '@shared/battle/agenda'
import { isFighting, isLeft } from '@shared/battle/battle'
import { speedOf } from '@shared/battle/movement/movement-systems'
import { figuresAt, shipNameOf, statsNow, unitOf } from '@shared/battle/scene'
import { titleOf } from '@shared/design/design'
import { formatSpeed } from '@shared/flight/readout'
import { formatFuel, fuelUnitOf } from '@shared/presentation/campaign-units'
import { formatExact, formatSm } from '@shared/words'
import { computed, shallowRef } from 'vue'
import { forceRowsOf } from './force-rows'
import GmBattle from './gm/GmBattle.vue'
import GmNotes from './gm/GmNotes.vue'
import GmShip from './gm/GmShip.vue'
import HelmStatus from './HelmStatus.vue'
import FireOrders from './orders/FireOrders.vue'
import FlightOrders from './orders/FlightOrders.vue'
import InterceptOrders from './orders/InterceptOrders.vue'
import MoveOrders from './orders/MoveOrders.vue'
import StandingOrders from './orders/StandingOrders.vue'
import SideMark from './SideMark.vue'
import { useBattleContext } from './battle-context'
import { describeState, formatTenths, settingOnMap } from './wording'

const { timeline, selection, seenBy } = useBattleContext()
const tabs = choicesFrom({ orders: 'Orders', ship: 'Ship', gm: 'GM' }).filter(
  ({ value }) => value !== 'gm' || seenBy.value === null,
)
const tab = shallowRef<(typeof tabs)[number]['value']>('orders')

/** Those that share the ship's row in the list, and so can be reached only from here. */
const craft = computed(() => {
  const [{ scene }, { ship }] = [timeline, selection]
  const row = forceRowsOf(scene, ship.side).find(({ ships }) => ships.includes(ship))
  return (row?.ships ?? []).map((each) => ({
    value: each.id,
    label: `${shipNameOf(scene, each.id)} · ${isLeft(each) ? `${formatExact(statsNow(scene, each).hp)} HP` : describeState(each)}`,
  }))
})

const facts = computed(() => {
  const [{ scene }, { ship }] = [timeline, selection]
  const { design, hp: full } = figuresAt(scene, ship.id)
  const { hp, deltaVKms } = statsNow(scene, ship)
  const flight = ship.flight && `in ${unitName(scene, (unitOf(scene, ship)[0] ?? ship).id)}`
  const { movementSystem, kmsPerSpeed } = scene.context
  const setting = settingOnMap(scene)
  const speed = speedOf(movementSystem, ship.motion)
  const onMap = {
    Speed: setting.units === 'hexes' ? formatTenths(speed) : formatSpeed(speed * kmsPerSpeed, setting),
    Height: formatTenths(ship.motion.position[2]),
  }
  return {
    kind: [titleOf(design), formatSm(design.sm), flight, describeState(ship)].filter(Boolean).join(' · '),
    figures: {
      HP: `${formatExact(hp)} / ${formatExact(full.value)}`,
      [fuelUnitOf(setting).label]: deltaVKms === null ? '–' : formatFuel(deltaVKms, setting),
      ...(!scene.setup.mapless && onMap),
    },
  }
})

offerActions(() =>
  tabs.map(({ value, label }, place) => ({
    label: `Show the ${label} panel`,
    keys: [String(place + 1)],
    run: () => (tab.value = value),
  })),
)
</script>

<template>
  <aside class="side-panel" aria-label="Ship in hand">
    <div class="head stack">
      <div class="row">
        <SideMark
          :side="selection.ship.side"
          :colour="timeline.scene.setup.sides[selection.ship.side]?.colour"
        />
        <div class="grow">
          <h2 class="clipped">{{ shipNameOf(timeline.scene, selection.ship.id) }}</h2>
          <p class="label">{{ facts.kind }}</p>
        </div>
      </div>
      <SelectField
        v-if="craft.length > 1"
        label="Craft"
        :choices="craft"
        :model-value="selection.ship.id"
        @update:model-value="selection.select"
      />
      <dl class="row">
        <div v-for="(value, label) in facts.figures" :key="label">
          <dt class="hint">{{ label }}</dt>
          <dd>{{ value }}</dd>
        </div>
      </dl>
      <HelmStatus />
      <SegmentedControl v-model="tab" label="Panel" :choices="tabs" />
    </div>
    <div v-show="tab === 'orders'">
      <p v-if="!timeline.isLive" class="idle hint">This is a replay. Go to its end to give orders.</p>
      <InterceptOrders v-else-if="selection.agenda.threat" :threat="selection.agenda.threat" />
      <p v-else-if="timeline.scene.phase === 'interception'" class="idle hint">
        Shots are landing. Orders can be given again once they have.
      </p>
      <p v-else-if="!isFighting(selection.ship) || timeline.scene.phase === 'over'" class="idle hint">
        It can take no orders now.
      </p>
      <FlightOrders v-else-if="timeline.scene.phase === 'orders'" />
      <MoveOrders v-else-if="timeline.scene.phase === 'movement'" />
      <FireOrders v-else />
    </div>
    <StandingOrders v-if="tab === 'ship'" />
    <template v-if="tab === 'gm'">
      <GmNotes />
      <GmShip />
      <GmBattle />
    </template>
  </aside>
</template>

<style scoped>
.head {
  gap: 8px;
  padding: 10px 16px;
  border-bottom: 1px solid var(--line);
}

.head :deep(.segments button) {
  flex: 1;
  text-align: center;
}

dl {
  justify-content: space-between;
}

dd {
  font-weight: 600;
}

.idle {
  padding: 12px 16px;
}
</style>
