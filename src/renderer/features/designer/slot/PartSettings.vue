<script setup lang="ts">
import CheckField from '@renderer/components/CheckField.vue'
import FormField from '@renderer/components/FormField.vue'
import PanelSection from '@renderer/components/PanelSection.vue'
import StepperField from '@renderer/components/StepperField.vue'
import { hasTrait, type InstalledSystem } from '@shared/design/build'
import { stationSaving } from '@shared/design/cost'
import { stationsOf } from '@shared/design/crew'
import type { Design, Part } from '@shared/design/design'
import { setOption } from '@shared/design/edits/drives'
import { changePart } from '@shared/design/edits/parts'
import { SOURCES } from '@shared/figure'
import { describeEndurance } from '@shared/presentation/stat-line'
import { formatMoney, inSentence } from '@shared/words'
import { computed } from 'vue'
import { useDesigner } from '../designer'
import { GM_RULES } from '../entry-notes'
import FuelField from './FuelField.vue'
import PartOptions from './PartOptions.vue'
import RoomList from './RoomList.vue'

const props = defineProps<{ installed: InstalledSystem }>()

const designer = useDesigner()
const ship = computed(() => designer.ship)
const system = computed(() => props.installed.system)
const part = computed(() => props.installed.part)
const slots = computed(() => [props.installed.slot])
const reactor = computed(() => ship.value.reactors.find(({ id }) => id === props.installed.id))
const habitat = computed(() => ship.value.habitats.find(({ id }) => id === props.installed.id))
const massDriverFuel = computed(
  () => ship.value.engines.find((engine) => engine.system.traits.includes('burns-cargo'))?.fuel ?? undefined,
)

const changed = (changes: Partial<Part>): Design =>
  changePart(ship.value.design, props.installed.slot, changes)
</script>

<template>
  <PanelSection title="About" :aside="`${SOURCES[system.source]} ${system.book ?? ''}`">
    <p class="label">{{ system.note }}</p>
    <p v-if="system.gmRules" class="hint">{{ GM_RULES }}</p>
    <p v-if="system.house" class="hint">
      Its source gives no price or ratings, so these are Fleetwright’s own.
    </p>
    <p v-if="system.changed" class="hint">The campaign has changed its figures.</p>
    <CheckField
      v-if="system.kind === 'armour' && system.hardenedPriceFactor"
      label="Hardened"
      :hint="`Meets an armour divisor one step lower, at ${system.hardenedPriceFactor} times the price.`"
      :model-value="part.hardened ?? false"
      v-on="designer.choice((hardened: boolean) => changed({ hardened: hardened || undefined }))"
    />
    <FuelField v-else-if="system.kind === 'tank'" :slots="slots" />
    <template v-else-if="system.kind === 'hold'">
      <CheckField
        v-for="{ id, name, pricePerTon } in system.options"
        :key="id"
        :label="name"
        :model-value="part.options?.includes(id) ?? false"
        v-on="designer.choice((wanted: boolean) => setOption(ship, slots, id, wanted))"
      >
        {{ formatMoney(pricePerTon) }} a ton
      </CheckField>
      <CheckField
        v-if="hasTrait(ship, 'burns-cargo')"
        label="Feeds the mass driver"
        :model-value="part.fuel !== undefined"
        v-on="designer.choice((feeds: boolean) => changed({ fuel: feeds ? massDriverFuel : undefined }))"
      />
    </template>
    <FormField
      v-else-if="system.kind === 'control'"
      label="Stations"
      :aside="`each one left out saves ${formatMoney(stationSaving(system, installed.sm))}`"
    >
      <StepperField
        label="Stations"
        :most="installed.hull.stations"
        :model-value="stationsOf(installed)"
        v-on="
          designer.choice((stations: number) =>
            changed({ dropStations: installed.hull.stations - stations || undefined }),
          )
        "
      />
    </FormField>
    <template v-else-if="reactor">
      <p>Endurance: {{ describeEndurance(reactor) }}</p>
      <p v-if="reactor.system.tank" class="hint">
        A tank of {{ inSentence(ship.rules.fuels.get(reactor.system.tank.fuel)?.name ?? '') }} adds
        {{ reactor.system.tank.enduranceFactor }} times as much.
      </p>
      <FormField v-if="reactor.system.derate" label="De-rate" aside="less power, cheaper, longer lived">
        <StepperField
          label="Power points dropped"
          :most="reactor.system.derate.most"
          :model-value="part.derate ?? 0"
          v-on="designer.choice((derate: number) => changed({ derate: derate || undefined }))"
        />
      </FormField>
    </template>
    <PartOptions :key="installed.id" :systems="[installed]" />
  </PanelSection>
  <RoomList v-if="habitat" :habitat="habitat" />
</template>
