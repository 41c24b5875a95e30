<script setup lang="ts">
import { Layers, Printer, Save } from '@lucide/vue'
import AppButton from '@renderer/components/AppButton.vue'
import StatDetails from '@renderer/components/StatDetails.vue'
import StatStrip from '@renderer/components/StatStrip.vue'
import StatTile from '@renderer/components/StatTile.vue'
import { offerActions } from '@renderer/stores/actions'
import { useFleets } from '@renderer/stores/fleets'
import { usePrintStore } from '@renderer/stores/print'
import type { Figure } from '@shared/figure'
import { classesOf } from '@shared/fleet/classes'
import type { Fleet } from '@shared/fleet/fleet'
import { assessShips } from '@shared/fleet/assessed-ships'
import { totalsOf } from '@shared/fleet/totals'
import { battleValueStat, type Stat } from '@shared/presentation/stat-line'
import type { Rules } from '@shared/rules/rules'
import { counted, formatExact, formatMoney, formatPercent, formatTons } from '@shared/words'
import { computed, ref, watch } from 'vue'
import GeneratedClass from './GeneratedClass.vue'

/** Any generated fleet, with the buttons that save and print it. The slot stands under its totals. */
const props = defineProps<{ fleet: Fleet; rules: Rules }>()

const fleets = useFleets()
const printing = usePrintStore()
const vessels = computed(() => assessShips(props.fleet, props.rules))
const savedId = ref<string>()
watch(
  () => props.fleet,
  () => (savedId.value = undefined),
)

const tiles = computed(() => {
  const { cost, massTons, crew, fullHp, battleValue } = totalsOf(vessels.value)
  const { budget } = props.fleet
  const tile = (label: string, figure: Figure, format = formatExact, note = ''): Stat & { note: string } => ({
    label,
    text: format(figure.value),
    figure,
    format,
    note,
  })
  return [
    tile(
      'Cost',
      cost,
      formatMoney,
      budget > 0 ? `${formatPercent(cost.value / budget)} of ${formatMoney(budget)}` : '',
    ),
    tile('Tonnage', massTons, formatTons),
    tile('Crew', crew),
    tile('Hit points', fullHp),
    { ...battleValueStat(battleValue), note: 'a rough guide' },
  ]
})

function save(): void {
  savedId.value ??= fleets.collection.create([props.fleet]).join()
}

function print(): void {
  printing.open({ name: props.fleet.name, fleet: props.fleet, rules: props.rules })
}

offerActions(() => [
  {
    label: 'Save this fleet',
    icon: Save,
    keys: ['Mod+Enter'],
    disabled: savedId.value !== undefined,
    run: save,
  },
  { label: 'Print its cards…', icon: Printer, command: 'print', keys: ['Mod+P'], run: print },
])
</script>

<template>
  <div class="heading row">
    <span class="colour" :style="{ background: fleet.colour }" />
    <h2 class="clipped">{{ fleet.name }}</h2>
    <span class="label grow">
      {{ counted(fleet.ships.length, 'ship') }} in {{ counted(fleet.squadrons.length, 'squadron') }}
    </span>
    <AppButton
      :look="savedId ? 'plain' : 'primary'"
      :icon="savedId ? Layers : Save"
      @click="savedId ? $router.push(`/fleets/${savedId}`) : save()"
    >
      {{ savedId ? 'Open fleet' : 'Save fleet' }}
    </AppButton>
    <AppButton :look="savedId ? 'primary' : 'plain'" :icon="Printer" @click="print">Print cards</AppButton>
  </div>
  <StatStrip>
    <StatTile
      v-for="tile in tiles"
      :key="tile.label"
      :label="tile.label"
      :value="tile.text"
      :note="tile.note"
    >
      <StatDetails :stats="[tile]" />
    </StatTile>
  </StatStrip>
  <slot />
  <ul class="classes stack plain-list" aria-label="Classes" tabindex="0">
    <GeneratedClass v-for="sisters in classesOf(vessels)" :key="sisters.key" :sisters="sisters" />
  </ul>
</template>

<style scoped>
.heading {
  flex: none;
  gap: 10px;
  padding: 12px 16px 2px;
}

.colour {
  flex: none;
  width: 10px;
  height: 10px;
  border-radius: 50%;
}

h2 {
  font-size: 17px;
}

.classes {
  flex: 1;
  padding: 14px 16px;
  overflow-y: auto;
  outline-offset: -2px;
}
</style>
